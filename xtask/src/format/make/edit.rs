//! Makes a board by changing a few tiles of another.

use crate::format::{Board, Format, repair};
use fastrand::Rng;
use itertools::Itertools;

/// A few changes usually leave the answer as rare as it was.
const MOST_CHANGES: usize = 4;

/// `None` if there are no tiles. The result may break a promise, or be no different.
pub fn edited(format: &Format, rng: &mut Rng, board: &Board) -> Option<Board> {
    let ground = format.marks.others().iter().collect_vec();
    if ground.is_empty() {
        return None;
    }
    let mut board = board.clone();
    for _ in 0..rng.usize(1..=MOST_CHANGES) {
        let [cell, other] = [(); 2].map(|()| rng.usize(..board.tiles.len()));
        // There must be just as many marks as before, so they only move.
        if format.marks.has(board.tiles[cell]) || rng.u8(0..4) == 0 {
            board.tiles.swap(cell, other);
        } else {
            let others = ground.iter().copied().filter(|&tile| tile != board.tiles[cell]);
            board.tiles[cell] = rng.choice(others.collect_vec()).unwrap_or(board.tiles[cell]);
        }
        if !board.values.is_empty() {
            board.values[cell] = board.values[other].saturating_add(rng.i64(-1..=1));
        }
    }
    repair::tiles(format, &mut board);
    repair::numbers(format, &mut board)?;
    Some(board)
}
