//! How large each round of `stress` is: tiny first, and as large as the format allows last.

use super::{MOST_CASES, MOST_CELLS, MOST_ENTRIES};
use crate::format::ranges::UNBOUNDED;
use crate::format::{Amount, Dimensions, Format, Repeat};
use fastrand::Rng;

/// Where a format sets no limit on the cases.
const USUAL_MOST_CASES: usize = 20;

/// Up to this side, a round may have as many cases as the format allows.
const MOST_SIDE_OF_MANY_CASES: usize = 20;

#[derive(Clone, Copy)]
pub struct Scale {
    /// Of a square with about as many cells as the round should have.
    pub side: usize,
    /// How far through the rounds it is, from 0 to 1.
    pub progress: f64,
    /// Whether a number may be as large as its bounds allow, however small the board.
    pub has_huge_numbers: bool,
}

impl Scale {
    /// `round` counts from 0.
    pub fn of_round(format: &Format, round: u64, rounds: u64) -> Scale {
        let progress = round as f64 / (rounds - 1).max(1) as f64;
        let (least, most) = side_limits(format);
        // Nearly every mistake shows on a board under 10, where a round is cheap and shrinks well.
        let side = match progress {
            ..0.7 => least as f64 + 2.0 + progress * 8.0,
            ..0.9 => 10.0 + (progress - 0.7) * 100.0,
            _ => 30.0 * (most as f64 / 30.0).max(1.0).powf((progress - 0.9) * 12.0),
        };
        Scale { side: (side as usize).min(most).max(least), progress, has_huge_numbers: true }
    }

    /// One of the rounds in which mistakes are usually found.
    pub fn small(format: &Format, rng: &mut Rng) -> Scale {
        Scale::of_round(format, rng.u64(10..74), 100)
    }

    /// No larger than `side`, and with numbers to match.
    pub fn at_most(self, side: usize) -> Scale {
        Scale {
            side: self.side.min(side),
            progress: self.progress.min(0.89),
            has_huge_numbers: false,
        }
    }

    /// Some promises need more room than a tiny round has, and some are hard to keep on a large board.
    pub(super) fn after_tries(self, tries: usize) -> Scale {
        let side = match self.side {
            side if !tries.is_multiple_of(20) && side < 100 => side,
            side @ ..30 => side + 1,
            side => side - side / 10,
        };
        Scale { side, ..self }
    }

    pub(super) fn is_last(self) -> bool {
        self.progress == 1.0
    }

    pub(super) fn cases(self, format: &Format, rng: &mut Rng) -> usize {
        let stated = match format.repeat {
            Repeat::Counted(id) => Some(*format.ranges().of_number(id).end()),
            _ => None,
        };
        let most =
            stated.filter(|&most| most != UNBOUNDED).map_or(USUAL_MOST_CASES, |most| most as usize);
        let room = MOST_CELLS / least_size(format).cells().max(self.side * self.side);
        let count = match rng.u8(0..20) {
            _ if self.is_last() => 1,
            // Thousands of cases are slow to make and to shrink, so they come late.
            0 if self.side <= MOST_SIDE_OF_MANY_CASES && self.progress > 0.7 => {
                most.min(MOST_CASES)
            }
            0 if self.side <= MOST_SIDE_OF_MANY_CASES && self.progress > 0.3 => USUAL_MOST_CASES,
            0..10 => rng.usize(2..=4),
            _ => 1,
        };
        count.min(room).max(1)
    }

    /// The board to wish for in one of `cases` cases.
    pub(super) fn size(self, format: &Format, rng: &mut Rng, cases: usize) -> Dimensions {
        let side = self.side.min((MOST_CELLS / cases).isqrt());
        let has_floors = format.sides.is_some_and(|[floors, ..]| floors != Amount::Fixed(1));
        let floors = if has_floors { rng.usize(1..=side.min(3).max(side / 3)) } else { 1 };
        if self.is_last() {
            return Dimensions {
                floors: if has_floors { side } else { 1 },
                rows: side,
                cols: side,
            };
        }
        let least = side_limits(format).0.min(side);
        let (long, short) =
            (rng.usize(side.div_ceil(2).max(least)..=side), rng.usize(least..=side));
        let thin = (least + rng.usize(0..2)).min(side);
        let length = if self.progress > 0.9 { side * side } else { side };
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

fn least_size(format: &Format) -> Dimensions {
    let ranges = format.ranges();
    Dimensions::from_sides(
        format.sides.map_or([1; 3], |sides| sides.map(|side| *ranges.of_amount(side).start())),
    )
}

/// The sides of the smallest and the largest round.
///
/// With no grid, the points of a small round keep to a corner, however large the board must be.
fn side_limits(format: &Format) -> (usize, usize) {
    let ranges = format.ranges();
    let most_of = |amount| *ranges.of_amount(amount).end();
    let longest_side = format.sides.iter().flatten().map(|&side| most_of(side)).max().unwrap_or(1);
    let longest_list = format.lengths().into_iter().map(|id| most_of(Amount::Number(id))).max();
    let for_lists = longest_list.unwrap_or(0).min(MOST_ENTRIES).isqrt() + 1;
    let most = longest_side.max(for_lists).min(MOST_CELLS.isqrt());
    let Dimensions { rows, cols, .. } = least_size(format);
    let least = match format.grid {
        Some(_) if format.border().is_some() => rows.min(cols).max(3),
        Some(_) => rows.min(cols),
        None => 1,
    };
    (least.min(most), most)
}
