//! A judge's verdict on one run.

use crate::judging::compare::{self, excerpt};
use crate::judging::run::{Bytes, Ending, MEMORY_LIMIT, MIB, Program, Run};
use crate::problems::model::Mistake;
use crate::problems::model_of;
use anyhow::Result;

pub struct Judged {
    pub run: Run,
    /// `None` is AC.
    pub fault: Option<Fault>,
}

pub struct Fault {
    pub verdict: &'static str,
    pub mistake: Mistake,
}

/// Runs `program` on `input` and checks its output by the rules of `problem`.
pub fn of(problem: &str, program: &Program, input: &[u8], answer: &str) -> Result<Judged> {
    let run = program.run(input, 4 * answer.len() as Bytes + MIB)?;
    let fault = abnormal_end(program, &run).or_else(|| {
        let output = String::from_utf8_lossy(&run.stdout);
        let mistake = match model_of(problem) {
            Some(model) => model.check(input, answer, &output),
            None => compare::by_line(answer, &output).map(Mistake::from),
        };
        mistake.map(|mistake| Fault { verdict: "WA", mistake })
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
    Some(Fault { verdict, mistake: detail.trim_end().to_string().into() })
}
