//! Stress with the user's own generator and reference.

use super::{Failure, Tester};
use crate::judging::cases::{answer_of, text_of};
use crate::judging::run::Program;
use crate::judging::verdict::output_of;
use crate::wording::counted;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// With no model there is no shrinking, but more seeds may give a shorter failure.
const SEEDS_AFTER_A_FAILURE: u64 = 100;

/// A generator may print nothing now and then, but not for all of its first seeds.
const MOST_SILENT_SEEDS: u64 = 10;

pub fn find_failure(
    tester: &Tester,
    generator: &Program,
    reference: &Program,
) -> Result<Option<Failure>> {
    let runner = &tester.referee.runner;
    let (mut shortest, mut end) = (None::<Failure>, tester.rounds);
    let (mut distinct, hasher) = (HashSet::new(), RandomState::new());
    for round in 0..tester.rounds {
        if round == end {
            break;
        }
        tester.progress.inc(1);
        let seed = tester.seed.wrapping_add(round);
        let generated = output_of(runner, &generator.with_args([seed.to_string()]), "")
            .with_context(|| format!("the generator failed on seed {seed}"))?;
        let input = text_of(&generated.stdout);
        if input.trim().is_empty() && distinct.is_empty() {
            let may_go_on = round + 1 < MOST_SILENT_SEEDS.min(tester.rounds);
            ensure!(may_go_on, "the generator printed nothing; it must print an input to stdout");
            continue;
        }
        distinct.insert(hasher.hash_one(&input));
        if shortest.as_ref().is_some_and(|failure| failure.judged.input.len() <= input.len()) {
            continue;
        }
        let solved = output_of(runner, reference, &input)
            .with_context(|| format!("the reference failed on seed {seed}"))?;
        let judged = tester.judge(&input, &answer_of(&solved.stdout))?;
        if judged.fault.is_none() {
            continue;
        }
        let is_repeatable = tester.fails_again(&judged)?;
        if is_repeatable || shortest.is_none() {
            let history = format!("on the generator's seed {seed}, the shortest failure found");
            end = end.min(round + 1 + SEEDS_AFTER_A_FAILURE);
            shortest = Some(Failure { judged, history, is_repeatable, cases: Vec::new() });
        }
    }
    if 2 * distinct.len() as u64 <= end && end > 1 {
        let inputs = counted(distinct.len(), "distinct input");
        tester.progress.suspend(|| {
            eprintln!("warning: the generator gave only {inputs} in {end} rounds; is its last argument its seed?")
        });
    }
    Ok(shortest)
}
