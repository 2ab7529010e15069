//! Stress with a problem's own generator and reference, and shrinking.

use super::shrink::{Trial, shrink};
use super::{Failure, Tester, inputs};
use crate::draw::terminal::in_terminal;
use crate::problems::model::{Instance, Problem, Scope};
use anyhow::Result;
use fastrand::Rng;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// Reached only by a fault that needs a large input, or whose every run takes the time limit.
const SHRINKING_TIME: Duration = Duration::from_secs(60);

pub fn find_failure(
    tester: &Tester,
    problem: &'static dyn Problem,
    scope: Scope,
) -> Result<Option<Failure>> {
    let attempt =
        |cases: &[Instance]| tester.attempt(problem.write(cases).into(), problem.answers(cases));
    let mut rng = Rng::with_seed(tester.seed);
    for round in 0..tester.rounds {
        let progress = round as f64 / (tester.rounds - 1).max(1) as f64;
        let mut cases = inputs::cases(problem, &mut rng, progress, scope);
        tester.progress.inc(1);
        let Some(mut failure) = attempt(&cases)? else { continue };

        let (first_size, began) = (failure.input.len(), Instant::now());
        let (mut tried, hasher) = (HashSet::new(), RandomState::new());
        let is_minimal = shrink(&mut cases, |smaller| {
            tester
                .progress
                .set_message(format!("failed; shrinking, now {} bytes", failure.input.len()));
            if began.elapsed() > SHRINKING_TIME {
                return Ok(Trial::OutOfTime);
            }
            let is_worth_trying = smaller.iter().all(|instance| problem.is_valid(instance, scope))
                && tried.insert(hasher.hash_one(problem.write(smaller)));
            match if is_worth_trying { attempt(smaller)? } else { None } {
                Some(smaller) => failure = smaller,
                None => return Ok(Trial::NoGood),
            }
            Ok(Trial::StillFails)
        })?;

        failure.history = format!("in round {}, on {first_size} bytes", round + 1);
        if failure.input.len() < first_size {
            failure.history += &format!(", shrunk to {}", failure.input.len());
        }
        if !is_minimal {
            failure.history +=
                &format!(" (shrinking stopped after {} s)", SHRINKING_TIME.as_secs());
        }
        for (instance, number) in cases.iter_mut().zip(1..) {
            instance.goal = failure.fault.mistake.square.or(instance.goal);
            failure.pictures += &format!("\n{}", in_terminal(problem, instance, number));
        }
        return Ok(Some(failure));
    }
    Ok(None)
}
