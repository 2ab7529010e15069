//! A maze's rows of tiles.

use super::next_word;
use crate::grid::{Cell, Grid, Size};
use crate::judge::report::{fail, quoted, word_line, LINE};
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// Rows of tiles, as a [`Grid`] of bytes: the size, and the ASCII tiles that are allowed. A row is
/// one word, or one word a cell on one line.
///
/// ```
/// # use grid_bfs::{grid::Size, judge::Judge, read::Maze};
/// let mut judge = Judge::reading("010\n0 0 1\n".as_bytes());
/// proconio::input! { from &mut judge, maze: with Maze(Size::new(2, 3), "01") }
/// assert!(maze.rows().eq([b"010", b"001"]));
/// ```
pub struct Maze<'a>(pub Size, pub &'a str);

impl<'a> Maze<'a> {
    /// Also requires each of `marks` exactly once. A mark is a tile and what an error calls it.
    pub fn marked<const N: usize>(self, marks: [(char, &'a str); N]) -> MarkedMaze<'a, N> {
        MarkedMaze { maze: self, marks, pairs: "" }
    }

    /// Hands `rare` each tile that is not one of the maze's own, while its line is current.
    fn read_tiles<R: BufRead>(
        &self,
        source: &mut impl Source<R>,
        mut rare: impl FnMut(char, Cell),
    ) -> Grid<u8> {
        let Maze(size, tiles) = *self;
        let mut is_rare = [true; 256];
        tiles.bytes().for_each(|tile| is_rare[tile as usize] = false);
        let (mut maze, mut text) = (Grid::new(size, 0), String::new());
        for row in 0..size.rows() {
            read_row(source, size, row, &mut text);
            // A fold has no branch for each tile, so a row of plain ones is soon passed.
            if text.bytes().fold(false, |any, tile| any | is_rare[tile as usize]) {
                for (col, tile) in text.char_indices() {
                    if !tile.is_ascii() || is_rare[tile as usize] {
                        rare(tile, size.cell(row, col));
                    }
                }
            }
            maze.slots[size.row_slots(row)].copy_from_slice(text.as_bytes());
        }
        maze
    }
}

impl RuntimeReadable for Maze<'_> {
    type Output = Grid<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid<u8> {
        self.read_tiles(source, |tile, _| unknown(tile, self.1))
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
}

impl<const N: usize> RuntimeReadable for MarkedMaze<'_, N> {
    type Output = (Grid<u8>, [Cell; N]);

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let MarkedMaze { maze, marks, pairs } = self;
        let mut seen: Vec<(char, Cell)> = Vec::new();
        let grid = maze.read_tiles(source, |tile, cell| {
            let before = seen.iter().filter(|seen| seen.0 == tile).count();
            match marks.iter().find(|mark| mark.0 == tile) {
                Some(&mark) if before == 1 => not_once(mark, "a second"),
                None if before == 2 => fail(format!("{tile:?} may appear twice, found a third")),
                None if !pairs.contains(tile) => {
                    let marks: String = marks.iter().map(|mark| mark.0).collect();
                    unknown(tile, &[maze.1, &marks, pairs].concat())
                }
                _ => seen.push((tile, cell)),
            }
        });
        let found = |mark: (char, _)| seen.iter().find(|seen| seen.0 == mark.0);
        (grid, marks.map(|mark| found(mark).unwrap_or_else(|| not_once(mark, "none")).1))
    }
}

fn not_once((tile, what): (char, &str), found: &str) -> ! {
    fail(format!("the maze must have one {what} {tile:?}, found {found}"))
}

fn unknown(tile: char, known: &str) -> ! {
    fail(format!("a cell must be one of {known:?}, found {}", quoted(&tile.to_string())))
}

/// Leaves the characters of `row` in `text`, as many as there are columns.
fn read_row<R: BufRead>(source: &mut impl Source<R>, size: Size, row: usize, text: &mut String) {
    let (rows, cols) = (size.rows(), size.cols());
    let line_before = word_line();
    text.clear();
    *text += next_word(source, format_args!("row {} of {rows}", row + 1));
    let is_spaced = text.len() == 1 && cols > 1;
    let begins_line = word_line() > line_before;
    // A spare cell must be noticed, but a first row may share its line with all the others.
    let owns_line = begins_line && (row > 0 || rows == 1);
    while is_spaced && (text.len() < cols || owns_line) && more_on_line(source) {
        match next_word(source, "a cell") {
            word if word.len() == 1 => *text += word,
            word => fail(format!("a cell must be one tile, found {}", quoted(word))),
        }
    }
    if text.len() != cols && text.chars().count() != cols {
        // A short second row on the first one's line is really the first one's excess.
        let before = if is_spaced && row == 1 && !begins_line { cols } else { 0 };
        fail(format!("a row must have {cols} cells, found {}", before + text.chars().count()));
    }
}

/// Waits for more input only if the line's end has not arrived.
fn more_on_line<R: BufRead>(source: &mut impl Source<R>) -> bool {
    let ended = || LINE.with(|line| line.get() > word_line());
    !ended() && !source.is_empty() && !ended()
}
