//! Runs the rounds of `stress --generator`, on inputs that a program of the user's prints.

use super::plan::Plan;
use super::tester::{Failure, Tester};
use crate::cases::plain;
use crate::judging::run::Program;
use crate::judging::verdict::output_of;
use crate::wording::counted;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// With no format there is no shrinking, but more seeds may give a shorter failure.
const SEEDS_AFTER_A_FAILURE: u64 = 100;

/// A generator may print nothing now and then, but not for all of its first seeds.
const MOST_SILENT_SEEDS: u64 = 10;

pub fn first_failure(
    tester: &mut Tester,
    generator: &Program,
    plan: &Plan,
    rounds: u64,
) -> Result<Option<Failure>> {
    let runner = tester.referee.runner;
    let (mut shortest, mut end) = (None::<Failure>, rounds);
    let (mut distinct, hasher) = (HashSet::new(), RandomState::new());
    let mut thrown_away = 0;
    for round in 0..rounds {
        if round == end {
            break;
        }
        tester.progress.begin_round(round);
        let seed = tester.seed.wrapping_add(round);
        let generated = output_of(runner, &generator.with_args([seed.to_string()]), b"")
            .with_context(|| format!("the generator failed on seed {seed}"))?;
        let input = plain(&generated.stdout);
        if input.trim_ascii().is_empty() && distinct.is_empty() {
            let may_go_on = round + 1 < MOST_SILENT_SEEDS.min(rounds);
            ensure!(may_go_on, "the generator printed nothing; it must print an input to stdout");
            continue;
        }
        distinct.insert(hasher.hash_one(&input));
        if shortest.as_ref().is_some_and(|failure| failure.judged.input.len() <= input.len()) {
            continue;
        }
        plan.check(&format!("the generator's input for seed {seed}"), &input)?;
        let answer = tester.reference.answer(runner, &format!("seed {seed}"), &input)?;
        if let Some(promise) = plan.broken_by_answer(&input, &answer) {
            thrown_away += 1;
            ensure!(
                2 * thrown_away <= rounds,
                "over half of the generator's inputs break `{}`, so this is no pass",
                promise.text
            );
            continue;
        }
        // The user's own generator makes only legal inputs.
        tester.familiar.learn_answer(&answer);
        let history = match plan.inputs {
            Some(_) => format!("on the generator's seed {seed}, of {} bytes", input.len()),
            None => format!("on the generator's seed {seed}, the shortest failure found"),
        };
        match tester.failure_on(&input, &answer, None, history)? {
            Some(failure) if plan.inputs.is_some() => return Ok(Some(failure)),
            Some(failure) if failure.is_repeatable || shortest.is_none() => {
                end = end.min(round + 1 + SEEDS_AFTER_A_FAILURE);
                shortest = Some(failure);
            }
            _ => {}
        }
    }
    if thrown_away > 0 {
        let inputs = counted(thrown_away as usize, "input");
        tester.progress.print(&format!("note: the promise on the answer threw away {inputs}"));
    }
    if 2 * distinct.len() as u64 <= end && end > 1 {
        let inputs = counted(distinct.len(), "distinct input");
        tester.progress.print(&format!("warning: the generator gave only {inputs} in {end} rounds; is its last argument its seed?"));
    }
    Ok(shortest)
}
