//! Makes random inputs that keep a format's promises.

mod caps;
mod edit;
mod extremes;
mod ground;
mod implied;
mod numbers;
mod places;
mod rounds;
pub mod shapes;
mod values;
mod worst_boards;

pub use caps::{MOST_CELLS, caps};
pub use extremes::{Extremes, Reachable};
pub use rounds::{Phase, RoundSize};

use super::{Board, Dimensions, Format, Promise};
use anyhow::{Context, Result};
use caps::unkept;
use fastrand::Rng;
use itertools::Itertools;

/// A board is given up after this many tries, or this many cells in all.
const MOST_TRIES: usize = 400;
const MOST_CELLS_TRIED: usize = 6 * MOST_CELLS;

/// A worst board has little left to chance, so more tries would break the same promise.
const MOST_TRIES_OF_A_WORST_BOARD: usize = 3;

/// What to aim for in one board. The format's bounds come first.
#[derive(Clone, Copy)]
struct WantedSize {
    size: Dimensions,
    round_size: RoundSize,
}

impl Format {
    /// Refuses a format that no input of a size that we make can satisfy.
    pub fn check_can_be_made(&self) -> Result<()> {
        let round_size = RoundSize::of_round(self, 0, 2);
        self.make(&mut Rng::with_seed(0), round_size).map(drop)
    }

    /// The boards of one input.
    pub fn make(&self, rng: &mut Rng, round_size: RoundSize) -> Result<Vec<Board>> {
        let capped = self.capped()?;
        let wanted = if self.has_many_boards() { round_size.boards(self, rng) } else { 1 };
        capped.make_boards(rng, round_size, capped.boards_that_fit(wanted))
    }

    fn make_boards(
        &self,
        rng: &mut Rng,
        round_size: RoundSize,
        count: usize,
    ) -> Result<Vec<Board>> {
        let format = self.shared_among(count).map_err(unkept)?;
        if round_size.phase == Phase::Repeated {
            return Ok(vec![format.make_board(rng, round_size, count)?; count]);
        }
        (0..count).map(|_| format.make_board(rng, round_size, count)).collect()
    }

    /// One of so many `boards`.
    fn make_board(&self, rng: &mut Rng, mut round_size: RoundSize, boards: usize) -> Result<Board> {
        let (mut broken, mut cells) = (Vec::new(), 0);
        let most_tries = round_size.worst_board.map_or(MOST_TRIES, |_| MOST_TRIES_OF_A_WORST_BOARD);
        for tries in 1..=most_tries {
            let wanted = WantedSize { size: round_size.size(self, rng, boards), round_size };
            match self.try_to_make(rng, wanted, &mut cells) {
                Ok(board) if self.allows(&board) => return Ok(board),
                Ok(board) => broken.extend(self.broken_by(&board).next()),
                Err(promise) => broken.push(promise),
            }
            if cells > MOST_CELLS_TRIED {
                break;
            }
            round_size = round_size.after_tries(tries);
        }
        broken.retain(|promise| promise.is_stated());
        let times_broken = broken.iter().counts_by(|promise| promise.line);
        let hardest = broken.into_iter().max_by_key(|promise| times_broken[&promise.line]);
        let hardest =
            hardest.context("no input could be made that keeps all of the format's promises")?;
        Err(unkept(hardest.clone()))
    }

    /// Adds the work that it took to `cells`.
    fn try_to_make(
        &self,
        rng: &mut Rng,
        wanted: WantedSize,
        cells: &mut usize,
    ) -> Result<Board, &Promise> {
        let (mut board, mut ranges) = (Board::empty(self), self.ranges());
        numbers::choose(self, rng, &mut ranges, wanted, &mut board)?;
        let quotas = ranges.of_counts();
        let free = ground::lay(self, rng, &quotas, wanted.round_size, &mut board);
        *cells += board.tiles.len() + board.numbers.iter().map(Vec::len).sum::<usize>();
        places::fill(self, rng, &quotas, &free, wanted, &mut board);
        values::fill(self, rng, &mut board);
        *cells += board.points.iter().map(Vec::len).sum::<usize>();
        Ok(board)
    }
}
