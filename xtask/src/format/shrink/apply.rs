//! Makes one cut in one board.

use super::cuts::{self, Cut};
use super::lines;
use crate::format::{Board, Format, PLAIN, Point};
use itertools::Itertools;

/// `None` if the cut does not fit, as when it was chosen for a larger board. Nothing changes then.
pub(super) fn cut(format: &Format, cut: &Cut, board: &mut Board) -> Option<()> {
    let last = board.size.last();
    let on_board = |at: Point| (at.row <= last.row && at.col <= last.col).then_some(at);
    match *cut {
        Cut::Lines(ref lines) => *board = lines::without_lines(format, board, lines)?,
        Cut::Entries(length, ref entries) => {
            lines::keep_entries(format, board, length, |it| !entries.contains(&it))
        }
        Cut::Clear { .. } => {
            for at in cuts::clearable(format, cut, board).collect_vec() {
                board.set_tile(at, PLAIN);
            }
        }
        Cut::Replace { from, to } => {
            for at in board.cells_where(|tile| tile == from) {
                board.set_tile(at, to);
            }
        }
        Cut::Retile { at, to } => board.set_tile(on_board(at)?, to),
        Cut::Swap(from, to) => {
            board.tiles.swap(board.size.index(on_board(from)?), board.size.index(on_board(to)?))
        }
        Cut::Move { point, entry, to } => *board.points[point].get_mut(entry)? = on_board(to)?,
        Cut::Shift(by) => {
            for at in board.points.iter_mut().flatten() {
                *at = Point {
                    row: at.row.saturating_sub(by.row),
                    col: at.col.saturating_sub(by.col),
                };
            }
        }
        Cut::Lower { number, ref entries, share } => {
            for value in board.numbers[number].get_mut(entries.clone())? {
                *value -= if *value / share == 0 { value.signum() } else { *value / share };
            }
        }
        Cut::LowerValues { ref cells, share } => {
            let grid = format.grid.as_ref()?;
            for (value, &tile) in
                board.values.get_mut(cells.clone())?.iter_mut().zip(&board.tiles[cells.clone()])
            {
                let above = grid.range_of(tile).map_or(0, |range| value.abs_diff(*range.start()));
                *value = value.saturating_sub_unsigned((above / share as u64).max(above.min(1)));
            }
        }
    }
    Some(())
}
