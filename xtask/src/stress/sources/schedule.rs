//! Makes the new inputs of each round, from the seed.

use crate::format::make::{self, Extremes, Phase, RoundSize};
use crate::format::{Board, Format, check, read};
use crate::problems::{Model, Problem};
use crate::stress::plan::Plan;
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::Range;

/// From this side up, the way from a cluster to the goal is long enough to fill any memory.
const LEAST_SIDE_OF_A_CLUSTER: usize = 16;

/// Of the rounds that are large enough, one in this many has a cluster.
const ROUNDS_A_CLUSTER: u64 = 4;

/// Rounds count from 0.
#[derive(Clone)]
pub struct Schedule {
    pub format: Format,
    /// If the problem is one of our six.
    model: Option<&'static dyn Model>,
    seed: u64,
    pub rounds: u64,
    pub has_corners: bool,
    extremes: Extremes,
    /// The rounds that have those. They come just before the last rounds.
    extreme_rounds: Range<u64>,
    /// How many of those rounds have a worst board.
    worst_boards: u64,
}

/// How many get no round, from the first on. The extremes take at most a third of the `rounds`.
pub fn extremes_left_out(extremes: &Extremes, rounds: u64) -> usize {
    extremes.count().saturating_sub((rounds / 3) as usize)
}

impl Schedule {
    pub fn new(problem: &Problem, plan: &Plan) -> Result<Schedule> {
        let format = problem.format().context("there is no format to make inputs from")?.clone();
        let Plan { seed, rounds, has_corners, .. } = *plan;
        let extremes = Extremes::of(&format)?;
        let left_out = extremes_left_out(&extremes, rounds);
        let made = (extremes.count() - left_out) as u64;
        let worst_boards = extremes.worst_boards.saturating_sub(left_out) as u64;
        let end = RoundSize::last_rounds_from(&format, rounds - worst_boards) + worst_boards;
        Ok(Schedule {
            format,
            model: problem.model(),
            seed,
            rounds,
            has_corners,
            extremes,
            extreme_rounds: end - made..end,
            worst_boards,
        })
    }

    pub fn is_small(&self, round: u64) -> bool {
        self.round_size(round).phase <= Phase::Tiny && !self.extreme_rounds.contains(&round)
    }

    /// The worst boards are not counted, or a format with many would lose all its large random rounds.
    fn round_size(&self, round: u64) -> RoundSize {
        let passed = round.saturating_sub(self.extreme_rounds.start).min(self.worst_boards);
        RoundSize::of_round(&self.format, round - passed, self.rounds - self.worst_boards)
    }

    /// Each try has a generator of its own, so it is the same whichever thread makes it, and when.
    pub fn rng(&self, round: u64, tries: u64) -> Rng {
        let mixed = |seed: u64, part: u64| Rng::with_seed(seed).u64(..) ^ part;
        Rng::with_seed(mixed(mixed(mixed(self.seed, round), tries), 0))
    }

    /// The boards of a new input.
    pub fn draw(&self, rng: &mut Rng, round: u64) -> Result<Vec<Board>> {
        if self.extreme_rounds.contains(&round) {
            let place = self.extremes.count() - (self.extreme_rounds.end - round) as usize;
            if let Some(boards) = self.extremes.make(place, rng) {
                return Ok(boards);
            }
        }
        let round_size = self.round_size(round);
        let loose = self.has_corners.then(|| self.with_corners(rng, round_size));
        let is_for_cluster = match round_size.phase {
            // With no boards to fill it with, this round is free for a cluster on the largest board.
            Phase::MostBoards => !self.format.has_many_boards(),
            Phase::Repeated => false,
            _ => {
                round_size.side >= LEAST_SIDE_OF_A_CLUSTER && round.is_multiple_of(ROUNDS_A_CLUSTER)
            }
        };
        if is_for_cluster
            && let Some(link_cluster) =
                self.model.and_then(|it| it.link_cluster(rng, round_size.side))
        {
            return read::boards(&self.format, &link_cluster);
        }
        make::boards(loose.as_ref().unwrap_or(&self.format), rng, round_size)
    }

    /// For one round of `--corners`: the format with some promises dropped at random.
    fn with_corners(&self, rng: &mut Rng, round_size: RoundSize) -> Format {
        let may_drop = |line: usize| match self.model {
            Some(model) => line > model.last_firm_line(),
            // A large board past the bounds would overrun any program's arrays, which says nothing.
            None => round_size.phase <= Phase::Tiny,
        };
        let lines = self.format.promises.iter().map(|promise| promise.line).dedup();
        let dropped = lines.filter(|&line| may_drop(line) && rng.bool()).collect_vec();
        check::loosened(&self.format, |promise| !dropped.contains(&promise.line))
    }
}
