//! The only state outside a `Judge`: where the last word was, and the answers not yet sent.
//!
//! An error needs both. But proconio gives our readers only words, and `fail` is called with no
//! `Judge` at all, so they are kept here, where any function can reach them.

use std::cell::{Cell, RefCell};
use std::io::{self, BufWriter, Stdout, Write};

/// How many bytes are read or written at a time.
///
/// A larger buffer would need fewer system calls, but setting it up would slow a short run more.
pub const CHUNK: usize = 16 << 10;

/// A line's number, from 1.
pub type Line = u64;

/// Where the last word read is.
#[derive(Clone, Copy)]
pub struct Place {
    /// 0 before the first word.
    pub line: Line,
    /// Whether it is the first word on its line.
    pub begins_line: bool,
    /// Whether a line end has been read after it.
    pub ends_line: bool,
}

pub const NOWHERE: Place = Place { line: 0, begins_line: false, ends_line: true };

thread_local! {
    static LAST_PLACE: Cell<Place> = const { Cell::new(NOWHERE) };
    // Dropping a `BufWriter` sends what it holds, and Linux drops this one even at `process::exit`.
    static ANSWERS: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::with_capacity(CHUNK, io::stdout()));
}

/// Where the last word was, of whichever `Judge` was read from last.
pub fn last_place() -> Place {
    LAST_PLACE.with(Cell::get)
}

#[inline(always)]
pub fn set_last_place(place: Place) {
    LAST_PLACE.with(|last| last.set(place));
}

/// Writes to this thread's buffer of answers.
///
/// It borrows the buffer anew for each piece, so a `Display` may call `fail` in between.
pub struct Answers;

impl Write for Answers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        ANSWERS.with(|answers| answers.borrow_mut().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        ANSWERS.with(|answers| answers.borrow_mut().flush())
    }
}
