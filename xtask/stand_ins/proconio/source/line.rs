use super::Source;
use std::io::{BufRead, BufReader};

pub struct LineSource<R> {
    reader: R,
    line: String,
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
        let rest = self.line[self.at..].trim_start();
        let word = rest.split(char::is_whitespace).next()?;
        self.at = self.line.len() - rest.len() + word.len();
        Some(word)
    }

    fn is_empty(&mut self) -> bool {
        while self.line[self.at..].trim_start().is_empty() {
            self.line.clear();
            self.at = 0;
            if self.reader.read_line(&mut self.line).expect("cannot read the input") == 0 {
                return true;
            }
        }
        false
    }
}
