//! The one set of probes: runs of the program on a few hundred more small inputs.

use crate::format::make::{self, RoundSize};
use crate::format::{Board, Format, check, write};
use crate::judging::{ExceededLimit, Judged, Verdict};
use crate::stress::{Candidate, Outcome, Tester};
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use std::iter;
use std::time::Duration;

/// They go on to the larger number only while there are too few failures to say anything.
const USUAL_RUNS: usize = 200;
const MOST_RUNS: usize = 600;
pub const FEWEST_FAILURES: usize = 8;

/// Some formats allow so few small inputs that most draws repeat one.
const MOST_DRAWS: usize = 4000;

/// For all the probes, and the least and the most for one, whatever the time limit.
const TIME_IN_ALL: Duration = Duration::from_secs(3);
const LEAST_TIME: Duration = Duration::from_millis(100);
pub const MOST_TIME: Duration = Duration::from_secs(1);

/// Between those, a probe may take this many times as long as the slowest that passed.
const LEEWAY: u32 = 5;

pub struct Probes<'a> {
    pub tester: &'a Tester<'a>,
    pub failure: &'a Judged,
    pub failing_boards: Vec<Board>,
    /// As loose as the failing input.
    pub format: Format,
    /// On the first of the [`inputs`](Self::inputs).
    pub runs: Vec<Probe>,
    /// Whether it fails a model's official sample, if that is not the failure itself.
    pub fails_official: bool,
    /// Where runs were stopped before the time limit, and counted as failures.
    pub stopped_at: Option<Duration>,
    /// Whether some runs were stopped, and left out.
    pub has_gaps: bool,
}

pub struct Probe {
    pub boards: Vec<Board>,
    pub judged: Judged,
}

impl<'a> Probes<'a> {
    /// `None` unless the failing input can be read.
    pub fn around(failure: &'a Judged, tester: &'a Tester) -> Result<Option<Self>> {
        let (Some(format), Ok(boards)) =
            (tester.problem.format(), tester.problem.read(&failure.input))
        else {
            return Ok(None);
        };
        let mut probes = Probes {
            tester,
            failure,
            format: check::as_loose_as(format, &boards),
            failing_boards: boards,
            runs: Vec::new(),
            fails_official: false,
            stopped_at: None,
            has_gaps: false,
        };
        if tester.can_show(failure.verdict()) {
            probes.survey()?;
        }
        Ok(Some(probes))
    }

    /// Small inputs, all different, and the same ones every time.
    pub fn inputs(&self) -> impl Iterator<Item = Vec<Board>> + use<> {
        let (format, failing) = (self.format.clone(), self.failing_boards.clone());
        let (writer, mut rng) = (format.clone(), Rng::with_seed(1));
        let draws = iter::from_fn(move || small_input(&format, &mut rng)).take(MOST_DRAWS);
        draws
            .filter(move |boards| *boards != failing)
            .unique_by(move |boards| write::input(&writer, boards))
    }

    /// The program's run on `boards`, for at most `time`. `None` if it says nothing of the failure.
    pub fn run(&self, boards: &[Board], time: Duration) -> Result<Option<Judged>> {
        let mut options = self.tester.usual_options();
        options.limits.time = options.limits.time.min(time);
        let needs_answer =
            self.failure.verdict() == Some(Verdict::WrongAnswer) && self.failure.answer.is_some();
        Ok(match self.tester.run(&Candidate::of(&self.format, boards.to_vec()), options)? {
            Outcome::Passed(judged) if needs_answer && judged.answer.is_none() => None,
            Outcome::Passed(judged) | Outcome::Failed(judged, _) => Some(judged),
            Outcome::Rejected(_) => None,
        })
    }

    fn survey(&mut self) -> Result<()> {
        let began = self.tester.clock();
        let is_about_time = self.failure.verdict().is_some_and(Verdict::is_tle_or_mle);
        let mut slowest = self.try_official_sample()?;
        if !is_about_time {
            slowest = slowest.max(self.failure.run.usage.time);
        }
        // The failure itself is the first of the runs.
        let mut failures = 1;
        for boards in self.inputs().take(2 * MOST_RUNS) {
            let runs = 1 + self.runs.len();
            let enough = if failures < FEWEST_FAILURES { MOST_RUNS } else { USUAL_RUNS };
            if runs >= enough || self.tester.clock() - began > TIME_IN_ALL {
                break;
            }
            let time = (LEEWAY * slowest).clamp(LEAST_TIME, MOST_TIME);
            let Some(judged) = self.run(&boards, time)? else { continue };
            if self.was_stopped_early(&judged, time) {
                // On the clock, it may be the machine that is slow.
                if !is_about_time || judged.run.usage.exceeded == Some(ExceededLimit::Clock) {
                    self.has_gaps = true;
                    continue;
                }
                self.stopped_at.get_or_insert(time);
            }
            match judged.fault {
                Some(_) => failures += 1,
                None => slowest = slowest.max(judged.run.usage.time),
            }
            self.runs.push(Probe { boards, judged });
        }
        Ok(())
    }

    /// Returns how long the program took, or zero if that is not known.
    fn try_official_sample(&mut self) -> Result<Duration> {
        let Some(model) = self.tester.problem.model() else { return Ok(Duration::ZERO) };
        let (boards, time) = (model.read(model.facts().official_input.as_bytes())?, MOST_TIME / 2);
        let judged = self.run(&boards, time)?.filter(|it| !self.was_stopped_early(it, time));
        let Some(judged) = judged else { return Ok(Duration::ZERO) };
        self.fails_official = judged.fault.is_some() && judged.input != self.failure.input;
        Ok(judged.run.usage.time)
    }

    fn was_stopped_early(&self, judged: &Judged, time: Duration) -> bool {
        judged.verdict() == Some(Verdict::TimeLimit) && time < self.tester.program.limits.time
    }
}

fn small_input(format: &Format, rng: &mut Rng) -> Option<Vec<Board>> {
    let round_size = RoundSize::small(format, rng);
    let boards = make::boards(format, rng, round_size).ok()?;
    // With several boards, nearly every input would have every feature. One probe in three may have
    // two, which is enough to show state left from the first.
    let most_boards = if rng.u8(0..3) == 0 { 2 } else { 1 };
    let mut fewer = boards.iter().take(most_boards).cloned().collect_vec();
    format.recount(&mut fewer);
    Some(if check::allows_input(format, &fewer) { fewer } else { boards })
}
