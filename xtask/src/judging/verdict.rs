//! A judge's verdict on one run.

use super::compare::{self, Difference};
use super::crash;
use super::run::{Bytes, Excess, Exit, Limits, MIB, Program, Run, Runner, Usage};
use crate::problems::model::{Comparison, Problem};
use crate::wording::last_lines;
use anyhow::{Result, bail};
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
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
    /// `None` is AC.
    pub fault: Option<Fault>,
}

impl Judged {
    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| fault.verdict)
    }
}

/// Runs programs, and knows what one problem accepts.
pub struct Referee {
    pub runner: Runner,
    pub model: Option<&'static dyn Problem>,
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
    let fault = abnormal_end(program.limits, &run).or_else(|| {
        let difference = referee.difference(input, answer, &output)?;
        let text = difference.text.clone();
        Some(Fault { verdict: Verdict::WrongAnswer, text, difference: Some(difference) })
    });
    Ok(Judged { input: input.into(), answer: answer.into(), output, run, fault })
}

impl Referee {
    pub fn difference(&self, input: &str, answer: &str, output: &str) -> Option<Difference> {
        let rule = self.model.map_or(Comparison::Lines, |model| model.facts().comparison);
        compare::difference(rule, input, answer, output)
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
