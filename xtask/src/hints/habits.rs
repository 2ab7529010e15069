//! Finds the habits that fail a program whatever its search does, such as a `freopen` left in.

use super::Inquiry;
use crate::judging::crash::own_status;
use crate::judging::source::Toolchain;
use crate::judging::verdict::{Judged, Verdict};
use anyhow::Result;
use cases::with_line_ends;
use itertools::Itertools;

/// Takes `freopen`'s place. It changes no stream, and says where it was called.
const IDLE_FREOPEN: &str = "#define idle_freopen(name, mode, stream) (fprintf(stderr, \"\\nfreopen on line %d\\n\", __LINE__), (stream))\n#line 1\n";

pub fn find(inquiry: &Inquiry) -> Result<Vec<String>> {
    let Inquiry { subject, failure, .. } = *inquiry;
    let neighbour = subject.source.as_ref().and_then(|source| source.why(&failure.run.stderr));
    let mut habits =
        [neighbour, freopen(inquiry)?, crlf(inquiry)?].into_iter().flatten().collect_vec();
    if let Some(status) = own_status(&failure.run)
        && only_status_is_wrong(inquiry)
    {
        habits.push(format!("The output is right, but the exit status is {status}. A judge takes only 0, so main must return 0."));
    }
    Ok(habits)
}

fn freopen(inquiry: &Inquiry) -> Result<Option<String>> {
    let Inquiry { trial, subject, failure, .. } = *inquiry;
    let Some(source) = &subject.source else { return Ok(None) };
    if source.language.toolchain != Toolchain::Gcc || !source.text.contains("freopen") {
        return Ok(None);
    }
    let text = IDLE_FREOPEN.to_string()
        + &source.text.replace("std::freopen", "freopen").replace("freopen", "idle_freopen");
    let Some(program) = source.rebuild(trial.referee.runner, &text, &[], subject.program.limits)?
    else {
        return Ok(None);
    };
    let without = trial.referee.judge_once(
        &program.with_args(&subject.program.args),
        &failure.input,
        failure.answer.as_deref(),
    )?;
    let line = without.run.stderr.lines().find_map(|line| line.strip_prefix("freopen on line "));
    let effect = match without.fault {
        None => "passes this input",
        Some(_) if !without.fails_like(failure) || without.run.stdout != failure.run.stdout => {
            "behaves otherwise"
        }
        Some(_) => return Ok(None),
    };
    Ok(line.map(|line| {
        format!(
            "{}:{line}: freopen is left in, and without it the program {effect}. These tools use stdin and stdout, as most judges do.",
            source.name
        )
    }))
}

fn crlf(inquiry: &Inquiry) -> Result<Option<String>> {
    let Inquiry { trial, subject, failure, .. } = *inquiry;
    let input = with_line_ends(&failure.input, b"\n");
    let passes = input.len() < failure.input.len()
        && trial
            .referee
            .judge_once(&subject.program, &input, failure.answer.as_deref())?
            .fault
            .is_none();
    Ok(passes.then(|| "This input has CRLF line ends, and the program passes it with LF.".into()))
}

fn only_status_is_wrong(inquiry: &Inquiry) -> bool {
    let Judged { input, answer, run, .. } = inquiry.failure;
    let is_crash = inquiry.failure.verdict() == Some(Verdict::RuntimeError);
    let has_thrown =
        ["panicked at", "Traceback", "Exception"].iter().any(|it| run.stderr.contains(it));
    let chose_its_status = own_status(run).is_some() && !has_thrown;
    let is_right =
        |answer: &Vec<u8>| inquiry.trial.referee.difference(input, answer, &run.stdout).is_none();
    is_crash && chose_its_status && answer.as_ref().is_some_and(is_right)
}
