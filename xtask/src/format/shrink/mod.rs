//! Shrinks a failing input, by trying one of the `cuts` after another. `apply` makes a cut.

mod apply;
mod cuts;
mod lines;

use super::{Board, Format, PLAIN, cells_in, check, repair};
use anyhow::Result;
use cuts::{Cut, pieces};
use itertools::chain;
use std::ops::Range;

enum Change {
    DropBoards(Range<usize>),
    /// State that one board leaves for the next survives only if both are cut alike.
    Cut {
        boards: Range<usize>,
        cut: Cut,
    },
}

/// What shrinking reduces, the most important first. Every step must lower it, so shrinking ends.
#[derive(Default, PartialEq, PartialOrd)]
struct Complexity {
    boards: usize,
    cells: usize,
    entries: usize,
    odd_tiles: usize,
    /// Their places in the grid's list, added up.
    tile_kinds: usize,
    numbers: u128,
    /// Of points and marks, from the top left.
    distances: u128,
}

/// Shrinks `boards` in place. `still_fails` is asked only about inputs that keep the promises.
///
/// Returns whether it went on until nothing more could go, and was not stopped by `is_time_up`.
pub fn boards(
    format: &Format,
    boards: &mut Vec<Board>,
    is_time_up: impl Fn() -> bool,
    mut still_fails: impl FnMut(&[Board]) -> Result<bool>,
) -> Result<bool> {
    let mut complexity = complexity_of(format, boards);
    // A pass goes through the changes in order, and keeps its place when one of them is taken.
    let (mut place, mut size_at_start, mut has_pass_gained) = (0, complexity.size(), false);
    loop {
        let mut smaller = None;
        for change in changes(format, boards).skip(place) {
            if is_time_up() {
                return Ok(false);
            }
            let changed = changed(format, boards, &change);
            if let Some(simpler) = changed.filter(|it| complexity_of(format, it) < complexity)
                && check::allows_input(format, &simpler)
                && still_fails(&simpler)?
            {
                smaller = Some(simpler);
                break;
            }
            place += 1;
        }
        let Some(smaller) = smaller else {
            if !has_pass_gained {
                return Ok(true);
            }
            (place, size_at_start, has_pass_gained) = (0, complexity.size(), false);
            continue;
        };
        complexity = complexity_of(format, &smaller);
        *boards = smaller;
        has_pass_gained = true;
        // The large cuts come first, and deserve another try once a quarter has gone.
        if complexity.size() < size_at_start - size_at_start / 4 {
            (place, size_at_start) = (0, complexity.size());
        }
    }
}

fn changes<'a>(format: &'a Format, boards: &'a [Board]) -> impl Iterator<Item = Change> {
    let count = boards.len();
    let drops = (1..usize::BITS).flat_map(move |level| pieces(0..count, level));
    let alone = (0..count).map(|board| board..board + 1);
    let groups = chain!((count > 1).then_some(0..count), alone);
    let cuts = groups.flat_map(move |group| {
        let cuts = cuts::all(format, &boards[group.end - 1]);
        cuts.map(move |cut| Change::Cut { boards: group.clone(), cut })
    });
    drops.map(Change::DropBoards).chain(cuts)
}

fn changed(format: &Format, boards: &[Board], change: &Change) -> Option<Vec<Board>> {
    let mut boards = boards.to_vec();
    match change {
        Change::DropBoards(dropped) => drop(boards.drain(dropped.clone())),
        Change::Cut { boards: group, cut } => {
            for board in &mut boards[group.clone()] {
                if apply::cut(format, cut, board).is_some() {
                    repair::tiles(format, board);
                    repair::numbers(format, board)?;
                }
            }
        }
    }
    format.recount(&mut boards);
    Some(boards)
}

fn complexity_of(format: &Format, boards: &[Board]) -> Complexity {
    let mut complexity =
        Complexity { boards: boards.len(), cells: cells_in(boards), ..Complexity::default() };
    for board in boards {
        complexity.entries +=
            format.lengths().iter().map(|&id| board.numbers[id][0] as usize).sum::<usize>();
        for (index, &tile) in board.tiles.iter().enumerate().filter(|it| *it.1 != PLAIN) {
            complexity.odd_tiles += 1;
            complexity.tile_kinds += usize::from(tile);
            complexity.distances += if format.marks.has(tile) { index as u128 } else { 0 };
        }
        complexity.numbers +=
            board.numbers.iter().flatten().map(|it| u128::from(it.unsigned_abs())).sum::<u128>();
        for (value, &tile) in board.values.iter().zip(&board.tiles) {
            let range = format.grid.as_ref().and_then(|grid| grid.range_of(tile));
            complexity.numbers +=
                range.map_or(0, |range| u128::from(value.abs_diff(*range.start())));
        }
        for at in board.points.iter().flatten() {
            let index = at.row as u128 * board.size.cols as u128 + at.col as u128;
            complexity.distances = complexity.distances.saturating_add(index);
        }
    }
    complexity
}

impl Complexity {
    fn size(&self) -> usize {
        self.cells.saturating_add(self.entries)
    }
}
