//! Puts the words of its input through all that the itertools stand-in covers.

use itertools::{Itertools, iproduct};
use std::cmp::Reverse;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words = text.split_whitespace().take(5).map(String::from).collect_vec();
    let lengths = words.iter().map(String::len).collect_vec();

    println!("{}|{}", words.iter().join(", "), itertools::join(&lengths, ""));
    println!("{}", ["", "", "x"].iter().join("-"));
    println!("{:?}", words.iter().map(Reverse).sorted().rev().collect_vec());
    println!("{:?}", itertools::sorted(lengths.clone()).collect_vec());

    println!("{:?}", iproduct!().collect_vec());
    println!("{:?}", iproduct!(&words).collect_vec());
    let pairs = iproduct!(words.clone(), 0..lengths.len());
    println!("{:?} {}", pairs.clone().collect_vec(), pairs.count());
    let mut calls = 0;
    let mut counted = || {
        calls += 1;
        0..calls
    };
    println!("{:?}", iproduct!(lengths.iter(), counted(), ['a', 'b'], counted(),).collect_vec());
}
