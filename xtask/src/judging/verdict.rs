//! A judge's verdict on one run.

use super::cases::{Comparison, tidied};
use super::checker::{Checker, Ruling};
use super::compare::{self, Difference};
use super::crash;
use super::reference::shown;
use super::run::{Bytes, Excess, Exit, Limits, MIB, Program, Run, Runner, Usage};
use crate::problems::model::Model;
use crate::wording::{last_lines, text_of};
use anyhow::{Result, anyhow, bail};
use std::fmt;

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
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// The answer and the output as a report shows them.
    pub expected: String,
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
    pub model: Option<&'static dyn Model>,
    pub(super) checker: Option<Checker>,
}

impl Referee {
    /// A verdict that is fit to report.
    pub fn judge(&self, program: &Program, input: &[u8], answer: &[u8]) -> Result<Judged> {
        let mut judged = self.judge_once(program, input, answer)?;
        // A TLE may be the machine's stall, so it is believed only the second time.
        if judged.verdict() == Some(Verdict::TimeLimit) {
            judged = self.judge_once(program, input, answer)?;
        }
        self.look_into_crash(program, &mut judged)?;
        Ok(judged)
    }

    pub fn judge_once(&self, program: &Program, input: &[u8], answer: &[u8]) -> Result<Judged> {
        let run = self.runner.run(program, input, 4 * answer.len() as Bytes + MIB)?;
        let (fault, remark) = match abnormal_end(program.limits, &run) {
            None => self.check(input, answer, &run.stdout)?,
            fault => (fault, String::new()),
        };
        // Only a failure is shown, and tidying a large answer takes time.
        let expected = if fault.is_some() { text_of(&tidied(answer)) } else { text_of(answer) };
        Ok(Judged {
            input: input.into(),
            answer: answer.into(),
            expected,
            output: text_of(&run.stdout),
            run,
            remark,
            fault,
        })
    }

    /// Adds what there is to say of the stack, which may take another run.
    pub fn look_into_crash(&self, program: &Program, judged: &mut Judged) -> Result<()> {
        let Judged {
            fault: Some(Fault { verdict: Verdict::RuntimeError, text, .. }),
            input,
            run,
            ..
        } = judged
        else {
            return Ok(());
        };
        if let Some(overflow) = crash::shown_stack_overflow(&self.runner, program, input, run)? {
            *text = overflow;
        }
        let may_be_the_stack =
            run.usage.exit == crash::SEGMENTATION_FAULT || crash::reports_stack_overflow(run);
        if let Some(shortfall) = crash::stack_shortfall(program.limits).filter(|_| may_be_the_stack)
        {
            *text += &format!("\n{shortfall}");
        }
        Ok(())
    }

    /// Whether one output of several may be right.
    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// By the problem's own comparison, whatever a checker would say.
    pub fn difference(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Option<Difference> {
        let rule = self.model.map_or(Comparison::Lines, |model| Comparison::of(model.facts().name));
        compare::difference(rule, input, answer, output)
    }

    /// What is wrong with `output`, or else what a checker said of it.
    pub fn check(
        &self,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Result<(Option<Fault>, String)> {
        let verdict = Verdict::WrongAnswer;
        let Some(checker) = &self.checker else {
            let difference = self.difference(input, answer, output);
            let fault =
                difference.map(|it| Fault { verdict, text: it.text.clone(), difference: Some(it) });
            return Ok((fault, String::new()));
        };
        let ruling = checker.rule(&self.runner, input, output, &tidied(answer));
        Ok(
            match ruling
                .map_err(|error| anyhow!("{}\n{}", format!("{error:#}").trim_end(), shown(input)))?
            {
                Ruling::Accepted(remark) => (None, remark),
                Ruling::Refused(text) => (
                    Some(Fault { verdict, text: text.trim_end().into(), difference: None }),
                    String::new(),
                ),
            },
        )
    }
}

/// What a program prints that is not being judged, and so has no business failing.
pub fn output_of(runner: &Runner, program: &Program, input: &[u8]) -> Result<Run> {
    let run = runner.run(program, input, 256 * MIB)?;
    match abnormal_end(program.limits, &run) {
        Some(fault) => {
            bail!(format!("{}\n{}", fault.text, last_lines(&run.stderr, 10)).trim_end().to_string())
        }
        None => Ok(run),
    }
}

pub(super) fn abnormal_end(limits: Limits, run: &Run) -> Option<Fault> {
    let Usage { exit, excess, time, .. } = run.usage;
    let (verdict, text) = match excess {
        _ if crash::reports_stack_overflow(run) => {
            (Verdict::RuntimeError, "stack overflow: its own message says so".into())
        }
        // A full stack goes a little over the limit before it ends the program.
        Some(Excess::Memory) if exit == crash::SEGMENTATION_FAULT => {
            (Verdict::RuntimeError, crash::in_words(exit))
        }
        Some(Excess::Output) => {
            (Verdict::OutputLimit, "printed far more than the answer needs".into())
        }
        Some(Excess::Memory) => {
            (Verdict::MemoryLimit, format!("used over {} MiB of memory", limits.memory / MIB))
        }
        Some(Excess::Time) => {
            (Verdict::TimeLimit, format!("took over {} s of CPU time", limits.time.as_secs_f64()))
        }
        Some(Excess::Clock) => {
            let (clock, time) = (limits.on_the_clock().as_secs_f64(), time.as_secs_f64());
            (
                Verdict::TimeLimit,
                format!("took over {clock:.1} s on the clock, with {time:.2} s of CPU time"),
            )
        }
        None if exit == Exit::Status(0) => return None,
        None => (Verdict::RuntimeError, crash::in_words(exit)),
    };
    Some(Fault { verdict, text, difference: None })
}
