//! Shrinks a failing input for as long as it fails in the same way.

use super::tester::{Failure, Tester};
use crate::format::Case;
use crate::judging::reference::Reply;
use crate::judging::run::{Bytes, Limits, Program};
use crate::judging::verdict::{Judged, Verdict};
use crate::problems::Inputs;
use crate::wording::text_of;
use anyhow::Result;
use std::cell::Cell;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// Reached only by a fault that needs a large input.
const SHRINKING_TIME: Duration = Duration::from_secs(60);

/// A slow or greedy program is shrunk only while it takes this many times the limit.
const CLEARLY_OVER: f64 = 1.5;

/// Each of its runs is slow, so it is also shrunk only while a tenth goes within the time of a few.
const RUNS_OF_PATIENCE: u32 = 4;
const LEAST_PATIENCE: Duration = Duration::from_secs(3);

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    /// As loose as the failing input.
    inputs: Inputs,
    verdict: Option<Verdict>,
    /// The program, with its limit raised if the failure is a TLE or an MLE.
    lenient: Program,
    /// Until the failure is on an input that is in no doubt.
    allows_doubt: Cell<bool>,
}

pub fn shrunk(tester: &Tester, inputs: &Inputs, first: Failure) -> Result<Failure> {
    let mut cases = match inputs.format.read(&text_of(&first.judged.input)) {
        Ok(cases) => cases,
        Err(error) => {
            let history =
                format!("{}, not shrunk since its layout is unusual ({error})", first.history);
            return Ok(Failure { history, ..first });
        }
    };
    let shrinker = Shrinker::new(tester, inputs.as_loose_as(&cases), &first.judged);
    let is_blow_up = shrinker.verdict.is_some_and(Verdict::is_blow_up);
    let mut patience = SHRINKING_TIME;
    if is_blow_up {
        let began = Instant::now();
        if !shrinker.still_fails(&cases)? {
            return Ok(first);
        }
        patience = LEAST_PATIENCE.max(RUNS_OF_PATIENCE * began.elapsed());
    }
    let original = cases.clone();
    let is_minimal = shrinker.shrink(&mut cases, first.judged.input.len(), patience)?;
    if cases == original {
        return Ok(first);
    }

    // The first input has failed twice, so it stands in if this one will not.
    let again = shrinker.attempt(tester.program, &cases)?;
    let Some(mut judged) = again.filter(|it| it.fails_like(&first.judged)) else {
        // Time and memory vary from run to run in any program.
        return Ok(Failure { is_repeatable: is_blow_up, ..first });
    };
    tester.referee.look_into_crash(tester.program, &mut judged)?;
    let mut history = first.history;
    if judged.input.len() < first.judged.input.len() {
        history += &format!(", shrunk to {}", judged.input.len());
    }
    if !is_minimal {
        history += " (shrinking stopped early, to save time)";
    }
    Ok(Failure { judged, history, is_repeatable: true, is_official: false })
}

impl<'a> Shrinker<'a> {
    fn new(tester: &'a Tester, inputs: Inputs, failure: &Judged) -> Self {
        let (verdict, mut lenient) = (failure.verdict(), tester.program.clone());
        let Limits { time, memory, .. } = &mut lenient.limits;
        match verdict {
            Some(Verdict::TimeLimit) => *time = time.mul_f64(CLEARLY_OVER),
            Some(Verdict::MemoryLimit) => *memory = (*memory as f64 * CLEARLY_OVER) as Bytes,
            _ => {}
        }
        let allows_doubt = tester.doubt_about(failure).is_some().into();
        Shrinker { tester, inputs, verdict, lenient, allows_doubt }
    }

    /// Returns whether it went on until nothing more could go. `bytes` is the input's length.
    fn shrink(&self, cases: &mut Vec<Case>, mut bytes: usize, patience: Duration) -> Result<bool> {
        // A board with no grid takes the same few bytes whatever its size.
        let size_of = |cases: &[Case], bytes| {
            cases.iter().map(|it| it.size.cells()).fold(bytes, usize::saturating_add)
        };
        let (began, mut size_at_last_gain) = (Instant::now(), size_of(cases, bytes));
        let last_gain = Cell::new(began);
        let is_time_up =
            || began.elapsed() > SHRINKING_TIME || last_gain.get().elapsed() > patience;
        let (mut tried, hasher) = (HashSet::new(), RandomState::new());
        self.inputs.format.shrink(cases, is_time_up, |smaller| {
            self.tester.progress.say(format!("failed; shrinking, now {bytes} bytes"));
            let input = self.inputs.format.write(smaller);
            let fails = tried.insert(hasher.hash_one(&input)) && self.still_fails(smaller)?;
            if fails {
                bytes = input.len();
                if size_of(smaller, bytes) <= size_at_last_gain - size_at_last_gain.div_ceil(10) {
                    size_at_last_gain = size_of(smaller, bytes);
                    last_gain.set(Instant::now());
                }
            }
            Ok(fails)
        })
    }

    fn still_fails(&self, cases: &[Case]) -> Result<bool> {
        let Some(judged) = self.attempt(&self.lenient, cases)? else { return Ok(false) };
        let fails = judged.verdict() == self.verdict;
        if fails && self.tester.doubt(cases, &judged.answer).is_none() {
            self.allows_doubt.set(false);
        }
        Ok(fails)
    }

    /// `None` if the input is illegal, since the reference does not answer it, or newly in doubt.
    fn attempt(&self, program: &Program, cases: &[Case]) -> Result<Option<Judged>> {
        let (tester, format) = (self.tester, &self.inputs.format);
        let input = format.write(cases);
        match tester.reference.reply(
            tester.referee.runner,
            format,
            cases,
            &input,
            tester.reference_time(),
        )? {
            Reply::Answer(answer)
                if self.allows_doubt.get() || tester.doubt(cases, &answer).is_none() =>
            {
                tester.referee.judge_once(program, input.as_bytes(), &answer).map(Some)
            }
            _ => Ok(None),
        }
    }
}
