//! A contestant's template, with imports just in case.

#[allow(unused_imports)]
use itertools::{Itertools, MinMaxResult, izip, max, multizip};
use proconio::source::once::OnceSource;
#[allow(unused_imports)]
use proconio::{derive_readable, fastout, input, marker::*};
use std::io::{Read, stdin};

#[cfg_attr(not(debug_assertions), proconio::fastout)]
fn greet() {
    print!("hello");
    println!();
}

#[fastout]
fn count_to(last: usize) -> usize {
    for number in 1..=last {
        println!("{number:>2} {}", number.max(2));
        if number == 3 {
            return number;
        }
    }
    last
}

#[fastout]
fn print_and_exit_if(is_wanted: bool) {
    println!("an exit loses this, since it is buffered");
    if is_wanted {
        std::process::exit(0);
    }
}

fn main() {
    let mut source = OnceSource::new(stdin().lock());
    input! { from &mut source, last: usize }
    println!("{}", stdin().read(&mut [0]).unwrap());
    greet();
    println!("{}", count_to(last));
    print_and_exit_if(last == 2);
}
