pub mod line;
pub mod once;

use std::fmt::Debug;
use std::io::BufRead;
use std::str::FromStr;

pub trait Source<R: BufRead> {
    fn next_token(&mut self) -> Option<&str>;
    fn is_empty(&mut self) -> bool;

    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("the input ended early")
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }

    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }
}

pub trait RuntimeReadable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

pub trait Readable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr> Readable for T
where
    T::Err: Debug,
{
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        source.next_token_unwrap().parse().expect("cannot read a word as its type")
    }
}

pub mod auto {
    #[cfg(debug_assertions)]
    pub use super::line::LineSource as AutoSource;
    #[cfg(not(debug_assertions))]
    pub use super::once::OnceSource as AutoSource;
}
