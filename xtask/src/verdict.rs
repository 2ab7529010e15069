//! A judge's verdict on one run.

use crate::compare::{self, excerpt};
use crate::run::{Bytes, Ending, MEMORY_LIMIT, MIB, Program, Run};
use anyhow::Result;

pub struct Judged {
    #[allow(dead_code)]
    pub run: Run,
    /// `None` is AC.
    pub fault: Option<Fault>,
}

pub struct Fault {
    pub verdict: &'static str,
    pub detail: String,
}

/// Runs `program` on `input` and checks its output by the rules of `problem`.
pub fn judge(_problem: &str, program: &Program, input: &[u8], answer: &str) -> Result<Judged> {
    let run = program.run(input, 4 * answer.len() as Bytes + MIB)?;
    let fault = abnormal_end(program, &run).or_else(|| {
        let output = String::from_utf8_lossy(&run.stdout);
        compare::by_line(answer, &output).map(|detail| Fault { verdict: "WA", detail })
    });
    Ok(Judged { run, fault })
}

pub fn abnormal_end(program: &Program, run: &Run) -> Option<Fault> {
    let (verdict, detail) = match &run.report.ending {
        Ending::Success => return None,
        Ending::Failure(status) => ("RE", format!("{status}\n{}", excerpt(run.stderr.trim(), 12))),
        Ending::OutOfMemory => ("RE", format!("used over {} MiB of memory", MEMORY_LIMIT / MIB)),
        Ending::OutOfTime => ("TLE", format!("took over {} s", program.time_limit.as_secs_f64())),
        Ending::TooMuchOutput => ("OLE", "printed far more than the answer needs".into()),
    };
    Some(Fault { verdict, detail: detail.trim_end().into() })
}
