//! A maze's rows of tiles.

use super::next_word;
use super::row::{check_length, finish_spaced_row};
use crate::grid::{Cell, Grid, Size};
use crate::judge::{fail, quoted};
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// Rows of tiles, as a [`Grid`] of bytes.
///
/// It takes the size, and the tiles that are allowed, which are ASCII and not blanks.
/// A row is one word, or one word a cell on one line.
///
/// ```
/// # use grid_bfs::{grid::Size, judge::Judge, read::Maze};
/// let mut judge = Judge::reading("010\n0 0 1\n".as_bytes());
/// proconio::input! { from &mut judge, maze: with Maze(Size::new(2, 3), "01") }
/// assert!(maze.rows().eq([b"010", b"001"]));
/// ```
#[derive(Clone, Copy)]
pub struct Maze<'a>(pub Size, pub &'a str);

impl<'a> Maze<'a> {
    /// Also requires each of `marks` exactly once.
    ///
    /// A mark is a tile and what an error calls it.
    pub fn marked<const N: usize>(self, marks: [(char, &'a str); N]) -> MarkedMaze<'a, N> {
        MarkedMaze { maze: self, marks, pairs: "" }
    }
}

impl RuntimeReadable for Maze<'_> {
    type Output = Grid<u8>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid<u8> {
        self.marked([]).read(source).0
    }
}

/// A [`Maze`] and the cell of each of its marks, from [`Maze::marked`].
///
/// ```
/// # use grid_bfs::{grid::Size, judge::Judge, read::Maze};
/// let size = Size::new(1, 4);
/// let mut judge = Judge::reading("A.@A".as_bytes());
/// proconio::input! {
///     from &mut judge,
///     (_maze, [start]): with Maze(size, ".#").marked([('@', "start")]).paired("AB"),
/// }
/// assert_eq!(start, size.cell(0, 2));
/// ```
#[derive(Clone, Copy)]
pub struct MarkedMaze<'a, const N: usize> {
    maze: Maze<'a>,
    marks: [(char, &'a str); N],
    pairs: &'a str,
}

impl<'a, const N: usize> MarkedMaze<'a, N> {
    /// Also allows each of `pairs` up to twice, like the two ends of a slide.
    pub fn paired(self, pairs: &'a str) -> Self {
        MarkedMaze { pairs, ..self }
    }

    /// The tiles that may appear only so often.
    fn counted(&self) -> impl Iterator<Item = char> + '_ {
        self.marks.iter().map(|mark| mark.0).chain(self.pairs.chars())
    }

    /// For each byte, whether it is counted or unknown, and so needs a closer look.
    #[track_caller]
    fn rare_bytes(&self) -> [bool; 256] {
        let mut is_rare = [true; 256];
        for tile in self.maze.1.chars() {
            is_rare[ascii(tile) as usize] = false;
        }
        for tile in self.counted() {
            is_rare[ascii(tile) as usize] = true;
        }
        is_rare
    }

    /// Fails unless a rare `tile` is allowed, after it has been seen `times_before`.
    fn check_rare(&self, tile: char, times_before: usize) {
        if let Some(&mark) = self.marks.iter().find(|mark| mark.0 == tile) {
            if times_before == 1 {
                not_once(mark, "a second");
            }
        } else if !self.pairs.contains(tile) {
            let mut known = self.maze.1.to_string();
            known.extend(self.counted().filter(|&tile| !self.maze.1.contains(tile)));
            fail(format!("a cell must be one of {known:?}, found {}", quoted(&tile.to_string())));
        } else if times_before == 2 {
            fail(format!("{tile:?} may appear twice, found a third"));
        }
    }
}

impl<const N: usize> RuntimeReadable for MarkedMaze<'_, N> {
    type Output = (Grid<u8>, [Cell; N]);

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let (size, is_rare) = (self.maze.0, self.rare_bytes());
        let mut plain = self.maze.1.bytes().filter(|&tile| !is_rare[tile as usize]);
        let (floor, wall) = (plain.next().unwrap_or(b' '), plain.next().unwrap_or(b' '));
        let mut grid = Grid::new(size, 0);
        let mut seen: Vec<(char, Cell)> = Vec::new();
        for row in 0..size.rows() {
            let spaced_row;
            let mut tiles = next_word(source, format_args!("row {} of {}", row + 1, size.rows()));
            if tiles.len() == 1 && size.cols() > 1 {
                spaced_row = finish_spaced_row(tiles.to_string(), source, size, row);
                tiles = &spaced_row;
            }
            check_length(tiles, size);
            // Most rows are all floor and wall, and need no closer look. `a ^ b` is 0 when they are
            // equal, and with no branch in the loop the compiler compares many tiles at once.
            if tiles.bytes().fold(0, |odd, tile| odd | (tile ^ floor).min(tile ^ wall)) != 0 {
                for (col, _) in tiles.bytes().enumerate().filter(|it| is_rare[it.1 as usize]) {
                    let tile = tiles[col..].chars().next().unwrap_or_default();
                    self.check_rare(tile, seen.iter().filter(|seen| seen.0 == tile).count());
                    seen.push((tile, size.cell(row, col)));
                }
            }
            grid.row_mut(row).copy_from_slice(tiles.as_bytes());
        }
        let cells = self.marks.map(|mark| match seen.iter().find(|seen| seen.0 == mark.0) {
            Some(&(_, cell)) => cell,
            None => not_once(mark, "none"),
        });
        (grid, cells)
    }
}

#[track_caller]
fn ascii(tile: char) -> u8 {
    assert!(tile.is_ascii(), "a maze's tiles must be ASCII, and {:?} is not", tile);
    assert!(!tile.is_whitespace(), "a blank cannot be a tile: blanks separate the input's words");
    tile as u8
}

fn not_once((tile, what): (char, &str), found: &str) -> ! {
    fail(format!("the maze must have one {what} {tile:?}, found {found}"))
}
