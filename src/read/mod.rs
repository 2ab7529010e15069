//! Sizes, mazes and positions for proconio's `input!`, checked as they are read.
//!
//! Each goes after `with`. On bad input it [`fail`]s with the line and the cause, before any
//! memory is set aside. Read them `from` a [`Judge`](crate::judge::Judge), which counts the lines.
//!
//! A reader may be kept in a variable and used many times. All are `Copy` but [`Number`], since a
//! range is not: write `with number.clone()`.

mod maze;
mod position;
mod row;

pub use self::maze::{MarkedMaze, Maze};
pub use self::position::{Ends, Floor, Position};

use crate::grid::Size;
use crate::judge::{fail, last_place, quoted};
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;

const MAX_SIDE: usize = 1_000_000;
const MAX_CELLS: usize = 25_000_000;

/// A number: what an error should call it, and its range.
///
/// ```
/// # use grid_bfs::{judge::Judge, read::Number};
/// # let mut judge = Judge::reading("7".as_bytes());
/// proconio::input! { from &mut judge, keys: with Number("the number of keys", 0..=10) }
/// assert_eq!(keys, 7);
/// ```
#[derive(Clone)]
pub struct Number<D>(pub D, pub RangeInclusive<usize>);

impl<D: Display> RuntimeReadable for Number<D> {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        let (what, (min, max)) = (self.0, self.1.into_inner());
        let word = next_word(source, &what);
        match parse(word) {
            Some(number) if min <= number && number <= max => number,
            _ => out_of_range(&what, min, max, word),
        }
    }
}

/// Nearly every number is a few digits, and this loop reads those faster than `str::parse`.
#[inline(always)]
fn parse(word: &str) -> Option<usize> {
    let mut number = 0;
    for byte in word.bytes() {
        if !byte.is_ascii_digit() || word.len() > 9 {
            return word.parse().ok();
        }
        number = 10 * number + usize::from(byte - b'0');
    }
    Some(number)
}

#[cold]
fn out_of_range(what: &dyn Display, min: usize, max: usize, word: &str) -> ! {
    fail(format!("{what} must be from {min} to {max}, found {}", quoted(word)))
}

/// How many cases follow: any number.
///
/// ```
/// # use grid_bfs::{judge::Judge, read::Cases};
/// let mut judge = Judge::reading("3".as_bytes());
/// assert_eq!(proconio::read_value!(from &mut judge, with Cases), 3);
/// ```
#[derive(Clone, Copy)]
pub struct Cases;

impl RuntimeReadable for Cases {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        Number("the number of cases", 0..=usize::MAX).read(source)
    }
}

/// `rows cols`, as a [`Size`].
///
/// Each is from 1 to 1,000,000, and the board has at most 25,000,000 cells.
///
/// ```
/// # use grid_bfs::{grid::Size, judge::Judge, read::Sides};
/// # let mut judge = Judge::reading("2 3".as_bytes());
/// proconio::input! { from &mut judge, size: with Sides }
/// assert_eq!(size, Size::new(2, 3));
/// ```
#[derive(Clone, Copy)]
pub struct Sides;

impl RuntimeReadable for Sides {
    type Output = Size;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Size {
        let rows = Number("the number of rows", 1..=MAX_SIDE).read(source);
        read_cols(source, rows)
    }
}

/// [`Sides`] for input that has cases until `0 0`: `None` there, or if it ends after a case.
///
/// ```
/// # use grid_bfs::{judge::Judge, read::SidesOrEnd};
/// let mut judge = Judge::reading("2 3  4 5  0 0".as_bytes());
/// let mut cells = Vec::new();
/// while let Some(size) = proconio::read_value!(from &mut judge, with SidesOrEnd) {
///     cells.push(size.rows() * size.cols());
/// }
/// assert_eq!(cells, [6, 20]);
/// ```
#[derive(Clone, Copy)]
pub struct SidesOrEnd;

impl RuntimeReadable for SidesOrEnd {
    type Output = Option<Size>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Option<Size> {
        // Input that ends before its first case is still an error.
        if source.is_empty() && last_place().line > 0 {
            return None;
        }
        let rows = Number("the number of rows", 0..=MAX_SIDE).read(source);
        if rows == 0 {
            Number("the second number of \"0 0\"", 0..=0).read(source);
            return None;
        }
        Some(read_cols(source, rows))
    }
}

fn read_cols<R: BufRead>(source: &mut impl Source<R>, rows: usize) -> Size {
    let cols = Number("the number of columns", 1..=MAX_SIDE).read(source);
    if cols > MAX_CELLS / rows {
        fail(format!("a board must have at most {MAX_CELLS} cells, found {rows}×{cols}"));
    }
    Size::new(rows, cols)
}

#[inline(always)]
fn next_word<R: BufRead>(source: &mut impl Source<R>, what: impl Display) -> &str {
    source.next_token().unwrap_or_else(|| ended_before(&what))
}

#[cold]
fn ended_before(what: &dyn Display) -> ! {
    fail(format!("expected {what}, found the end of the input"))
}
