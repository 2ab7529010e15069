//! Text into words, with their lines.

use super::ambient::{set_last_place, Line, Place, CHUNK, NOWHERE};
use super::output::{fail, flush, quoted};
use encoding_rs::{Decoder, UTF_8};
use std::convert::TryFrom;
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
    /// Of the last word read.
    place: Place,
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
            place: NOWHERE,
        }
    }

    /// Nearly every word has one space or LF after it and then another word, and is taken here.
    #[inline(always)]
    pub fn next(&mut self) -> Option<&str> {
        let unread = &self.text.as_bytes()[self.at..];
        let length = solid_length(unread);
        let ends_line = match unread[length..] {
            [blank @ (b' ' | b'\n'), b'!'..=u8::MAX, ..] => blank == b'\n',
            _ => return self.next_in_any_spacing(),
        };
        let word = &self.text[self.at..][..length];
        self.place = Place { line: self.line, begins_line: self.line > self.place.line, ends_line };
        self.line += Line::from(ends_line);
        self.at += length + 1;
        set_last_place(self.place);
        Some(word)
    }

    #[inline(never)]
    fn next_in_any_spacing(&mut self) -> Option<&str> {
        if self.at == self.text.len() && self.is_empty() {
            return None;
        }
        self.place =
            Place { line: self.line, begins_line: self.line > self.place.line, ends_line: false };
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
        set_last_place(Place { ends_line: self.line > self.place.line, ..self.place });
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
        let kept = self.text.len();
        self.text.reserve(3 * (count + 4));
        let _ = self.decoder.decode_to_string(&chunk[..count], &mut self.text, self.has_ended);
        if !self.text[kept..].is_ascii() {
            // Pasted text has no-break or full-width spaces, and joined files have marks inside.
            let is_odd_blank = |c: char| c.is_whitespace() && !c.is_ascii();
            let added = self.text.split_off(kept);
            self.text += &added.replace('\u{feff}', "").replace(is_odd_blank, " ");
        }
        true
    }
}

/// A space, a tab, a line end, or the Ctrl-Z that ends a DOS file.
fn is_blank(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A)
}

fn first_blank(bytes: &[u8]) -> Option<usize> {
    (solid_length(bytes)..bytes.len()).find(|&at| is_blank(bytes[at]))
}

/// How many bytes at the start are above the space, and so are no blanks. It may stop up to 7 short.
///
/// It tests eight at once, as one number. Taking 0x21 from a byte sets its top bit if the byte was
/// less than that, and `& !eight` leaves out the bytes whose top bit was set already.
#[inline(always)]
fn solid_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while let Some(Ok(eight)) = bytes.get(length..length + 8).map(<[u8; 8]>::try_from) {
        let eight = u64::from_le_bytes(eight);
        let low = eight.wrapping_sub(0x2121_2121_2121_2121) & !eight & 0x8080_8080_8080_8080;
        if low != 0 {
            return length + low.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}
