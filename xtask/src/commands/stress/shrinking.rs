//! Shrinks a failing input for as long as it fails in the same way.

use super::tester::{Failure, Tester};
use crate::format::Case;
use crate::judging::reference::Reply;
use crate::judging::run::{Bytes, Limits, Program};
use crate::judging::verdict::{Judged, Verdict};
use crate::problems::Inputs;
use crate::wording::text_of;
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// Reached only by a fault that needs a large input, or whose every run takes the time limit.
const SHRINKING_TIME: Duration = Duration::from_secs(60);

/// A slow or greedy program is shrunk only while it takes this many times the limit.
const CLEARLY_OVER: f64 = 1.5;

pub fn shrunk(tester: &Tester, inputs: &Inputs, first: Failure) -> Result<Failure> {
    let mut cases = match inputs.format.read(&text_of(&first.judged.input)) {
        Ok(cases) => cases,
        Err(error) => {
            return Ok(Failure {
                history: format!(
                    "{}, not shrunk since its layout is unusual ({error})",
                    first.history
                ),
                ..first
            });
        }
    };
    let (inputs, kind) = (inputs.as_loose_as(&cases), first.judged.verdict());
    let mut lenient = tester.program.clone();
    let Limits { time, memory, .. } = &mut lenient.limits;
    match kind {
        Some(Verdict::TimeLimit) => *time = time.mul_f64(CLEARLY_OVER),
        Some(Verdict::MemoryLimit) => *memory = (*memory as f64 * CLEARLY_OVER) as Bytes,
        _ => {}
    }
    // `None` if the reference does not answer, which makes the input illegal.
    let attempt = |program: &Program, cases: &[Case]| -> Result<Option<Judged>> {
        let input = &inputs.format.write(cases);
        match tester.reference.reply(
            &tester.referee.runner,
            cases,
            input,
            tester.reference_time(),
        )? {
            Reply::Answer(answer) => {
                tester.referee.judge_once(program, input.as_bytes(), &answer).map(Some)
            }
            _ => Ok(None),
        }
    };
    let still_fails = |cases: &[Case]| {
        Ok::<_, anyhow::Error>(attempt(&lenient, cases)?.is_some_and(|it| it.verdict() == kind))
    };
    if kind.is_some_and(Verdict::is_blow_up) && !still_fails(&cases)? {
        return Ok(first);
    }

    let (mut smallest, began) = (None::<String>, Instant::now());
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    let is_minimal =
        inputs.format.shrink(&mut cases, began + SHRINKING_TIME, |smaller: &[Case]| {
            let size = smallest.as_ref().map_or(first.judged.input.len(), String::len);
            tester.progress.say(format!("failed; shrinking, now {size} bytes"));
            let input = inputs.format.write(smaller);
            let fails = tried.insert(hasher.hash_one(&input))
                && smaller.iter().all(|it| inputs.model_allows(it))
                && still_fails(smaller)?;
            smallest = if fails { Some(input) } else { smallest.take() };
            Ok(fails)
        })?;

    let Some(input) = smallest else { return Ok(first) };
    // The first input has failed twice, so it stands in if this one will not.
    let Some(mut judged) =
        attempt(tester.program, &cases)?.filter(|it| it.fails_like(&first.judged))
    else {
        // Time and memory vary from run to run in any program.
        return Ok(Failure { is_repeatable: kind.is_some_and(Verdict::is_blow_up), ..first });
    };
    tester.referee.look_into_crash(tester.program, &mut judged)?;
    let mut history = first.history;
    if input.len() < first.judged.input.len() {
        history += &format!(", shrunk to {}", input.len());
    }
    if !is_minimal {
        history += &format!(" (shrinking stopped after {} s)", SHRINKING_TIME.as_secs());
    }
    Ok(Failure { judged, history, is_repeatable: true, is_official: false })
}
