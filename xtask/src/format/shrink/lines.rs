//! Takes floors, rows or columns out of a board, and entries out of its lists.

use crate::format::{Amount, Board, Dimensions, Format, NumberId, Point};
use itertools::{Itertools, chain, iproduct};
use std::ops::Range;

/// In a longer list, a point on a line that is cut goes with it. In a shorter one it moves over.
const SHORT_LIST: usize = 8;

/// Floors, rows and columns, as places in [`Dimensions::sides`].
const AXES: [usize; 3] = [0, 1, 2];

/// Lines that go from one board.
struct Removal {
    /// Those along each axis.
    dropped: [Range<usize>; 3],
    old: Dimensions,
    new: Dimensions,
    has_border: bool,
}

/// A mark or a point that stood on a dropped line moves to the next one.
///
/// `None` if the board cannot lose those lines.
pub(super) fn without_lines(
    format: &Format,
    board: &Board,
    dropped: &[Range<usize>; 3],
) -> Option<Board> {
    let sides = format.sides?;
    let removal = Removal::new(sides, board.size, dropped.clone(), format.border().is_some())?;
    let mut smaller = Board {
        size: removal.new,
        tiles: removal.kept(&board.tiles),
        values: removal.kept(&board.values),
        numbers: board.numbers.clone(),
        points: board.points.clone(),
    };
    put_back_marks(format, board, &removal, &mut smaller);
    drop_entries_on_lines(format, board, &removal, &mut smaller);
    for at in smaller.points.iter_mut().flatten() {
        *at = removal.moved(*at);
    }
    for axis in AXES {
        if let Amount::Number(id) = sides[axis]
            && !sides[..axis].contains(&sides[axis])
        {
            // A list may have an entry for each row.
            keep_entries(format, &mut smaller, id, |it| !removal.dropped[axis].contains(&it));
            smaller.numbers[id] = vec![removal.new.sides()[axis] as i64];
        }
    }
    Some(smaller)
}

/// Drops the other entries from each list whose length is the number `length`.
pub(super) fn keep_entries(
    format: &Format,
    board: &mut Board,
    length: NumberId,
    is_kept: impl Fn(usize) -> bool,
) {
    fn keep<T: Copy>(values: &mut Vec<T>, kept: &[usize]) {
        *values = kept.iter().map(|&entry| values[entry]).collect();
    }
    let list = Some(Amount::Number(length));
    if !chain(&format.numbers, &format.points).any(|name| name.list == list) {
        return;
    }
    let kept =
        (0..board.amount(Amount::Number(length))).filter(|&entry| is_kept(entry)).collect_vec();
    for id in format.numbers.iter().positions(|name| name.list == list) {
        keep(&mut board.numbers[id], &kept);
    }
    for id in format.points.iter().positions(|name| name.list == list) {
        keep(&mut board.points[id], &kept);
    }
    board.numbers[length] = vec![kept.len() as i64];
}

/// Each mark that was dropped goes on or beside its old place. One on the border stays on it.
fn put_back_marks(format: &Format, board: &Board, removal: &Removal, smaller: &mut Board) {
    for from in board.cells_where(|tile| format.marks.has(tile)) {
        if !removal.drops(from) {
            continue;
        }
        let fits = |&to: &Point| {
            let is_alike = removal.new.is_on_edge(to) == removal.old.is_on_edge(from);
            !format.marks.has(smaller.tile(to)) && (is_alike || !removal.has_border)
        };
        let place = removal.moved(from);
        let beside = removal.new.neighbours(place).into_iter().flatten();
        if let Some(to) = chain([place], beside).find(fits) {
            smaller.set_tile(to, board.tile(from));
        }
    }
}

fn drop_entries_on_lines(format: &Format, board: &Board, removal: &Removal, smaller: &mut Board) {
    for length in format.lengths() {
        let list = Amount::Number(length);
        if board.amount(list) > SHORT_LIST {
            let ids = format.points.iter().positions(|name| name.list == Some(list)).collect_vec();
            let is_dropped = |entry| ids.iter().any(|&id| removal.drops(board.points[id][entry]));
            keep_entries(format, smaller, length, |entry: usize| !is_dropped(entry));
        }
    }
}

impl Removal {
    fn new(
        sides: [Amount; 3],
        old: Dimensions,
        mut dropped: [Range<usize>; 3],
        has_border: bool,
    ) -> Option<Removal> {
        // Two sides that one number gives must shrink alike.
        let tied = iproduct!(AXES, AXES).filter(|&(axis, other)| sides[axis] == sides[other]);
        for (axis, other) in tied.clone() {
            if dropped[axis].is_empty() {
                dropped[axis] = dropped[other].clone();
            }
        }
        let left = AXES.map(|axis| old.sides()[axis].saturating_sub(dropped[axis].len()));
        for (axis, other) in tied {
            let is_on_board = dropped[axis].end <= old.sides()[axis] && left[axis] > 0;
            let may_change = dropped[axis].is_empty() || matches!(sides[axis], Amount::Number(_));
            if !is_on_board || !may_change || left[axis] != left[other] {
                return None;
            }
        }
        Some(Removal { dropped, old, new: Dimensions::from_sides(left), has_border })
    }

    /// The floor, the row on that floor, and the column.
    fn coordinates(&self, at: Point) -> [usize; 3] {
        [at.row / self.old.rows, at.row % self.old.rows, at.col]
    }

    fn drops(&self, at: Point) -> bool {
        self.dropped.iter().zip(self.coordinates(at)).any(|(lines, line)| lines.contains(&line))
    }

    /// Where a cell of the old board is on the new one.
    fn moved(&self, at: Point) -> Point {
        let [floor, row, col] = AXES.map(|axis| {
            let (line, dropped) = (self.coordinates(at)[axis], &self.dropped[axis]);
            let dropped_before = line.clamp(dropped.start, dropped.end) - dropped.start;
            let stays_inside = self.has_border && axis > 0 && line + 1 < self.old.sides()[axis];
            let last = self.new.sides()[axis].saturating_sub(1 + usize::from(stays_inside));
            (line - dropped_before).min(last)
        });
        Point { row: floor * self.new.rows + row, col }
    }

    /// Of a value for each cell, those that are left.
    fn kept<T: Copy>(&self, cells: &[T]) -> Vec<T> {
        let [floors, rows, cols] = &self.dropped;
        let mut kept = Vec::new();
        for (row, cells) in cells.chunks(self.old.cols).enumerate() {
            if !floors.contains(&(row / self.old.rows)) && !rows.contains(&(row % self.old.rows)) {
                kept.extend_from_slice(&cells[..cols.start]);
                kept.extend_from_slice(&cells[cols.end..]);
            }
        }
        kept
    }
}
