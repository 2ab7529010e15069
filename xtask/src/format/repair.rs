//! Small repairs that make a board keep a promise, after it is made at random or cut.
//!
//! They may fail, so whoever uses the board checks it afterwards.

use super::{Board, Factor, Format, PLAIN, Point, Ranges, Rule, Tiles};
use std::collections::VecDeque;

/// Marks are never written over.
pub(super) fn tiles(format: &Format, board: &mut Board) {
    let tile_counts = format.tile_counts(board);
    for lone in format.pairs().flat_map(Tiles::iter).filter(|&it| tile_counts[usize::from(it)] == 1)
    {
        board.tiles.iter_mut().filter(|tile| **tile == lone).for_each(|tile| *tile = PLAIN);
    }
    ground(format, board);
    for rule in format.rules() {
        if let Some((cells, open)) = rule.cells_to_join(board) {
            join(format, board, &cells, &open);
        }
    }
    if let Some(grid) = &format.grid {
        for (value, &tile) in board.values.iter_mut().zip(&board.tiles) {
            *value = grid.range_of(tile).map_or(0, |it| (*value).clamp(*it.start(), *it.end()));
        }
    }
}

/// Puts an allowed tile under each point.
pub(super) fn ground(format: &Format, board: &mut Board) {
    for rule in format.rules() {
        let Rule::On(place, allowed) = rule else { continue };
        let ground = allowed.iter().min_by_key(|&tile| format.marks.has(tile)).unwrap_or(PLAIN);
        for at in place.cells(board) {
            if !allowed.has(board.tile(at)) && !format.marks.has(board.tile(at)) {
                board.set_tile(at, ground);
            }
        }
    }
}

/// Brings numbers back within the bounds that depend on the sides or on the tiles.
pub(super) fn numbers(format: &Format, board: &mut Board) -> Option<()> {
    let (mut ranges, tile_counts) = (Ranges::of(format), format.tile_counts(board));
    let (structural, free): (Vec<_>, Vec<_>) =
        (0..format.numbers.len()).partition(|&id| format.is_structural(id));
    if free.is_empty() {
        return Some(());
    }
    for id in structural {
        ranges.choose(Factor::Number(id), board.numbers[id][0]).ok()?;
    }
    for (id, tiles) in format.counted.iter().enumerate() {
        ranges.choose(Factor::Count(id), tiles.cells_in(&tile_counts) as i64).ok()?;
    }
    for id in free {
        let (least, most) = ranges.of_number(id).into_inner();
        board.numbers[id].iter_mut().for_each(|value| *value = (*value).clamp(least, most));
    }
    Some(())
}

/// Digs through few cells to join `cells` by `open` tiles, which keeps the detours.
fn join(format: &Format, board: &mut Board, cells: &[Point], open: &Tiles) {
    let (Some(&start), Some(ground)) =
        (cells.first(), open.iter().find(|&it| !format.marks.has(it)))
    else {
        return;
    };
    let can_dig = |at| !format.marks.has(board.tile(at)) && format.border_allows(board, at, ground);
    let mut came_from = ways_from(board, start, open, can_dig);
    for &cell in cells {
        // Taking each link as it is followed stops later walks where they meet this one.
        let mut at = cell;
        while let Some(before) = came_from[board.size.index(at)].take() {
            if !open.has(board.tile(at)) {
                board.set_tile(at, ground);
            }
            at = before;
        }
    }
}

/// For each cell that can be reached, the one before it. The start is its own.
///
/// A cell that is not `open` is entered only if it `can_dig`, and only when no open one is left.
fn ways_from(
    board: &Board,
    start: Point,
    open: &Tiles,
    can_dig: impl Fn(Point) -> bool,
) -> Vec<Option<Point>> {
    let mut came_from = vec![None; board.tiles.len()];
    came_from[board.size.index(start)] = Some(start);
    let (mut walked, mut dug) = (VecDeque::from([start]), VecDeque::new());
    while let Some(from) = walked.pop_front().or_else(|| dug.pop_front()) {
        for to in board.size.neighbours(from).into_iter().flatten() {
            let index = board.size.index(to);
            let is_open = open.has(board.tiles[index]);
            if came_from[index].is_none() && (is_open || can_dig(to)) {
                came_from[index] = Some(from);
                if is_open { &mut walked } else { &mut dug }.push_back(to);
            }
        }
    }
    came_from
}
