//! Reads with every form that the proconio stand-in covers, and prints what it got.

use proconio::marker::{self, Bytes, Chars, Isize1, Usize1};
use proconio::source::{Readable, RuntimeReadable, Source};
use proconio::source::{auto::AutoSource, line::LineSource, once::OnceSource};
use proconio::{input, input_interactive, is_stdin_empty, read_value};
use std::io::BufRead;

struct Times(i64);

impl RuntimeReadable for Times {
    type Output = i64;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> i64 {
        input! { from source, number: i32 }
        self.0 * i64::from(number)
    }
}

enum Length {}

impl Readable for Length {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        source.next_token_unwrap().len()
    }
}

fn main() {
    input! {
        n: usize,
        mut total: i64,
        from: char,
        (x, mut y): (f64, Isize1),
        rows: [Chars; n],
        table: [[i32; n + 1]; n],
        edges: [(Usize1, marker::Usize1, [u8; 2],); n],
        jagged: [[marker::Bytes]],
        nested: ((String, Length), (u8,)),
        _: Bytes,
        scaled: with Times(total),
    }
    (total, y) = (total + scaled, y + 1);
    println!("{n} {total} {from} {x} {y} {rows:?} {table:?} {edges:?} {jagged:?} {nested:?}");

    input!(last: std::primitive::u64);
    input_interactive!(reply: String);
    println!("{last} {reply} {:?} {}", read_value!([(u8, char); 2]), read_value!(with Times(2)));
    while !is_stdin_empty() {
        println!("{:?}", read_value!(String));
    }

    let mut once = OnceSource::from("2 a b\r\n\n 7");
    input! { from &mut once, letters: [char] }
    println!("{letters:?} {} {}", read_value!(from &mut once, with Times(3)), once.is_empty());
    input! { from LineSource::new("1\n2".as_bytes()), pair: (u8, u8), }
    println!("{pair:?} {}", read_value!(from AutoSource::from("5"), Usize1));
}
