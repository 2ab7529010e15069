//! The ways to make one board smaller, the largest first.

use crate::format::{Amount, Board, Format, NumberId, PLAIN, Point, PointId, Rule, Tile};
use itertools::{Itertools, chain, iproduct};
use std::iter;
use std::ops::Range;

/// Up to this many cells, it is affordable to try changes that only pay in combination.
const SMALL_BOARD: usize = 100;

/// Up to this many, each tile or entry is tried by itself.
const FEW_ENOUGH: usize = 5000;

/// Whole rows are cleared in up to 8 bands, at levels 0 to 3. Blocks do the finer work.
const LEVELS_OF_BANDS: u32 = 4;

/// A board is cut into at most this many blocks to clear.
const MOST_BLOCKS: usize = 4 * FEW_ENOUGH;

/// Up to this level, a square board loses any band of rows with any band of columns.
const LAST_LEVEL_OF_ALL_PAIRS: u32 = 3;

/// A tile may become any of this many of the first kinds, which are usually the mildest.
const MILD_KINDS: Tile = 8;

#[derive(Clone)]
pub enum Cut {
    /// Removes these floors, rows and columns.
    Lines([Range<usize>; 3]),
    /// Removes entries from the lists of this length.
    Entries(NumberId, Range<usize>),
    /// Makes plain whatever is no mark and no part of a border.
    Clear {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// Everywhere.
    Replace {
        from: Tile,
        to: Tile,
    },
    Retile {
        at: Point,
        to: Tile,
    },
    /// Two cells trade tiles, which lets an exit move along its border.
    Swap(Point, Point),
    Move {
        point: PointId,
        entry: usize,
        to: Point,
    },
    /// Moves every point up and left by this much.
    Shift(Point),
    /// Takes `1 / share` of the way to 0, and at least 1, from these entries of a number.
    Lower {
        number: NumberId,
        entries: Range<usize>,
        share: i64,
    },
    /// The same for the values in these cells, on the way to the lowest of their range.
    LowerValues {
        cells: Range<usize>,
        share: i64,
    },
}

/// `whole` in 2 pieces at level 1, in 4 at level 2, and so on. After single items there are none.
pub fn pieces(whole: Range<usize>, level: u32) -> impl Iterator<Item = Range<usize>> + Clone {
    let is_past_singles = level > 0 && whole.len() <= 1 << (level - 1);
    let end = if is_past_singles { whole.start } else { whole.end };
    let size = whole.len().div_ceil(1 << level).max(1);
    (whole.start..end).step_by(size).map(move |first| first..end.min(first + size))
}

/// They are made as they are asked for, since a large board has millions.
pub(super) fn all<'a>(format: &'a Format, board: &'a Board) -> impl Iterator<Item = Cut> {
    let coarse = (0..usize::BITS).flat_map(|level| coarse_cuts(format, board, level));
    let blocks = (1..u32::BITS).flat_map(|level| block_cuts(format, board, level));
    chain!(coarse, blocks, iter::once_with(|| fine_cuts(format, board)).flatten())
}

/// Drops lines of the board, drops entries of lists, and clears bands of rows.
fn coarse_cuts(format: &Format, board: &Board, level: u32) -> impl Iterator<Item = Cut> {
    let entries = format.lengths().into_iter().flat_map(move |id| {
        let all = 0..board.amount(Amount::Number(id));
        pieces(all, level).map(move |entries| Cut::Entries(id, entries))
    });
    let mut bands = Vec::new();
    if level < LEVELS_OF_BANDS {
        for rows in pieces(0..board.size.last().row + 1, level) {
            bands.push(Cut::Clear { rows, cols: 0..board.size.cols });
        }
    }
    chain!(line_cuts(format, board, level), entries, those_that_clear(format, board, bands))
}

/// Clears rectangles of the grid.
fn block_cuts(format: &Format, board: &Board, level: u32) -> impl Iterator<Item = Cut> {
    let (rows, cols) = (board.size.last().row + 1, board.size.cols);
    // A side that is down to single lines stays there while the other goes on.
    let [down, across] = [rows, cols].map(|side| level.min(side.next_power_of_two().ilog2()));
    let is_finer_than_before = level == down.max(across);
    let mut blocks = Vec::new();
    if !board.tiles.is_empty() && is_finer_than_before && 1 << (down + across) <= MOST_BLOCKS {
        for (rows, cols) in iproduct!(pieces(0..rows, down), pieces(0..cols, across)) {
            blocks.push(Cut::Clear { rows, cols });
        }
    }
    those_that_clear(format, board, blocks)
}

/// Changes single tiles, points and numbers.
fn fine_cuts(format: &Format, board: &Board) -> Vec<Cut> {
    [tile_cuts(format, board), moves(format, board), lowerings(format, board), value_cuts(board)]
        .concat()
}

fn line_cuts(format: &Format, board: &Board, level: u32) -> Box<dyn Iterator<Item = Cut>> {
    let Some(sides) = format.sides else { return Box::new(iter::empty()) };
    let [floors, rows, cols] = [0, 1, 2].map(|axis| {
        let length = board.size.sides()[axis];
        let border = usize::from(axis > 0 && format.border().is_some());
        let droppable = match sides[axis] {
            Amount::Fixed(_) => 0..0,
            Amount::Number(_) => border..length - border,
        };
        // With no grid, one line is as good as another, and there may be billions.
        let is_vast = format.grid.is_none() && length > FEW_ENOUGH;
        let first = pieces(droppable, level).take(if is_vast { 1 } else { usize::MAX });
        let last = first.clone().next().filter(|_| is_vast).map(|it| length - it.len()..length);
        chain(last, first).filter(move |piece| piece.len() < length)
    });
    let of_floors = floors.map(|floors| Cut::Lines([floors, 0..0, 0..0]));
    let of_rows = rows.clone().map(|rows| Cut::Lines([0..0, rows, 0..0]));
    let of_cols = cols.clone().map(|cols| Cut::Lines([0..0, 0..0, cols]));
    let both = |(rows, cols)| Cut::Lines([0..0, rows, cols]);

    let one_way = chain(of_floors, of_rows.interleave(of_cols));
    let is_small = board.size.rows.saturating_mul(board.size.cols) <= SMALL_BOARD;
    let are_tied = are_tied(format, sides[1], sides[2]);
    if is_small || are_tied && level <= LAST_LEVEL_OF_ALL_PAIRS {
        Box::new(chain(one_way, iproduct!(rows, cols).map(both)))
    } else if are_tied {
        Box::new(chain(one_way, rows.zip(cols).map(both)))
    } else {
        Box::new(one_way)
    }
}

/// Whether each side holds the other up, as with `H = W`, so that they can only shrink together.
fn are_tied(format: &Format, rows: Amount, cols: Amount) -> bool {
    let is_held_up = |low: Amount, high: Amount| {
        format.rules().any(|rule| {
            matches!(rule, Rule::AtMost(it) if it.low.contains(&low.into()) && it.high.contains(&high.into()))
        })
    };
    rows == cols || is_held_up(rows, cols) && is_held_up(cols, rows)
}

fn those_that_clear(format: &Format, board: &Board, cuts: Vec<Cut>) -> impl Iterator<Item = Cut> {
    cuts.into_iter().filter(|cut| clearable(format, cut, board).next().is_some())
}

/// The cells that a [`Cut::Clear`] would change.
pub(super) fn clearable(format: &Format, cut: &Cut, board: &Board) -> impl Iterator<Item = Point> {
    let last = board.size.last();
    let (rows, cols) = match cut {
        Cut::Clear { rows, cols } if !board.tiles.is_empty() => {
            (rows.start..rows.end.min(last.row + 1), cols.start..cols.end.min(last.col + 1))
        }
        _ => (0..0, 0..0),
    };
    iproduct!(rows, cols).map(|(row, col)| Point { row, col }).filter(|&at| {
        board.tile(at) != PLAIN
            && !format.marks.has(board.tile(at))
            && format.border_allows(board, at, PLAIN)
    })
}

/// Gives a milder tile to all the cells of one kind, and on a small board to single cells.
fn tile_cuts(format: &Format, board: &Board) -> Vec<Cut> {
    let milder = |tile: Tile| chain!(0..tile.min(MILD_KINDS), [tile / 2, tile - 1]).unique();
    let mut cuts = Vec::new();
    for from in board.tiles.iter().copied().filter(|&tile| tile != PLAIN).sorted().dedup() {
        cuts.extend(milder(from).map(|to| Cut::Replace { from, to }));
    }
    if board.tiles.len() <= SMALL_BOARD {
        for at in board.cells_where(|tile| tile != PLAIN) {
            let others = milder(board.tile(at)).filter(|&to| !format.marks.has(to));
            cuts.extend(others.map(|to| Cut::Retile { at, to }));
        }
    }
    cuts
}

/// Moves points and marks towards the top left.
fn moves(format: &Format, board: &Board) -> Vec<Cut> {
    let points = board.points.concat();
    let top = points.iter().map(|at| at.row).min().unwrap_or(0);
    let left = points.iter().map(|at| at.col).min().unwrap_or(0);
    let shifts = |gap: usize| [gap, gap / 2, gap.min(1), 0];
    let mut cuts = Vec::new();
    for (row, col) in iproduct!(shifts(top), shifts(left)).unique() {
        cuts.push(Cut::Shift(Point { row, col }));
    }
    if board.size.cells() <= SMALL_BOARD {
        for from in board.cells_where(|tile| format.marks.has(tile)) {
            cuts.extend(nearer_cells(board, from).into_iter().map(|to| Cut::Swap(from, to)));
        }
    }
    for (point, entries) in board.points.iter().enumerate() {
        for (entry, &from) in entries.iter().enumerate().take(SMALL_BOARD) {
            let targets = nearer_cells(board, from).into_iter();
            cuts.extend(targets.map(|to| Cut::Move { point, entry, to }));
        }
    }
    cuts
}

/// Lowers each number that is no side or length: a whole list at once, and then each entry.
fn lowerings(format: &Format, board: &Board) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for number in (0..format.numbers.len()).filter(|&id| !format.is_structural(id)) {
        let count = board.numbers[number].len();
        let whole_list = (count > 1).then_some(0..count);
        let singles = (0..count.min(FEW_ENOUGH)).map(|entry| entry..entry + 1);
        for (entries, share) in
            iproduct!(chain!(whole_list, singles), shares(&board.numbers[number]))
        {
            cuts.push(Cut::Lower { number, entries, share });
        }
    }
    cuts
}

/// Lowers the values of a wide range: all at once, in ever smaller runs, and at last one by one.
fn value_cuts(board: &Board) -> Vec<Cut> {
    let (all, mut cuts) = (0..board.values.len(), Vec::new());
    let shares = shares(&board.values);
    for cells in (0..=FEW_ENOUGH.ilog2()).flat_map(|level| pieces(all.clone(), level)) {
        let count = if cells == all || cells.len() == 1 { shares.len() } else { 1 };
        cuts.extend(
            shares[..count].iter().map(|&share| Cut::LowerValues { cells: cells.clone(), share }),
        );
    }
    cuts
}

/// A number is lowered all the way, by a half, by an eighth, by a 64th and so on, and at last by 1.
fn shares(numbers: &[i64]) -> Vec<i64> {
    let largest = numbers.iter().map(|number| number.saturating_abs()).max().unwrap_or(0);
    let eighths = iter::successors(Some(8), |share: &i64| share.checked_mul(8));
    chain!([1, 2], eighths.take_while(|&share| share < largest), [i64::MAX]).collect()
}

/// Cells nearer to the top left than `from`: all of them on a small board, and a few on a large one.
fn nearer_cells(board: &Board, from: Point) -> Vec<Point> {
    if board.size.cells() <= SMALL_BOARD {
        return board.size.points().take_while(|&to| to != from).collect();
    }
    let less = |at: usize| [0, at / 2, at.saturating_sub(1), at];
    let cells = iproduct!(less(from.row), less(from.col));
    cells.map(|(row, col)| Point { row, col }).unique().collect()
}
