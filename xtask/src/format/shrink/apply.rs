//! Makes one cut in one case.

use super::cuts::Cut;
use crate::format::promise::Place;
use crate::format::{Amount, Case, Dimensions, Format, NumberId, PLAIN, Point};
use itertools::{Itertools, iproduct};
use std::ops::Range;

/// In a longer list, a point on a line that is cut goes with it. In a shorter one it moves over.
const SHORT_LIST: usize = 8;

impl Format {
    /// `None` if the cut does not fit, as when it was chosen for a larger case. Nothing changes then.
    pub(super) fn apply(&self, cut: &Cut, case: &mut Case) -> Option<()> {
        let last = case.size.last();
        let on_board = |at: Point| (at.row <= last.row && at.col <= last.col).then_some(at);
        match *cut {
            Cut::Lines(ref lines) => *case = self.without_lines(case, lines)?,
            Cut::Entries(length, ref entries) => {
                self.keep_entries(case, length, |it| !entries.contains(&it))
            }
            Cut::Clear { .. } => {
                let cells = self.clearable(cut, case).collect_vec();
                cells.into_iter().for_each(|at| case.set_tile(at, PLAIN));
            }
            Cut::Replace { from, to } => {
                case.tiles.iter_mut().filter(|it| **it == from).for_each(|it| *it = to)
            }
            Cut::Retile { at, to } => case.set_tile(on_board(at)?, to),
            Cut::Swap(from, to) => {
                case.tiles.swap(case.size.index(on_board(from)?), case.size.index(on_board(to)?))
            }
            Cut::Move { point, entry, to } => *case.points[point].get_mut(entry)? = on_board(to)?,
            Cut::Shift(by) => {
                for at in case.points.iter_mut().flatten() {
                    *at = Point {
                        row: at.row.saturating_sub(by.row),
                        col: at.col.saturating_sub(by.col),
                    };
                }
            }
            Cut::Lower { number, ref entries, share } => {
                for value in case.numbers[number].get_mut(entries.clone())? {
                    *value -= if *value / share == 0 { value.signum() } else { *value / share };
                }
            }
        }
        Some(())
    }

    /// Of the lists whose length is the number `length`.
    pub(in crate::format) fn keep_entries(
        &self,
        case: &mut Case,
        length: NumberId,
        is_kept: impl Fn(usize) -> bool,
    ) {
        fn keep<T: Copy>(values: &mut Vec<T>, kept: &[usize]) {
            *values = kept.iter().map(|&entry| values[entry]).collect();
        }
        let list = Some(Amount::Number(length));
        if !self.numbers.iter().chain(&self.points).any(|name| name.list == list) {
            return;
        }
        let kept =
            (0..case.amount(Amount::Number(length))).filter(|&entry| is_kept(entry)).collect_vec();
        self.numbers
            .iter()
            .positions(|it| it.list == list)
            .for_each(|id| keep(&mut case.numbers[id], &kept));
        self.points
            .iter()
            .positions(|it| it.list == list)
            .for_each(|id| keep(&mut case.points[id], &kept));
        case.numbers[length] = vec![kept.len() as i64];
    }

    /// The same case with only its first two rows, if its board has no grid.
    pub fn narrowed_to_two_rows(&self, case: &Case) -> Option<Case> {
        let rows = (self.grid.is_none() && case.size.rows > 2).then_some(2..case.size.rows)?;
        self.without_lines(case, &[0..0, rows, 0..0])
    }

    /// A mark or a point that stood on a dropped line moves to the next one.
    fn without_lines(&self, case: &Case, dropped: &[Range<usize>; 3]) -> Option<Case> {
        let (sides, old) = (self.sides?, case.size);
        let mut dropped = dropped.clone();
        for (axis, other) in
            iproduct!(0..3, 0..3).filter(|&(axis, other)| sides[axis] == sides[other])
        {
            if dropped[axis].is_empty() {
                dropped[axis] = dropped[other].clone();
            }
        }
        let left = [0, 1, 2].map(|axis| old.sides()[axis].saturating_sub(dropped[axis].len()));
        let fits = |axis: usize| {
            (dropped[axis].end <= old.sides()[axis] && left[axis] > 0)
                && (dropped[axis].is_empty() || matches!(sides[axis], Amount::Number(_)))
                && (0..3).all(|other| sides[other] != sides[axis] || left[other] == left[axis])
        };
        (0..3).all(fits).then_some(())?;

        let size = Dimensions::from_sides(left);
        let coordinates = |at: Point| [at.row / old.rows, at.row % old.rows, at.col];
        let is_dropped =
            |at: Point| (0..3).any(|axis| dropped[axis].contains(&coordinates(at)[axis]));
        let has_border = self.border().is_some();
        let moved = |at: Point| {
            let [floor, row, col] = [0, 1, 2].map(|axis| {
                let (at, Range { start, end }) = (coordinates(at)[axis], dropped[axis].clone());
                let stays_inside = has_border && axis > 0 && at + 1 < old.sides()[axis];
                (at - (at.clamp(start, end) - start))
                    .min(left[axis].saturating_sub(1 + usize::from(stays_inside)))
            });
            Point { row: floor * size.rows + row, col }
        };

        let mut smaller = Case {
            size,
            tiles: Vec::new(),
            numbers: case.numbers.clone(),
            points: case.points.clone(),
        };
        for (row, tiles) in case.tiles.chunks(old.cols).enumerate() {
            if !dropped[0].contains(&(row / old.rows)) && !dropped[1].contains(&(row % old.rows)) {
                smaller
                    .tiles
                    .extend([&tiles[..dropped[2].start], &tiles[dropped[2].end..]].concat());
            }
        }
        for from in
            Place::Tiles(self.marks.clone()).cells(case).into_iter().filter(|&at| is_dropped(at))
        {
            let mut near =
                [Some(moved(from))].into_iter().chain(size.neighbours(moved(from))).flatten();
            let is_alike = |to: Point| !has_border || size.is_on_edge(to) == old.is_on_edge(from);
            if let Some(to) = near.find(|&to| !self.marks.has(smaller.tile(to)) && is_alike(to)) {
                smaller.set_tile(to, case.tile(from));
            }
        }
        for length in
            self.lengths().into_iter().filter(|&id| case.amount(Amount::Number(id)) > SHORT_LIST)
        {
            let own = self
                .points
                .iter()
                .positions(|it| it.list == Some(Amount::Number(length)))
                .collect_vec();
            self.keep_entries(&mut smaller, length, |entry| {
                !own.iter().any(|&id| is_dropped(case.points[id][entry]))
            });
        }
        smaller.points.iter_mut().flatten().for_each(|at| *at = moved(*at));
        for axis in (0..3).unique_by(|&axis| sides.iter().position(|side| *side == sides[axis])) {
            if let Amount::Number(id) = sides[axis] {
                // A list may have an entry for each row.
                self.keep_entries(&mut smaller, id, |entry| !dropped[axis].contains(&entry));
                smaller.numbers[id] = vec![left[axis] as i64];
            }
        }
        Some(smaller)
    }
}
