//! What a solution says: buffered answers, warnings and errors.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, Write};
use std::process;

// proconio shows a reader nothing but words, so what an error needs is kept here.
thread_local! {
    pub static PENDING: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    /// The line that reading has reached, from 1.
    pub static LINE: Cell<u64> = const { Cell::new(1) };
    /// The line of the last word read, or 0 before the first.
    pub static WORD_LINE: Cell<u64> = const { Cell::new(0) };
}

pub fn word_line() -> u64 {
    WORD_LINE.with(Cell::get)
}

pub fn begin_word() {
    WORD_LINE.with(|line| line.set(LINE.with(Cell::get)));
}

pub fn flush() {
    let sent = PENDING.with(|text| io::stdout().write_all(text.borrow_mut().drain(..).as_slice()));
    if let Err(error) = sent {
        if error.kind() == io::ErrorKind::BrokenPipe {
            process::exit(0);
        }
        writeln!(io::stderr(), "error: cannot write the answer: {error}").ok();
        process::exit(1);
    }
}

/// Ends the program for bad input: sends the answers so far, prints `error: line N: message` with
/// the line of the last word read, and exits with status 1.
///
/// ```should_panic
/// grid_bfs::judge::fail("the maze must have a route, found none");
/// ```
pub fn fail(message: impl Display) -> ! {
    flush();
    say("error", message);
    process::exit(1)
}

pub fn say(kind: &str, message: impl Display) {
    writeln!(io::stderr(), "{kind}: line {}: {message}", word_line().max(1)).ok();
}

/// A word as a message shows it: shortened, with control characters escaped.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(20) {
        _ if word.contains(['\0', '\u{fffd}']) => "bytes that are not text".into(),
        Some((cut, _)) => format!("{:?}...", &word[..cut]),
        None => format!("{word:?}"),
    }
}
