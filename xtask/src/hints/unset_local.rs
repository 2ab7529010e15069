//! Finds out whether a C or C++ program reads a local variable that it never set.

use super::FailureContext;
use crate::judging::{FILL_WITH_PATTERN, MOST_OUTPUT, Program, Run};
use anyhow::Result;

pub const CAUSE: &str = "Likely cause: it reads a local variable that was never set. \
    Its result changes with what such variables hold at first.";

/// GCC has this flag from 12. An older one builds nothing, and so nothing is claimed.
const FILL_WITH_ZEROS: &str = "-ftrivial-auto-var-init=zero";
const FILL_WITH_NOTHING: &str = "-ftrivial-auto-var-init=uninitialized";

/// A program that is random could differ once or twice by chance.
const REPEATS: usize = 4;

/// Whether two builds that differ only in how they fill such variables give different results.
pub fn is_read(context: &FailureContext) -> Result<bool> {
    let FailureContext { tester, solution, failure, .. } = *context;
    let Some(source) = solution.c_source() else { return Ok(false) };
    let runner = tester.referee.runner;
    // At `-O2`, GCC 12 still takes a filled variable to have whatever value suits it.
    let build =
        |fill| source.rebuild(runner, &source.text, &["-Og", fill], solution.program.limits);
    let run = |program: &Program| {
        runner.run(&program.with_args(&solution.program.args), &failure.input, MOST_OUTPUT)
    };
    let Some(zeroed) = build(FILL_WITH_ZEROS)? else { return Ok(false) };
    let with_zeros = run(&zeroed)?;
    let differs_with = |fill| -> Result<bool> {
        let Some(other) = build(fill)? else { return Ok(false) };
        for _ in 0..REPEATS {
            if are_alike(&run(&other)?, &with_zeros) || !are_alike(&run(&zeroed)?, &with_zeros) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    // GCC's pattern for a lone `bool` is zero too.
    Ok(differs_with(FILL_WITH_PATTERN)?
        || !are_alike(&with_zeros, &failure.run) && differs_with(FILL_WITH_NOTHING)?)
}

/// How far a run got before it was stopped is a matter of chance.
fn are_alike(one: &Run, other: &Run) -> bool {
    match (one.usage.exceeded, other.usage.exceeded) {
        (None, None) => one.usage.exit == other.usage.exit && one.stdout == other.stdout,
        (one, other) => one.is_some() && other.is_some(),
    }
}
