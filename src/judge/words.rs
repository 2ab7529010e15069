//! Text into words, with their lines.

use super::ambient::{set_last_place, Line, Place, CHUNK};
use super::output::{fail, flush, quoted};
use encoding_rs::{Decoder, UTF_8};
use std::io::{ErrorKind, Read};

pub struct Words {
    input: Box<dyn Read>,
    decoder: Decoder,
    has_ended: bool,
    /// The part of the input that has arrived and is not yet thrown away.
    text: String,
    /// The byte of `text` to read next. Blanks are skipped as soon as they arrive.
    at: usize,
    /// The line that `at` is on.
    line: Line,
    /// Whether the last byte was CR, so that CRLF counts as one line end.
    after_cr: bool,
    /// The line of the last word read.
    word_line: Line,
    word_begins_line: bool,
}

impl Words {
    pub fn new(input: Box<dyn Read>) -> Words {
        Words {
            input,
            decoder: UTF_8.new_decoder(),
            has_ended: false,
            text: String::new(),
            at: 0,
            line: 1,
            after_cr: false,
            word_line: 0,
            word_begins_line: false,
        }
    }

    pub fn next(&mut self) -> Option<&str> {
        if self.at == self.text.len() && self.is_empty() {
            return None;
        }
        self.word_begins_line = self.line > self.word_line;
        self.word_line = self.line;
        let length = first_blank(self.unread()).unwrap_or_else(|| self.wait_for_word_length());
        let word = self.at..self.at + length;
        self.at = word.end;
        self.after_cr = false;
        self.skip_blanks();
        Some(&self.text[word])
    }

    /// Waits until a word begins or the input ends.
    pub fn is_empty(&mut self) -> bool {
        while self.at == self.text.len() && self.refill() {
            self.skip_blanks();
        }
        self.share_place();
        self.at == self.text.len()
    }

    /// The next word and its line, if it has arrived.
    ///
    /// Waiting for it would need Ctrl-D at a terminal.
    pub fn leftover(&self) -> Option<(Line, &str)> {
        let word = self.text[self.at..].split_whitespace().next()?;
        Some((self.line, word))
    }

    fn unread(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn share_place(&self) {
        let (line, begins_line) = (self.word_line, self.word_begins_line);
        set_last_place(Place { line, begins_line, ends_line: self.line > line });
    }

    #[inline(always)]
    fn skip_blanks(&mut self) {
        for &byte in self.text.as_bytes()[self.at..].iter().take_while(|&&byte| is_blank(byte)) {
            self.line += Line::from(byte == b'\r' || (byte == b'\n' && !self.after_cr));
            self.after_cr = byte == b'\r';
            self.at += 1;
        }
        self.share_place();
    }

    #[cold]
    fn wait_for_word_length(&mut self) -> usize {
        let mut length = self.unread().len();
        while length == self.unread().len() && self.refill() {
            let added = &self.unread()[length..];
            length += first_blank(added).unwrap_or(added.len());
            if length > 16 << 20 {
                fail(format!("a word must fit in 16 MiB, found {}", quoted(&self.text[self.at..])));
            }
        }
        length
    }

    /// Waits for more text, and returns false once the input has ended.
    #[cold]
    fn refill(&mut self) -> bool {
        if self.has_ended {
            return false;
        }
        self.share_place();
        flush(); // Someone typing the input should see the answers so far before we wait.
        let mut chunk = [0; CHUNK];
        let count = loop {
            match self.input.read(&mut chunk) {
                Ok(count) => break count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => fail(format!("cannot read: {error}")),
            }
        };
        self.has_ended = count == 0;
        self.text.drain(..self.at);
        self.at = 0;

        // Room for the worst: each byte, and a few held over, may become a 3-byte U+FFFD.
        let mut added = String::with_capacity(3 * (count + 4));
        let _ = self.decoder.decode_to_string(&chunk[..count], &mut added, self.has_ended);
        if !added.is_ascii() {
            // Pasted text has no-break or full-width spaces, and joined files have marks inside.
            let is_odd_blank = |c: char| c.is_whitespace() && !c.is_ascii();
            added = added.replace('\u{feff}', "").replace(is_odd_blank, " ");
        }
        self.text += &added;
        true
    }
}

/// A space, a tab, a line end, or the Ctrl-Z that ends a DOS file.
fn is_blank(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A)
}

#[inline(always)]
fn first_blank(bytes: &[u8]) -> Option<usize> {
    // Skip 16 bytes at a time while none is a blank. `fold` never stops early, as `all` would,
    // so the compiler can test the 16 in one instruction.
    let is_solid = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & (byte > b' '));
    let solid = 16 * bytes.chunks_exact(16).take_while(is_solid).count();
    (solid..bytes.len()).find(|&at| is_blank(bytes[at]))
}
