//! What a solution says: answers, warnings and errors.

use super::ambient::{last_place, Answers, Line};
use std::fmt::Display;
use std::io::{self, Write};
use std::process;

/// Ends the program if the answers cannot be sent.
pub fn print(write: impl FnOnce(&mut Answers) -> io::Result<()>) {
    match write(&mut Answers) {
        Ok(()) => {}
        // Whoever was reading, such as `head`, has all it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            writeln!(io::stderr(), "error: cannot write the answer: {error}").ok();
            process::exit(1)
        }
    }
}

pub fn flush() {
    print(Answers::flush);
}

/// Ends the program for bad input, with `error: line N: message` and status 1.
///
/// The line is that of the last word that this thread read, or else 1. The answers so far are sent
/// first.
///
/// ```no_run
/// grid_bfs::judge::fail("the maze must have a route, found none");
/// ```
pub fn fail(message: impl Display) -> ! {
    fail_at(last_place().line, message)
}

pub fn fail_at(line: Line, message: impl Display) -> ! {
    flush();
    say("error", line, message);
    process::exit(1)
}

pub fn say(kind: &str, line: Line, message: impl Display) {
    writeln!(io::stderr(), "{kind}: line {}: {message}", line.max(1)).ok();
}

/// A word as a message shows it: shortened, with control characters escaped.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(20) {
        _ if word.contains(['\0', '\u{fffd}']) => "bytes that are not text".into(),
        Some((cut, _)) => format!("{:?}...", &word[..cut]),
        None => format!("{word:?}"),
    }
}
