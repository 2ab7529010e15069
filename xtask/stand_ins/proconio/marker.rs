//! Types that say how to read a word.

use super::source::{Readable, Source};
use std::io::BufRead;

pub enum Chars {}

impl Readable for Chars {
    type Output = Vec<char>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
        String::read(source).chars().collect()
    }
}

pub enum Bytes {}

impl Readable for Bytes {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
        String::read(source).into_bytes()
    }
}

pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        usize::read(source).checked_sub(1).expect("a Usize1 cannot be 0")
    }
}

pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
        isize::read(source).checked_sub(1).expect("an Isize1 cannot be isize::MIN")
    }
}
