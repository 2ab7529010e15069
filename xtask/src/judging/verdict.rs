//! A judge's verdict on one run.

use super::compare::{self, Difference};
use super::crash;
use super::run::{Bytes, Excess, Exit, Limits, MIB, Program, Run, Runner, Usage};
use crate::problems::model::{Comparison, Problem};
use crate::wording::{first_lines, last_lines};
use anyhow::{Result, bail};
use std::{fmt, fs};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// A queue that keeps growing may reach either limit first.
    pub fn is_blow_up(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
        })
    }
}

pub struct Fault {
    pub verdict: Verdict,
    pub text: String,
    pub difference: Option<Difference>,
}

/// One run on one input.
pub struct Judged {
    pub input: String,
    pub answer: String,
    pub output: String,
    pub run: Run,
    /// What a checker said of an output that it accepted.
    pub remark: String,
    /// `None` is AC.
    pub fault: Option<Fault>,
}

impl Judged {
    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| fault.verdict)
    }

    pub fn fails_like(&self, other: &Judged) -> bool {
        let verdicts = self.verdict().zip(other.verdict());
        verdicts.is_some_and(|(own, other)| own == other || own.is_blow_up() && other.is_blow_up())
    }
}

/// Runs programs, and knows what one problem accepts.
pub struct Referee {
    pub runner: Runner,
    pub model: Option<&'static dyn Problem>,
    pub checker: Option<Program>,
}

/// A TLE may be the machine's stall, so it is believed only the second time.
pub fn of(referee: &Referee, program: &Program, input: &str, answer: &str) -> Result<Judged> {
    let judged = of_one_run(referee, program, input, answer)?;
    match judged.verdict() {
        Some(Verdict::TimeLimit) => of_one_run(referee, program, input, answer),
        _ => Ok(judged),
    }
}

pub fn of_one_run(
    referee: &Referee,
    program: &Program,
    input: &str,
    answer: &str,
) -> Result<Judged> {
    let run = referee.runner.run(program, input.as_bytes(), 4 * answer.len() as Bytes + MIB)?;
    let output = String::from_utf8_lossy(&run.stdout).into_owned();
    let (input, answer) = (input.into(), answer.into());
    let fault = abnormal_end(program.limits, &run);
    let mut judged = Judged { input, answer, output, run, remark: String::new(), fault };
    if judged.fault.is_none() {
        referee.check_output(&mut judged)?;
    }
    Ok(judged)
}

impl Referee {
    pub fn difference(&self, input: &str, answer: &str, output: &str) -> Option<Difference> {
        let rule = self.model.map_or(Comparison::Lines, |model| model.facts().comparison);
        compare::difference(rule, input, answer, output)
    }

    fn check_output(&self, judged: &mut Judged) -> Result<()> {
        let verdict = Verdict::WrongAnswer;
        let Some(checker) = &self.checker else {
            let difference = self.difference(&judged.input, &judged.answer, &judged.output);
            judged.fault =
                difference.map(|it| Fault { verdict, text: it.text.clone(), difference: Some(it) });
            return Ok(());
        };
        let paths =
            ["input.txt", "output.txt", "answer.txt"].map(|name| self.runner.folder().join(name));
        let texts = [judged.input.as_bytes(), &judged.run.stdout, judged.answer.as_bytes()];
        paths.iter().zip(texts).try_for_each(|(path, text)| fs::write(path, text))?;
        let run = self.runner.run(&checker.with_args(paths), b"", MIB)?;
        let said = first_lines(String::from_utf8_lossy(&run.stdout).trim(), 2)
            + "\n"
            + &last_lines(&run.stderr, 3);
        let said = said.trim();
        match (abnormal_end(checker.limits, &run), run.usage.exit) {
            (None, _) => judged.remark = said.into(),
            // Windows reports a crash as a status below 0.
            (Some(Fault { verdict: Verdict::RuntimeError, .. }), Exit::Status(status @ 1..)) => {
                let text = format!("the checker refused it, with status {status}\n{said}")
                    .trim_end()
                    .into();
                judged.fault = Some(Fault { verdict, text, difference: None });
            }
            (Some(fault), _) => bail!("the checker failed: {}\n{said}", fault.text),
        }
        Ok(())
    }
}

/// What a program prints that is not being judged, and so has no business failing.
pub fn output_of(runner: &Runner, program: &Program, input: &str) -> Result<Run> {
    let run = runner.run(program, input.as_bytes(), 256 * MIB)?;
    match abnormal_end(program.limits, &run) {
        Some(fault) => {
            bail!(format!("{}\n{}", fault.text, last_lines(&run.stderr, 10)).trim_end().to_string())
        }
        None => Ok(run),
    }
}

fn abnormal_end(limits: Limits, run: &Run) -> Option<Fault> {
    let Usage { exit, excess, .. } = run.usage;
    let (verdict, text) = match (crash::stack_overflow(run, limits.memory), excess) {
        (Some(overflow), _) => (Verdict::RuntimeError, overflow),
        (_, Some(Excess::Output)) => {
            (Verdict::OutputLimit, "printed far more than the answer needs".into())
        }
        (_, Some(Excess::Memory)) => {
            (Verdict::MemoryLimit, format!("used over {} MiB of memory", limits.memory / MIB))
        }
        (_, Some(Excess::Time)) => {
            (Verdict::TimeLimit, format!("took over {} s of CPU time", limits.time.as_secs_f64()))
        }
        (_, Some(Excess::Clock)) => {
            let seconds = limits.on_the_clock().as_secs_f64();
            (Verdict::TimeLimit, format!("took over {seconds:.1} s on the clock, mostly waiting"))
        }
        (None, None) if exit == Exit::Status(0) => return None,
        (None, None) => (Verdict::RuntimeError, crash::in_words(exit)),
    };
    Some(Fault { verdict, text, difference: None })
}
