//! Shrinks a failing input for as long as it fails in the same way.

use super::candidate::Candidate;
use super::outcome::{Failure, Outcome};
use super::progress::Progress;
use super::tester::{RunOptions, Tester};
use crate::format::{Board, Format, check, shrink};
use crate::judging::{Bytes, Verdict};
use anyhow::Result;
use std::cell::Cell;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

/// In all. It is reached only where each try is slow.
const SHRINKING_TIME: Duration = Duration::from_secs(60);

/// A slow or greedy program is shrunk only while it takes this many times the limit.
const CLEARLY_OVER: f64 = 1.5;

/// Shrinking goes on only while a tenth of the input goes within this time, or that of a few runs.
const LEAST_PATIENCE: Duration = Duration::from_secs(3);
const RUNS_OF_PATIENCE: u32 = 4;

/// But a failure other than a TLE or MLE gets at least this many tries, enough for all the large cuts.
const TRIES_OF_PATIENCE: usize = 60;

/// Such a failure is shrunk to the end once it is down to this size, about that of a 30×30 grid.
const READABLE_SIZE: usize = 2000;

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    progress: &'a Progress,
    verdict: Option<Verdict>,
    options: RunOptions,
    /// The smallest input so far that fails, with its answer.
    smallest: Candidate,
}

pub fn shrunk(tester: &Tester, first: Failure, progress: &Progress) -> Result<Failure> {
    let (Some(format), Some(boards)) = (tester.problem.format(), &first.candidate.boards) else {
        return Ok(first);
    };
    if !first.is_repeatable || !tester.can_show(first.judged.verdict()) {
        return Ok(first);
    }
    let format = &check::as_loose_as(format, boards);
    let mut shrinker = Shrinker::new(tester, &first, progress);
    let is_tle_or_mle = shrinker.verdict.is_some_and(Verdict::is_tle_or_mle);
    let mut patience = LEAST_PATIENCE;
    if is_tle_or_mle {
        let began = tester.clock();
        if !shrinker.still_fails(first.candidate.clone())? {
            return Ok(first);
        }
        patience = LEAST_PATIENCE.max(RUNS_OF_PATIENCE * (tester.clock() - began));
    }
    let is_minimal = shrinker.shrink(format, boards.clone(), patience)?;
    let candidate = shrinker.smallest;
    if candidate.boards == first.candidate.boards {
        return Ok(first);
    }

    let options = RunOptions { is_for_report: true, ..tester.usual_options() };
    let (judged, doubt) = match tester.run(&candidate, options)? {
        Outcome::Failed(judged, doubt) if judged.fails_like(&first.judged) => (judged, doubt),
        // Given its full time, the reference rules the smaller input out.
        Outcome::Rejected(_) => return Ok(first),
        // The first input has failed twice, so it stands in. Time and memory vary in any program.
        _ => return Ok(Failure { is_repeatable: is_tle_or_mle, ..first }),
    };
    let mut where_found = first.where_found;
    if candidate.input.len() < first.candidate.input.len() {
        where_found += &format!(", shrunk to {}", candidate.input.len());
    }
    if !is_minimal {
        where_found += " (shrinking stopped early, to save time)";
    }
    Ok(Failure { candidate, judged, doubt, where_found, is_repeatable: true })
}

impl<'a> Shrinker<'a> {
    fn new(tester: &'a Tester, failure: &Failure, progress: &'a Progress) -> Self {
        let verdict = failure.judged.verdict();
        let mut options =
            RunOptions { takes_doubtful: failure.doubt.is_some(), ..tester.usual_options() };
        let limits = &mut options.limits;
        match verdict {
            Some(Verdict::TimeLimit) => limits.time = limits.time.mul_f64(CLEARLY_OVER),
            Some(Verdict::MemoryLimit) => {
                limits.memory = (limits.memory as f64 * CLEARLY_OVER) as Bytes
            }
            _ => {}
        }
        Shrinker { tester, progress, verdict, options, smallest: failure.candidate.clone() }
    }

    /// Returns whether it went on until nothing more could go.
    fn shrink(
        &mut self,
        format: &Format,
        mut boards: Vec<Board>,
        patience: Duration,
    ) -> Result<bool> {
        let (tester, began) = (self.tester, self.tester.clock());
        let is_tle_or_mle = self.verdict.is_some_and(Verdict::is_tle_or_mle);
        let (last_gain, may_stop) = (Cell::new(began), Cell::new(is_tle_or_mle));
        let (mut size_at_last_gain, mut tries) = (self.smallest.size(), 0);
        let is_time_up = || {
            let gains_little = may_stop.get() && tester.clock() - last_gain.get() > patience;
            gains_little || tester.clock() - began > SHRINKING_TIME
        };
        let (mut tried, hasher) = (HashSet::new(), RandomState::new());
        shrink::boards(format, &mut boards, is_time_up, |smaller| {
            let bytes = self.smallest.input.len();
            self.progress.say(format!("failed; shrinking, now {bytes} bytes"));
            let candidate = Candidate::of(format, smaller.to_vec());
            let is_new = tried.insert(hasher.hash_one(&candidate.input));
            let fails = is_new && self.still_fails(candidate)?;
            let size = self.smallest.size();
            tries += usize::from(is_new);
            let has_lost_a_tenth = size <= size_at_last_gain - size_at_last_gain.div_ceil(10);
            if has_lost_a_tenth {
                (size_at_last_gain, tries) = (size, 0);
                last_gain.set(tester.clock());
            }
            may_stop.set(is_tle_or_mle || size > READABLE_SIZE && tries >= TRIES_OF_PATIENCE);
            Ok(fails)
        })
    }

    /// If it does, it is the smallest from now on.
    fn still_fails(&mut self, candidate: Candidate) -> Result<bool> {
        match self.tester.run(&candidate, self.options)? {
            Outcome::Failed(judged, doubt) if judged.verdict() == self.verdict => {
                // A failure that is in no doubt is never given up for one that is.
                self.options.takes_doubtful = doubt.is_some();
                self.smallest = Candidate { answer: judged.answer, ..candidate };
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
