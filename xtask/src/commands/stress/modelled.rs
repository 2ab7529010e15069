//! Stress with a problem's own generator and reference, and shrinking.

use super::shrink::{Trial, shrink};
use super::{Failure, Tester};
use crate::judging::run::{Bytes, Limits, Program};
use crate::judging::verdict::{self, Verdict};
use crate::problems::model::{Instance, Problem, Scope, rounds};
use anyhow::{Result, ensure};
use fastrand::Rng;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Another thread makes and solves boards this far ahead, so the large ones are ready in time.
const ROUNDS_AHEAD: usize = 200;

/// Reached only by a fault that needs a large input, or whose every run takes the time limit.
const SHRINKING_TIME: Duration = Duration::from_secs(60);

/// A slow or greedy program is shrunk only while it takes this many times the limit.
const CLEARLY_OVER: f64 = 1.5;

pub fn find_failure(
    tester: &Tester,
    problem: &'static dyn Problem,
    scope: Scope,
) -> Result<Option<Failure>> {
    match first_failure(tester, problem, scope)? {
        Some(first) if first.is_repeatable => shrunk(tester, problem, scope, first).map(Some),
        first => Ok(first),
    }
}

/// Returning ends the thread that makes the rounds.
fn first_failure(
    tester: &Tester,
    problem: &'static dyn Problem,
    scope: Scope,
) -> Result<Option<Failure>> {
    let (mut rng, count) = (Rng::with_seed(tester.seed), tester.rounds);
    let (sender, made) = mpsc::sync_channel(ROUNDS_AHEAD);
    let maker = thread::spawn(move || {
        (0..count).try_for_each(|round| {
            let cases = rounds::cases(problem, &mut rng, round, count, scope);
            sender.send((problem.write(&cases), problem.answers(&cases), cases))
        })
    });
    for ((input, answer, cases), number) in made.into_iter().zip(1u64..) {
        tester.progress.inc(1);
        let judged = tester.judge(&input, &answer)?;
        if judged.fault.is_some() {
            let history = format!("in round {number}, on {} bytes", input.len());
            let is_repeatable = tester.fails_again(&judged)?;
            return Ok(Some(Failure { judged, history, is_repeatable, cases }));
        }
    }
    ensure!(maker.join().is_ok(), "not every round could be made");
    Ok(None)
}

/// The smallest input found that fails in the same way.
fn shrunk(
    tester: &Tester,
    problem: &'static dyn Problem,
    scope: Scope,
    first: Failure,
) -> Result<Failure> {
    let kind = first.judged.verdict();
    let mut lenient = tester.program.clone();
    let Limits { time, memory } = &mut lenient.limits;
    match kind {
        Some(Verdict::TimeLimit) => *time = time.mul_f64(CLEARLY_OVER),
        Some(Verdict::MemoryLimit) => *memory = (*memory as f64 * CLEARLY_OVER) as Bytes,
        _ => {}
    }
    let attempt = |program: &Program, cases: &[Instance]| {
        verdict::of_one_run(tester.referee, program, &problem.write(cases), &problem.answers(cases))
    };
    if kind.is_some_and(Verdict::is_blow_up) && attempt(&lenient, &first.cases)?.verdict() != kind {
        return Ok(first);
    }

    let (mut cases, mut size, began) =
        (first.cases.clone(), first.judged.input.len(), Instant::now());
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    let is_minimal = shrink(&mut cases, |smaller| {
        tester.progress.set_message(format!("failed; shrinking, now {size} bytes"));
        if began.elapsed() > SHRINKING_TIME {
            return Ok(Trial::OutOfTime);
        }
        let is_worth_trying = smaller.iter().all(|instance| problem.is_valid(instance, scope))
            && tried.insert(hasher.hash_one(problem.write(smaller)));
        if !is_worth_trying || attempt(&lenient, smaller)?.verdict() != kind {
            return Ok(Trial::NoGood);
        }
        size = problem.write(smaller).len();
        Ok(Trial::StillFails)
    })?;

    // The first input has failed twice, so it stands in if this one will not.
    let judged = attempt(tester.program, &cases)?;
    if !judged.fails_like(&first.judged) {
        return Ok(Failure { is_repeatable: false, ..first });
    }
    let mut history = first.history;
    if size < first.judged.input.len() {
        history += &format!(", shrunk to {size}");
    }
    if !is_minimal {
        history += &format!(" (shrinking stopped after {} s)", SHRINKING_TIME.as_secs());
    }
    Ok(Failure { judged, history, is_repeatable: true, cases })
}
