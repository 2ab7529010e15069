//! How large each round of `stress` is: tiny first, and as large as the format allows last.

use super::caps::{self, MOST_CELLS, MOST_ENTRIES, USUAL_MOST_BOARDS};
use super::worst_boards::WorstBoard;
use crate::format::ranges::UNBOUNDED;
use crate::format::{Amount, Dimensions, Format, Ranges};
use fastrand::Rng;

/// Up to this side, a round may have as many boards as the format allows.
const MOST_SIDE_OF_MANY_BOARDS: usize = 20;

/// How far through the rounds each phase begins, from 0 to 1.
const TINY_FROM: f64 = 0.3;
const MEDIUM_FROM: f64 = 0.7;
const LARGE_FROM: f64 = 0.9;

/// The sides at which the medium and the large rounds begin.
const MEDIUM_SIDE: f64 = 10.0;
const LARGE_SIDE: f64 = 30.0;

/// How fast the side grows in each phase, for a progress from 0 to 1. The large rounds grow by equal
/// factors, so fast that the last few are all at full size.
const TINY_GROWTH: f64 = 8.0;
const MEDIUM_GROWTH: f64 = 100.0;
const LARGE_GROWTH: f64 = 12.0;

/// How large a round's input is. Most mistakes show on a tiny one, which is quick to run and to shrink.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// The smallest boards, and only a few of them.
    Smallest,
    Tiny,
    Medium,
    Large,
    /// As many boards as the format allows, each as large as the caps then allow. They overrun an
    /// array that is never rewound.
    MostBoards,
    /// The same with one board repeated, which adds up the time of a board that is slow.
    Repeated,
}

/// The last rounds. The extremes before them have the largest single board, and more repeated ones.
const LAST_ROUNDS: [Phase; 3] = [Phase::MostBoards, Phase::Repeated, Phase::Repeated];

#[derive(Clone, Copy)]
pub struct RoundSize {
    /// Of a square with about as many cells as the round should have.
    pub side: usize,
    pub phase: Phase,
    /// With none, the walls and the ends are random.
    pub(super) worst_board: Option<WorstBoard>,
}

/// The size to try for in one board. The format's bounds come first.
#[derive(Clone, Copy)]
pub struct WantedSize {
    pub size: Dimensions,
    pub round_size: RoundSize,
}

impl RoundSize {
    /// `round` counts from 0.
    pub fn of_round(format: &Format, round: u64, rounds: u64) -> RoundSize {
        let progress = round as f64 / (rounds - 1).max(1) as f64;
        let last_rounds_from = RoundSize::last_rounds_from(format, rounds);
        let phase = match progress {
            ..TINY_FROM => Phase::Smallest,
            ..MEDIUM_FROM => Phase::Tiny,
            ..LARGE_FROM => Phase::Medium,
            _ if round < last_rounds_from => Phase::Large,
            _ => LAST_ROUNDS[(round - last_rounds_from) as usize],
        };
        let (least, most) = side_limits(format);
        let side = match phase {
            Phase::Smallest | Phase::Tiny => least as f64 + 2.0 + progress * TINY_GROWTH,
            Phase::Medium => MEDIUM_SIDE + (progress - MEDIUM_FROM) * MEDIUM_GROWTH,
            Phase::Large => {
                let growth = (most as f64 / LARGE_SIDE).max(1.0);
                LARGE_SIDE * growth.powf((progress - LARGE_FROM) * LARGE_GROWTH)
            }
            Phase::MostBoards | Phase::Repeated => f64::INFINITY,
        };
        RoundSize { side: (side as usize).min(most).max(least), phase, worst_board: None }
    }

    /// That of a random round from the tiny ones or just past them, where most mistakes are found.
    pub fn small(format: &Format, rng: &mut Rng) -> RoundSize {
        let percent_through = rng.u64(10..74);
        RoundSize::of_round(format, percent_through, 100)
    }

    /// The first of the last rounds, which have the most boards.
    pub fn last_rounds_from(format: &Format, rounds: u64) -> u64 {
        let wanted = if format.has_many_boards() { LAST_ROUNDS.len() as u64 } else { 2 };
        // It takes at most a tenth of the rounds.
        rounds - wanted.min(rounds / 10).max(1)
    }

    /// One board, as large as the format allows, as many times as is asked.
    pub(super) fn repeated(format: &Format) -> RoundSize {
        RoundSize { side: side_limits(format).1, phase: Phase::Repeated, worst_board: None }
    }

    /// Some promises need more room than a tiny round has, and some are hard to keep on a large board.
    pub(super) fn after_tries(self, tries: usize) -> RoundSize {
        /// From this side up a try is so slow that each one is made smaller.
        const SLOW_SIDE: usize = 100;
        const TRIES_AT_ONE_SIDE: usize = 20;

        if self.side < SLOW_SIDE && !tries.is_multiple_of(TRIES_AT_ONE_SIDE) {
            self
        } else if self.side < LARGE_SIDE as usize {
            RoundSize { side: self.side + 1, ..self }
        } else {
            RoundSize { side: self.side - self.side / 10, ..self }
        }
    }

    /// How many boards to try for: usually one or a few, and one time in twenty a great many.
    pub(super) fn boards(self, format: &Format, rng: &mut Rng) -> usize {
        let most_boards = *caps::board_counts(format).end();
        let roll = rng.u8(0..20);
        let has_many = roll == 0 && self.side <= MOST_SIDE_OF_MANY_BOARDS;
        let count = match self.phase {
            Phase::MostBoards | Phase::Repeated => return most_boards,
            // Thousands of boards are slow to make and to shrink, so they come late.
            Phase::Medium | Phase::Large if has_many => most_boards,
            Phase::Tiny if has_many => USUAL_MOST_BOARDS,
            _ if roll < 10 => rng.usize(2..=4),
            _ => 1,
        };
        // More would have to be smaller than the round is meant to be.
        let room = MOST_CELLS / self.side.saturating_mul(self.side);
        count.min(room).max(1)
    }

    /// The size to try for in one of so many `boards`.
    pub(super) fn size(self, format: &Format, rng: &mut Rng, boards: usize) -> Dimensions {
        let is_capped = format.grid.is_some() || boards > 1;
        let side = if is_capped { self.side.min((MOST_CELLS / boards).isqrt()) } else { self.side };
        let has_floors = format.sides.is_some_and(|[floors, ..]| floors != Amount::Fixed(1));
        let floors = if has_floors { rng.usize(1..=side.min(3).max(side / 3)) } else { 1 };
        if self.phase >= Phase::MostBoards {
            return Dimensions {
                floors: if has_floors { side } else { 1 },
                rows: side,
                cols: side,
            };
        }
        let least = side_limits(format).0.min(side);
        let long = rng.usize(side.div_ceil(2).max(least)..=side);
        let short = rng.usize(least..=side);
        let thin = (least + rng.usize(0..2)).min(side);
        // A large thin board has as many cells as a square one, where the bounds allow that.
        let length = if self.phase == Phase::Large { side.saturating_mul(side) } else { side };
        let (rows, cols) = match rng.u8(0..10) {
            0 => (thin, length),
            1 => (length, thin),
            2..5 => (side, side),
            5..8 => (short, long),
            _ => (long, short),
        };
        Dimensions { floors, rows, cols }
    }
}

/// The sides of the smallest and the largest round.
///
/// With no grid, the points of a small round keep to a corner, however large the board must be.
fn side_limits(format: &Format) -> (usize, usize) {
    let ranges = Ranges::of(format);
    let most_of = |amount| *ranges.of_amount(amount).end();
    let longest_side = format.sides.iter().flatten().map(|&side| most_of(side)).max().unwrap_or(1);
    let longest_list = format.lengths().into_iter().map(|id| most_of(Amount::Number(id))).max();
    let for_lists = longest_list.unwrap_or(0).min(MOST_ENTRIES).isqrt() + 1;
    let is_capped = format.grid.is_some() || longest_side == UNBOUNDED as usize;
    let most =
        longest_side.max(for_lists).min(if is_capped { MOST_CELLS.isqrt() } else { usize::MAX });
    let least_of = |amount| *ranges.of_amount(amount).start();
    let [_, rows, cols] = format.sides.map_or([1; 3], |sides| sides.map(least_of));
    let least = match format.grid {
        Some(_) if format.border().is_some() => rows.min(cols).max(3),
        Some(_) => rows.min(cols),
        None => 1,
    };
    (least.min(most), most)
}
