//! Makes random boards, and tries again until each keeps the promises.

use super::caps::{self, MOST_CELLS, unkept};
use super::rounds::{Phase, RoundSize, WantedSize};
use super::{ground, numbers, places, values};
use crate::format::{Board, Format, Promise, Ranges, check};
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;

/// A board is given up after this many tries, or this many cells in all.
const MOST_TRIES: usize = 400;
const MOST_CELLS_TRIED: usize = 6 * MOST_CELLS;

/// A worst board has little left to chance, so more tries would break the same promise.
const MOST_TRIES_OF_A_WORST_BOARD: usize = 3;

/// Refuses a format that no input of a size that we make can satisfy.
pub fn check_can_be_made(format: &Format) -> Result<()> {
    let round_size = RoundSize::of_round(format, 0, 2);
    boards(format, &mut Rng::with_seed(0), round_size).map(drop)
}

/// The boards of one input.
pub fn boards(format: &Format, rng: &mut Rng, round_size: RoundSize) -> Result<Vec<Board>> {
    let capped = caps::capped(format)?;
    let wanted = if format.has_many_boards() { round_size.boards(format, rng) } else { 1 };
    so_many(&capped, rng, round_size, caps::boards_that_fit(&capped, wanted))
}

pub fn so_many(
    format: &Format,
    rng: &mut Rng,
    round_size: RoundSize,
    count: usize,
) -> Result<Vec<Board>> {
    let format = caps::shared_among(format, count).map_err(unkept)?;
    if round_size.phase == Phase::Repeated {
        return Ok(vec![one_board(&format, rng, round_size, count)?; count]);
    }
    (0..count).map(|_| one_board(&format, rng, round_size, count)).collect()
}

/// One of so many `boards`.
fn one_board(
    format: &Format,
    rng: &mut Rng,
    mut round_size: RoundSize,
    boards: usize,
) -> Result<Board> {
    let (mut broken, mut cells) = (Vec::new(), 0);
    let most_tries = round_size.worst_board.map_or(MOST_TRIES, |_| MOST_TRIES_OF_A_WORST_BOARD);
    for tries in 1..=most_tries {
        let wanted = WantedSize { size: round_size.size(format, rng, boards), round_size };
        match try_to_make(format, rng, wanted, &mut cells) {
            Ok(board) if check::allows(format, &board) => return Ok(board),
            Ok(board) => broken.extend(check::broken_by(format, &board).next()),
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
fn try_to_make<'a>(
    format: &'a Format,
    rng: &mut Rng,
    wanted: WantedSize,
    cells: &mut usize,
) -> Result<Board, &'a Promise> {
    let (mut board, mut ranges) = (format.empty_board(), Ranges::of(format));
    numbers::choose(format, rng, &mut ranges, wanted, &mut board)?;
    let quotas = ranges.of_counts();
    let free = ground::lay(format, rng, &quotas, wanted.round_size, &mut board);
    *cells += board.tiles.len() + board.numbers.iter().map(Vec::len).sum::<usize>();
    places::fill(format, rng, &quotas, &free, wanted, &mut board);
    values::fill(format, rng, &mut board);
    *cells += board.points.iter().map(Vec::len).sum::<usize>();
    Ok(board)
}
