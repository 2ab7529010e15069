use super::{Source, line::LineSource};
use std::io::{BufRead, BufReader, Cursor};
use std::marker::PhantomData;

/// Reads everything at once, and lets go of the reader, which may be the lock on stdin.
pub struct OnceSource<R>(LineSource<Cursor<String>>, PhantomData<R>);

impl<R: BufRead> OnceSource<R> {
    pub fn new(mut reader: R) -> Self {
        let mut text = String::new();
        reader.read_to_string(&mut text).expect("cannot read the input");
        OnceSource(LineSource::new(Cursor::new(text)), PhantomData)
    }
}

impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        OnceSource::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for OnceSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        self.0.next_token()
    }

    fn is_empty(&mut self) -> bool {
        self.0.is_empty()
    }
}
