//! Finds the mistakes of input and output that fail a program whatever its search does, such as a `freopen` left in.

use super::FailureContext;
use crate::judging::{Judged, Verdict, advice, own_status};
use anyhow::Result;
use cases::with_line_ends;
use itertools::Itertools;

/// Takes `freopen`'s place. It changes no stream, and says where it was called.
const IDLE_FREOPEN: &str = "#define idle_freopen(name, mode, stream) (fprintf(stderr, \"\\nfreopen on line %d\\n\", __LINE__), (stream))\n#line 1\n";

pub fn find(context: &FailureContext) -> Result<Vec<String>> {
    let FailureContext { solution, failure, .. } = *context;
    let advice =
        solution.source.as_ref().and_then(|source| advice::why(source, &failure.run.stderr));
    let mut mistakes =
        [advice, freopen(context)?, crlf(context)?].into_iter().flatten().collect_vec();
    if let Some(status) = own_status(&failure.run)
        && only_status_is_wrong(context)
    {
        mistakes.push(format!("The output is right, but the exit status is {status}. A judge takes only 0, so main must return 0."));
    }
    Ok(mistakes)
}

fn freopen(context: &FailureContext) -> Result<Option<String>> {
    let FailureContext { tester, solution, failure, .. } = *context;
    let Some(source) = solution.c_source().filter(|it| it.text.contains("freopen")) else {
        return Ok(None);
    };
    let text = IDLE_FREOPEN.to_string()
        + &source.text.replace("std::freopen", "freopen").replace("freopen", "idle_freopen");
    let Some(program) =
        source.rebuild(tester.referee.runner, &text, &[], solution.program.limits)?
    else {
        return Ok(None);
    };
    let without = tester.referee.judge_once(
        &program.with_args(&solution.program.args),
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

fn crlf(context: &FailureContext) -> Result<Option<String>> {
    let FailureContext { tester, solution, failure, .. } = *context;
    let input = with_line_ends(&failure.input, b"\n");
    let passes = input.len() < failure.input.len()
        && tester
            .referee
            .judge_once(&solution.program, &input, failure.answer.as_deref())?
            .fault
            .is_none();
    Ok(passes.then(|| "This input has CRLF line ends, and the program passes it with LF.".into()))
}

fn only_status_is_wrong(context: &FailureContext) -> bool {
    let Judged { input, answer, run, .. } = context.failure;
    let is_crash = context.failure.verdict() == Some(Verdict::RuntimeError);
    let has_thrown =
        ["panicked at", "Traceback", "Exception"].iter().any(|it| run.stderr.contains(it));
    let chose_its_status = own_status(run).is_some() && !has_thrown;
    let is_right =
        |answer: &Vec<u8>| context.tester.referee.difference(input, answer, &run.stdout).is_none();
    is_crash && chose_its_status && answer.as_ref().is_some_and(is_right)
}
