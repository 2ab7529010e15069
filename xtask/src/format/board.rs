//! One board of an input, with its numbers and points. A statement calls it one of the input's cases.

use super::layout::{Amount, Tile};
use fastrand::Rng;
use itertools::Itertools;

/// From 0. A board's floors lie one under another, so the rows count on from floor to floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: usize,
    pub col: usize,
}

/// Rows down and columns right.
pub type Offset = (isize, isize);

pub const AROUND: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dimensions {
    pub floors: usize,
    /// Of one floor.
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// 1×1×1 if the format has no sides.
    pub size: Dimensions,
    /// Row by row. Empty if the format has no grid.
    pub tiles: Vec<Tile>,
    /// Row by row, the number in each cell whose tile is a wide range, and 0 in the others.
    /// Empty if the format has no such tile.
    pub values: Vec<i64>,
    /// For each of the format's names, its value, or a value for each entry of its list.
    pub numbers: Vec<Vec<i64>>,
    pub points: Vec<Vec<Point>>,
}

/// Of all the boards together.
pub fn cells_in(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.size.cells()).fold(0, usize::saturating_add)
}

impl Point {
    /// Such as "(2, 1)", with the top row and the left column called `origin`.
    pub fn counted_from(self, origin: usize) -> String {
        format!("({}, {})", self.row + origin, self.col + origin)
    }
}

impl Dimensions {
    pub fn flat(rows: usize, cols: usize) -> Dimensions {
        Dimensions { floors: 1, rows, cols }
    }

    pub(super) fn from_sides([floors, rows, cols]: [usize; 3]) -> Dimensions {
        Dimensions { floors, rows, cols }
    }

    pub(super) fn sides(self) -> [usize; 3] {
        [self.floors, self.rows, self.cols]
    }

    pub fn cells(self) -> usize {
        self.floors.saturating_mul(self.rows).saturating_mul(self.cols)
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.cells()).map(move |index| self.point(index))
    }

    pub fn point(self, index: usize) -> Point {
        Point { row: index / self.cols, col: index % self.cols }
    }

    pub(super) fn random_point(self, rng: &mut Rng) -> Point {
        Point { row: rng.usize(..self.floors * self.rows), col: rng.usize(..self.cols) }
    }

    pub fn index(self, at: Point) -> usize {
        at.row * self.cols + at.col
    }

    pub fn last(self) -> Point {
        Point { row: self.floors * self.rows - 1, col: self.cols - 1 }
    }

    /// Where a cell of a smaller board is, when that lies in the middle of this one.
    pub(super) fn point_of_inner(self, inner: Dimensions, at: Point) -> Point {
        let (floor, margin) = (at.row / inner.rows, (self.cols - inner.cols) / 2);
        Point { row: floor * self.rows + margin + at.row % inner.rows, col: margin + at.col }
    }

    /// On the edge of its floor.
    pub fn is_on_edge(self, at: Point) -> bool {
        let row = at.row % self.rows;
        row == 0 || row == self.rows - 1 || at.col == 0 || at.col == self.cols - 1
    }

    pub(super) fn edge(self) -> impl Iterator<Item = Point> {
        (0..self.floors * self.rows).flat_map(move |row| {
            let is_whole = [0, self.rows - 1].contains(&(row % self.rows));
            let step = if is_whole { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(step).map(move |col| Point { row, col })
        })
    }

    /// `None` off the floor that `from` is on.
    pub fn offset(self, from: Point, (down, right): Offset) -> Option<Point> {
        let top = from.row - from.row % self.rows;
        let (row, col) =
            ((from.row - top).wrapping_add_signed(down), from.col.wrapping_add_signed(right));
        if row < self.rows && col < self.cols { Some(Point { row: top + row, col }) } else { None }
    }

    /// Those up, down, left and right, and on the floors above and below.
    pub(super) fn neighbours(self, from: Point) -> [Option<Point>; 6] {
        let on_floor = |row| (row < self.floors * self.rows).then_some(Point { row, ..from });
        let step = |way: usize| self.offset(from, AROUND[way]);
        let (above, below) = (from.row.wrapping_sub(self.rows), from.row + self.rows);
        [step(0), step(1), step(2), step(3), on_floor(above), on_floor(below)]
    }
}

impl Board {
    /// How far from 0 each of its numbers and values is.
    pub fn magnitudes(&self) -> impl Iterator<Item = u64> + Clone {
        self.numbers.iter().flatten().chain(&self.values).map(|number| number.unsigned_abs())
    }

    pub fn tile(&self, at: Point) -> Tile {
        self.tiles[self.size.index(at)]
    }

    /// The cells whose tile passes `test`, row by row.
    pub fn cells_where(&self, test: impl Fn(Tile) -> bool) -> Vec<Point> {
        let indexes = self.tiles.iter().positions(|&tile| test(tile));
        indexes.map(|index| self.size.point(index)).collect()
    }

    pub(super) fn set_tile(&mut self, at: Point, tile: Tile) {
        self.tiles[self.size.index(at)] = tile;
    }

    /// A number below 0 gives 0.
    pub(super) fn amount(&self, amount: Amount) -> usize {
        match amount {
            Amount::Fixed(amount) => amount,
            Amount::Number(id) => self.numbers[id][0].try_into().unwrap_or(0),
        }
    }
}
