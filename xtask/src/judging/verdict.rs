//! The verdicts, and the one that a run gets from how it ended.

use super::compare::Difference;
use super::crash;
use super::run::{ExceededLimit, Exit, Limits, MIB, Program, Run, Runner, Usage};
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

impl Verdict {
    /// A queue that keeps growing may reach either limit first.
    pub fn is_tle_or_mle(self) -> bool {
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
    /// With none, only a checker or the way that the run ended can fail it.
    pub answer: Option<Vec<u8>>,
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
        verdicts.is_some_and(|(own, other)| {
            own == other || own.is_tle_or_mle() && other.is_tle_or_mle()
        })
    }
}

/// What a program prints that is not being judged, and so has no business failing.
pub fn output_of(runner: &dyn Runner, program: &Program, input: &[u8]) -> Result<Run> {
    let run = runner.run(program, input, 256 * MIB)?;
    match abnormal_end(program.limits, &run) {
        Some(fault) => {
            bail!(format!("{}\n{}", fault.text, last_lines(&run.stderr, 10)).trim_end().to_string())
        }
        None => Ok(run),
    }
}

pub fn abnormal_end(limits: Limits, run: &Run) -> Option<Fault> {
    let Usage { exit, exceeded, time, .. } = run.usage;
    let (verdict, text) = match exceeded {
        _ if crash::reports_stack_overflow(run) => {
            (Verdict::RuntimeError, "stack overflow: its own message says so".into())
        }
        // In a thread of its own, this leaves the status at 0.
        _ if run.stderr.contains("java.lang.OutOfMemoryError") => {
            (Verdict::MemoryLimit, "it ran out of heap: its own message says so".into())
        }
        // A full stack goes a little over the limit before it ends the program.
        Some(ExceededLimit::Memory) if exit == crash::SEGMENTATION_FAULT => {
            (Verdict::RuntimeError, crash::in_words(run))
        }
        Some(ExceededLimit::Output) => {
            (Verdict::OutputLimit, "printed far more than the answer needs".into())
        }
        Some(ExceededLimit::Memory) => {
            (Verdict::MemoryLimit, format!("used over {} MiB of memory", limits.memory / MIB))
        }
        Some(ExceededLimit::Time) => {
            (Verdict::TimeLimit, format!("took over {} s of CPU time", limits.time.as_secs_f64()))
        }
        Some(ExceededLimit::Clock) => {
            let (clock, time) = (limits.on_the_clock().as_secs_f64(), time.as_secs_f64());
            (
                Verdict::TimeLimit,
                format!("took over {clock:.1} s on the clock, with {time:.2} s of CPU time"),
            )
        }
        None if exit == Exit::Status(0) => return None,
        None => (Verdict::RuntimeError, crash::in_words(run)),
    };
    Some(Fault { verdict, text, difference: None })
}
