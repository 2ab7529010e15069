//! Words in, answers out, and the one-line error.
//!
//! Input may be saved in any everyday way: any line ends and blanks, UTF-8, or UTF-16 with its
//! byte-order mark. Nothing is read before it is needed, so typing at a terminal works.

mod decode;
pub(crate) mod report;

pub use self::report::fail;

use self::report::{begin_word, flush, quoted, say, LINE, PENDING, WORD_LINE};
use proconio::source::Source;
use std::convert::TryFrom;
use std::fmt::Display;
use std::io::{self, Read, Write};

/// Bytes read or written at a time. Touching more memory costs a short run more than it saves.
const CHUNK: usize = 16 << 10;

/// A solution's input and output: read with `input! { from &mut judge, … }`, then answer.
///
/// Answers are buffered, so do not mix them with `println!`. They are sent before waiting for
/// input, before an error, and when the `Judge` is dropped, which also warns of unread input.
///
/// Plain types such as `n: usize` can be read too, but on bad input they panic, as proconio does.
/// The readers in [`read`](crate::read) name the line instead.
///
/// ```
/// # use grid_bfs::judge::Judge;
/// let mut judge = Judge::reading("\u{feff}2\r\n40\r\n".as_bytes());
/// proconio::input! { from &mut judge, a: u32, b: u32 }
/// judge.answer(a + b);
/// # assert_eq!(a + b, 42);
/// ```
pub struct Judge {
    input: Box<dyn Read>,
    undecoded: Vec<u8>,
    text: String,
    /// The byte of `text` to read next.
    at: usize,
    after_cr: bool,
    ended: bool,
}

impl Judge {
    /// Reads standard input.
    pub fn stdin() -> Judge {
        Judge::reading(io::stdin())
    }

    /// Reads `input`, such as a file or the bytes of a test case.
    pub fn reading(input: impl Read + 'static) -> Judge {
        WORD_LINE.with(|line| line.set(0));
        LINE.with(|line| line.set(1));
        let (input, undecoded, text) = (Box::new(input), Vec::new(), String::new());
        Judge { input, undecoded, text, at: 0, after_cr: false, ended: false }
    }

    /// Prints `answer` and a line end.
    pub fn answer(&mut self, answer: impl Display) {
        PENDING.with(|pending| writeln!(pending.borrow_mut(), "{answer}").ok());
    }

    /// Prints `answer`, or `otherwise` if there is none, and a line end.
    pub fn answer_or(&mut self, answer: Option<impl Display>, otherwise: impl Display) {
        match answer {
            Some(answer) => self.answer(answer),
            None => self.answer(otherwise),
        }
    }

    /// Prints a line of ready-made `fields`, for a table too long to format a number at a time.
    ///
    /// ```
    /// # let mut judge = grid_bfs::judge::Judge::reading(std::io::empty());
    /// let fields = [*b"no  ", *b"yes "];
    /// judge.answer_fields([1, 0, 1].iter().map(|&at| fields[at])); // Prints "yes no  yes ".
    /// ```
    pub fn answer_fields<const N: usize>(
        &mut self,
        fields: impl ExactSizeIterator<Item = [u8; N]>,
    ) {
        let is_full = PENDING.with(|pending| {
            let mut pending = pending.borrow_mut();
            let start = pending.len();
            pending.resize(start + N * fields.len() + 1, b'\n');
            for (room, field) in
                pending[start..][..N * fields.len()].chunks_exact_mut(N).zip(fields)
            {
                room.copy_from_slice(&field);
            }
            pending.len() > CHUNK
        });
        if is_full {
            flush();
        }
    }

    /// Makes unread input an error instead of a warning. `last` names what should have ended it.
    ///
    /// ```should_panic
    /// let mut judge = grid_bfs::judge::Judge::reading("1 2".as_bytes());
    /// proconio::input! { from &mut judge, _only: u8 }
    /// judge.expect_end("one number"); // Fails, since "2" is left.
    /// ```
    pub fn expect_end(&mut self, last: &str) {
        if let Some(word) = self.leftover() {
            fail(format!("the input must end after {last}, found {word}"));
        }
    }

    /// The next word, if it has already arrived: waiting would need Ctrl-D at a terminal.
    fn leftover(&mut self) -> Option<String> {
        let word = self.text[self.at..].split_whitespace().next()?;
        begin_word();
        Some(quoted(word))
    }

    fn skip_blanks(&mut self) {
        while let Some(&byte) = self.text.as_bytes().get(self.at).filter(|byte| is_blank(byte)) {
            if byte == b'\r' || (byte == b'\n' && !self.after_cr) {
                LINE.with(|line| line.set(line.get() + 1));
            }
            self.after_cr = byte == b'\r';
            self.at += 1;
        }
    }

    /// Waits for more text. False once the input has ended.
    fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        flush(); // Whoever is typing sees each answer before the wait.
        let mut chunk = [0; CHUNK];
        let count =
            self.input.read(&mut chunk).unwrap_or_else(|e| fail(format!("cannot read: {e}")));
        self.undecoded.extend(&chunk[..count]);
        self.ended = count == 0;
        self.text.drain(..self.at);
        self.at = 0;
        self.text += &decode::take_text(&mut self.undecoded, self.ended);
        true
    }
}

impl Source<io::Empty> for Judge {
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        begin_word();
        let mut length = 0;
        loop {
            let rest = &self.text.as_bytes()[self.at + length..];
            let end = first_blank(rest);
            length += end.unwrap_or(rest.len());
            if length > 16 << 20 {
                fail(format!("a word must fit in 16 MiB, found {}", quoted(&self.text[self.at..])));
            } else if end.is_some() || !self.refill() {
                break;
            }
        }
        let start = self.at;
        (self.at, self.after_cr) = (start + length, false);
        self.skip_blanks();
        Some(&self.text[start..start + length])
    }

    fn is_empty(&mut self) -> bool {
        while self.at == self.text.len() && self.refill() {
            self.skip_blanks();
        }
        self.at == self.text.len()
    }
}

impl Drop for Judge {
    fn drop(&mut self) {
        flush();
        if let Some(word) = self.leftover() {
            say("warning", format!("ignored input after the last case, from {word}"));
        }
    }
}

/// A space, a tab, a line end, or the Ctrl-Z that ends a DOS file.
fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A)
}

fn first_blank(bytes: &[u8]) -> Option<usize> {
    const EACH: u64 = u64::MAX / 255;
    let mut at = 0;
    for eight in bytes.chunks_exact(8).flat_map(<[u8; 8]>::try_from).map(u64::from_le_bytes) {
        // Eight bytes at once: taking 33 from each sets the top bit of the first below 33.
        let low = eight.wrapping_sub(33 * EACH) & !eight & (128 * EACH);
        at += low.trailing_zeros() as usize / 8;
        if low != 0 {
            break;
        }
    }
    (at..bytes.len()).find(|&at| is_blank(&bytes[at]))
}
