//! Takes floors, rows or columns out of a board.

use crate::format::{Amount, Board, Dimensions, Format, Point};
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

impl Format {
    /// A mark or a point that stood on a dropped line moves to the next one.
    ///
    /// `None` if the board cannot lose those lines.
    pub(super) fn without_lines(
        &self,
        board: &Board,
        dropped: &[Range<usize>; 3],
    ) -> Option<Board> {
        let sides = self.sides?;
        let removal = Removal::new(sides, board.size, dropped.clone(), self.border().is_some())?;
        let mut smaller = Board {
            size: removal.new,
            tiles: removal.kept(&board.tiles),
            values: removal.kept(&board.values),
            numbers: board.numbers.clone(),
            points: board.points.clone(),
        };
        self.put_back_marks(board, &removal, &mut smaller);
        self.drop_entries_on_lines(board, &removal, &mut smaller);
        for at in smaller.points.iter_mut().flatten() {
            *at = removal.moved(*at);
        }
        for axis in AXES {
            if let Amount::Number(id) = sides[axis]
                && !sides[..axis].contains(&sides[axis])
            {
                // A list may have an entry for each row.
                self.keep_entries(&mut smaller, id, |it| !removal.dropped[axis].contains(&it));
                smaller.numbers[id] = vec![removal.new.sides()[axis] as i64];
            }
        }
        Some(smaller)
    }

    /// Each mark that was dropped goes on or beside its old place. One on the border stays on it.
    fn put_back_marks(&self, board: &Board, removal: &Removal, smaller: &mut Board) {
        for from in board.cells_where(|tile| self.marks.has(tile)) {
            if !removal.drops(from) {
                continue;
            }
            let fits = |&to: &Point| {
                let is_alike = removal.new.is_on_edge(to) == removal.old.is_on_edge(from);
                !self.marks.has(smaller.tile(to)) && (is_alike || !removal.has_border)
            };
            let place = removal.moved(from);
            let beside = removal.new.neighbours(place).into_iter().flatten();
            if let Some(to) = chain([place], beside).find(fits) {
                smaller.set_tile(to, board.tile(from));
            }
        }
    }

    fn drop_entries_on_lines(&self, board: &Board, removal: &Removal, smaller: &mut Board) {
        for length in self.lengths() {
            let list = Amount::Number(length);
            if board.amount(list) > SHORT_LIST {
                let ids =
                    self.points.iter().positions(|name| name.list == Some(list)).collect_vec();
                let is_dropped =
                    |entry| ids.iter().any(|&id| removal.drops(board.points[id][entry]));
                self.keep_entries(smaller, length, |entry: usize| !is_dropped(entry));
            }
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
