//! Cells given as `row col`.

use super::Number;
use crate::grid::{Cell, Grid, Size};
use crate::judge::fail;
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// `row col`, as a [`Cell`] of a board.
///
/// ```
/// # use grid_bfs::{grid::Size, judge::Judge, read::Position};
/// let board = Size::new(8, 8);
/// let mut judge = Judge::reading("1 8".as_bytes());
/// proconio::input! { from &mut judge, rook: with Position { of: "the rook", board, from: 1 } }
/// assert_eq!(rook, board.cell(0, 7));
/// ```
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// What an error calls it.
    pub of: &'a str,
    /// The board it must be on.
    pub board: Size,
    /// What the input calls the top row and the left column: 0 or 1.
    pub from: usize,
}

impl RuntimeReadable for Position<'_> {
    type Output = Cell;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Cell {
        let Position { of, board, from } = self;
        let row = Number(format_args!("{of}'s row"), from..=board.rows() + from - 1).read(source);
        let col =
            Number(format_args!("{of}'s column"), from..=board.cols() + from - 1).read(source);
        board.cell(row - from, col - from)
    }
}

/// `row col` from 0, as a [`Cell`] that is not a wall.
///
/// It takes what an error should call it, the maze, and its wall tile.
///
/// ```
/// # use grid_bfs::{grid::{Grid, Size}, judge::Judge, read::Floor};
/// let maze = Grid::new(Size::new(2, 2), b'.');
/// let mut judge = Judge::reading("1 0".as_bytes());
/// proconio::input! { from &mut judge, start: with Floor("the start", &maze, b'#') }
/// assert_eq!((start.row(), start.col()), (1, 0));
/// ```
#[derive(Clone, Copy)]
pub struct Floor<'a>(pub &'a str, pub &'a Grid<u8>, pub u8);

impl RuntimeReadable for Floor<'_> {
    type Output = Cell;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Cell {
        let Floor(of, maze, wall) = self;
        let cell = Position { of, board: maze.size(), from: 0 }.read(source);
        if maze[cell] == wall {
            fail(format!("{of} must be on the floor, found a wall"));
        }
        cell
    }
}

/// A start and then an end, each a [`Floor`]: the maze, and its wall tile.
///
/// ```
/// # use grid_bfs::{grid::{Grid, Size}, judge::Judge, read::Ends};
/// let maze = Grid::new(Size::new(2, 2), b'.');
/// let mut judge = Judge::reading("0 0 1 1".as_bytes());
/// proconio::input! { from &mut judge, (start, end): with Ends(&maze, b'#') }
/// assert_eq!(start.plus((1, 1)), Some(end));
/// ```
#[derive(Clone, Copy)]
pub struct Ends<'a>(pub &'a Grid<u8>, pub u8);

impl RuntimeReadable for Ends<'_> {
    type Output = (Cell, Cell);

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> (Cell, Cell) {
        let start = Floor("the start", self.0, self.1).read(source);
        (start, Floor("the end", self.0, self.1).read(source))
    }
}
