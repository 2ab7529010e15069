//! Words in, answers out, and the one-line error.
//!
//! Input may be saved in any everyday way: any line ends and blanks, UTF-8, or UTF-16 with its
//! byte-order mark. Nothing is read before it is needed, so typing at a terminal works.

mod ambient;
mod output;
mod words;

pub(crate) use self::ambient::last_place;
pub use self::output::fail;
pub(crate) use self::output::quoted;

use self::ambient::CHUNK;
use self::words::Words;
use crate::grid::Grid;
use proconio::source::Source;
use std::fmt::Display;
use std::io::{self, Read, Write};

/// A solution's input and output.
///
/// Read with `input! { from &mut judge, … }`, then answer.
///
/// Each answer goes to `std`'s stdout at once, so it may be mixed with `print!`, but not under
/// `#[fastout]`, which holds those back to the end. Dropping the `Judge` warns of unread input.
///
/// Plain types such as `n: usize` can be read too, but on bad input they panic, as proconio does.
/// The readers in [`read`](crate::read) name the line instead.
///
/// ```
/// # use grid_bfs::judge::Judge;
/// let mut judge = Judge::reading("\u{feff}2\r\n40\r\n".as_bytes());
/// proconio::input! { from &mut judge, a: u32, b: u32 }
/// assert_eq!(a + b, 42);
/// ```
pub struct Judge {
    words: Words,
    /// Room in which output is put together, kept so that it is allocated once.
    line: Vec<u8>,
    is_buffered: bool,
}

impl Judge {
    /// Reads standard input.
    pub fn stdin() -> Judge {
        Judge::reading(io::stdin())
    }

    /// Reads `input`, such as a file or the bytes of a test case.
    pub fn reading(input: impl Read + 'static) -> Judge {
        Judge { words: Words::new(Box::new(input)), line: Vec::new(), is_buffered: false }
    }

    /// Holds answers back, which is faster for a program that prints very many.
    ///
    /// They are sent when the buffer is full, before waiting for input, before an error, and when
    /// the `Judge` is dropped. So do not mix them with `println!`. Those that wait are lost if
    /// another thread calls [`fail`], and on Windows at `std::process::exit`.
    ///
    /// ```
    /// let mut judge = grid_bfs::judge::Judge::stdin().buffered();
    /// for case in 1..=3 {
    ///     judge.answer(case);
    /// }
    /// ```
    #[must_use]
    pub fn buffered(mut self) -> Judge {
        self.is_buffered = true;
        self
    }

    /// Prints `answer` and a line end.
    pub fn answer(&mut self, answer: impl Display) {
        output::print(|out| writeln!(out, "{answer}"));
        self.end_answer();
    }

    /// Prints `answer`, or `otherwise` if there is none, and a line end.
    pub fn answer_or(&mut self, answer: Option<impl Display>, otherwise: impl Display) {
        match answer {
            Some(answer) => self.answer(answer),
            None => self.answer(otherwise),
        }
    }

    /// Prints a grid of numbers, a row to a line, with a space between two numbers.
    ///
    /// ```
    /// # use grid_bfs::{grid::{Grid, Size}, judge::Judge};
    /// let table = Grid::from_fn(Size::new(2, 2), |cell| 10 * cell.row() + cell.col());
    /// Judge::stdin().answer_numbers(&table); // Prints "0 1" and "10 11".
    /// ```
    pub fn answer_numbers<T: Display>(&mut self, grid: &Grid<T>) {
        output::print(|out| {
            for row in grid.rows() {
                let mut gap = "";
                for number in row {
                    write!(out, "{gap}{number}")?;
                    gap = " ";
                }
                writeln!(out)?;
            }
            Ok(())
        });
        self.end_answer();
    }

    /// Prints a grid of tiles, such as `b'#'`, a row to a line.
    ///
    /// It is only for tiles: each byte goes out as a character. For distances or any other
    /// numbers, use [`answer_numbers`](Judge::answer_numbers).
    pub fn answer_grid(&mut self, grid: &Grid<u8>) {
        // Rows are gathered and printed a few at a time, since a thin board has a great many.
        self.line.clear();
        for row in grid.rows() {
            self.line.extend(row);
            self.line.push(b'\n');
            if self.line.len() >= CHUNK {
                output::print(|out| out.write_all(&self.line));
                self.line.clear();
            }
        }
        output::print(|out| out.write_all(&self.line));
        self.end_answer();
    }

    /// Prints a line of ready-made `fields`, for a table too long to format a number at a time.
    ///
    /// The fields `*b"yes "` and `*b"no  "` make the line `"yes no  "`.
    pub fn answer_fields<const N: usize>(
        &mut self,
        mut fields: impl ExactSizeIterator<Item = [u8; N]>,
    ) {
        // A very long line goes in parts, so that memory stays bounded.
        while fields.len() > CHUNK {
            self.print_fields(fields.by_ref().take(CHUNK), b"");
        }
        self.print_fields(fields, b"\n");
        self.end_answer();
    }

    fn print_fields<const N: usize>(
        &mut self,
        fields: impl ExactSizeIterator<Item = [u8; N]>,
        end: &[u8],
    ) {
        self.line.resize(N * fields.len(), 0);
        for (room, field) in self.line.chunks_exact_mut(N).zip(fields) {
            room.copy_from_slice(&field);
        }
        self.line.extend(end);
        output::print(|out| out.write_all(&self.line));
    }

    /// An answer is always put together in the buffer, so that a long one takes few writes.
    fn end_answer(&self) {
        if !self.is_buffered {
            output::flush();
        }
    }

    /// Makes unread input an error instead of a warning.
    ///
    /// `last` names what should have ended it.
    ///
    /// ```no_run
    /// let mut judge = grid_bfs::judge::Judge::reading("1 2".as_bytes());
    /// proconio::input! { from &mut judge, _only: u8 }
    /// judge.expect_end("one number"); // Fails, since "2" is left.
    /// ```
    pub fn expect_end(&mut self, last: &str) {
        if let Some((line, word)) = self.words.leftover() {
            let message = format!("the input must end after {last}, found {}", quoted(word));
            output::fail_at(line, message);
        }
    }
}

impl Source<io::Empty> for Judge {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        self.words.next()
    }

    fn is_empty(&mut self) -> bool {
        self.words.is_empty()
    }
}

impl Drop for Judge {
    fn drop(&mut self) {
        output::flush();
        if let Some((line, word)) = self.words.leftover() {
            let message = format!("ignored input after the last case, from {}", quoted(word));
            output::say("warning", line, message);
        }
    }
}
