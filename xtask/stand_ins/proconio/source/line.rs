use super::Source;
use std::io::{BufRead, BufReader};

pub struct LineSource<R> {
    reader: R,
    line: String,
    /// Where its next word starts.
    at: usize,
}

impl<R: BufRead> LineSource<R> {
    pub fn new(reader: R) -> Self {
        LineSource { reader, line: String::new(), at: 0 }
    }
}

impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        LineSource::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for LineSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let rest = &self.line[self.at..];
        // Bytes are quicker to scan than `char`s.
        let known = rest.bytes().take_while(u8::is_ascii_graphic).count();
        let end = rest[known..].find(char::is_whitespace).map_or(rest.len(), |more| known + more);
        self.at = self.line.len() - rest[end..].trim_start().len();
        Some(&rest[..end])
    }

    fn is_empty(&mut self) -> bool {
        while self.at >= self.line.len() {
            self.line.clear();
            if self.reader.read_line(&mut self.line).expect("cannot read the input") == 0 {
                return true;
            }
            self.at = self.line.len() - self.line.trim_start().len();
        }
        false
    }
}
