//! Stress with the user's own generator and reference.

use super::{Failure, Tester};
use crate::judging::run::{Bytes, MIB, Program};
use crate::judging::verdict;
use anyhow::{Context, Result, bail, ensure};
use std::time::Duration;

/// A brute force is slow, so this is only a guard against hanging.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const OUTPUT_LIMIT: Bytes = 256 * MIB;

/// With no model there is no shrinking, but more seeds may give a shorter failure.
const SEEDS_AFTER_A_FAILURE: u64 = 100;

pub fn find_failure(tester: &Tester, generator: &str, reference: &str) -> Result<Option<Failure>> {
    let (generator, reference) = (program(generator)?, program(reference)?);
    let (mut shortest, mut end) = (None::<Failure>, tester.rounds);
    for round in 0..tester.rounds {
        if round == end {
            break;
        }
        tester.progress.inc(1);
        let seed = tester.seed.wrapping_add(round);
        let mut generator = generator.clone();
        generator.command.push(seed.to_string().into());
        let input = output_of(&generator, b"")
            .with_context(|| format!("the generator failed on seed {seed}"))?;
        if shortest.as_ref().is_some_and(|failure| failure.input.len() <= input.len()) {
            continue;
        }
        let answer = output_of(&reference, &input)
            .with_context(|| format!("the reference failed on seed {seed}"))?;
        if let Some(mut failure) = tester.attempt(input, String::from_utf8_lossy(&answer).into())? {
            failure.history = format!("on the generator's seed {seed}, the shortest failure found");
            end = end.min(round + 1 + SEEDS_AFTER_A_FAILURE);
            shortest = Some(failure);
        }
    }
    Ok(shortest)
}

/// Split into words by the system's rules for quotes. No shell is involved.
fn program(command: &str) -> Result<Program> {
    #[cfg(unix)]
    let words = shell_words::split(command).with_context(|| format!("cannot split {command:?}"))?;
    #[cfg(windows)]
    let words = winsplit::split(command);
    ensure!(!words.is_empty(), "--generator and --reference each need a command");
    Ok(Program { command: words.into_iter().map(Into::into).collect(), time_limit: TIME_LIMIT })
}

fn output_of(program: &Program, input: &[u8]) -> Result<Vec<u8>> {
    let run = program.run(input, OUTPUT_LIMIT)?;
    match verdict::abnormal_end(program, &run) {
        Some(fault) => bail!(fault.mistake.text),
        None => Ok(run.stdout),
    }
}
