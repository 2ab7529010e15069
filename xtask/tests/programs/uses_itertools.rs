//! Puts the words of its input through all that the itertools stand-in covers.

use itertools::{Itertools, chain, iproduct, izip};
use std::cmp::Reverse;
use std::fmt::Debug;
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

    zips_and_filters(&words, &lengths);
    arrangements(&words, &lengths);
    searches_and_ties(&words, &lengths);
    without_end();
}

fn searches_and_ties(words: &[String], lengths: &[usize]) {
    let mut rest = lengths.iter();
    println!("{} {:?} {:?}", rest.contains(&3), rest.find_position(|&&it| it > 3), rest.next());
    println!("{}", words.iter().map(String::as_str).contains("fig"));
    // Through a `&mut`, this is not the range's own method, and it uses the range up.
    for span in &mut [0..5, 4..6] {
        println!("{} {span:?}", span.contains(&2));
    }
    println!("{:?} {:?}", lengths.iter().position_min(), lengths.iter().position_max());
    show(words.iter().sorted_unstable());
    show(words.iter().enumerate().sorted_unstable_by_key(|it| it.1.len()));
    show(itertools::enumerate(words).sorted_unstable_by(|a, b| b.1.cmp(a.1)));
    // Two zeros are equal, and print differently.
    show([-1.0, 0.0, 2.0, f64::NAN].iter().merge(&[-0.0, 1.0, 3.0]));
    show(lengths.iter().sorted().merge(lengths));
    println!(
        "{:>3}|{:?}|{:b}",
        lengths.iter().format(","),
        words.iter().format(""),
        (1..4).format(" ")
    );
}

fn show<T: Debug>(items: impl Iterator<Item = T> + Clone) {
    println!(
        "{:?} {} {}",
        items.clone().collect_vec(),
        items.clone().count(),
        items.skip(2).count()
    );
}

fn zips_and_filters(words: &[String], lengths: &[usize]) {
    show(izip!(words));
    show(izip!(words, lengths).rev());
    show(izip!(words, 7.., lengths.iter().skip(1), ['a', 'b', 'c'],));
    show(chain!(lengths, &[9], lengths,).rev());
    show::<u8>(chain!());
    show(words.iter().sorted_by_key(|word| word.len()));
    show(words.iter().sorted_by(|a, b| b.len().cmp(&a.len())));
    show(words.iter().unique());
    show(words.iter().unique().rev());
    show(lengths.iter().counts().into_iter().sorted());
    show(lengths.iter().dedup());
    show(lengths.iter().sorted().dedup_with_count());
    show(lengths.iter().positions(|&length| length == 3));
    show(lengths.iter().positions(|&length| length == 3).rev());
    let mut rest = lengths.iter();
    println!("{} {:?}", rest.all_equal(), rest.next());
    show(words.iter().tuple_windows::<(_,)>());
    show(words.iter().tuple_windows::<(_, _, _)>());
    println!("{}", words.iter().tuple_windows::<(_, _)>().len());
    for (a, b) in lengths.iter().tuple_windows() {
        print!("{} ", a.max(b));
    }
}

fn arrangements(words: &[String], lengths: &[usize]) {
    for length in 0..=6 {
        show(words.iter().permutations(length));
        show(words.iter().cloned().combinations(length));
    }
    show(words.iter().tuple_combinations::<(_, _, _)>());
    for (a, b) in lengths.iter().tuple_combinations() {
        print!("{} ", a.pow(*b as u32));
    }
    show(words.iter().cartesian_product(lengths));
    show(lengths.iter().map(|&length| 2..length).multi_cartesian_product());
    show(words.iter().take(2).map(|word| word.chars()).multi_cartesian_product());
}

/// Each of these would hang if it did more work than it was asked for.
fn without_end() {
    println!("{:?} {}", (0..20).permutations(20).nth(5), (0..20).permutations(20).count());
    println!("{:?} {}", (0..60).combinations(30).nth(5), (0..60).combinations(30).count());
    println!("{:?} {:?}", (0..).permutations(2).nth(3), (0..).combinations(3).nth(3));
    println!("{:?} {:?}", iproduct!(0.., 0..0).next(), iproduct!(0.., 0..0, 0..).next());
    println!("{:?}", (0..3).map(|_| 0..).multi_cartesian_product().nth(4));
    println!("{:?}", (0..).tuple_combinations::<(_, _)>().nth(4));
    println!("{:?}", (0..).map(|n| n / 2).dedup().unique().tuple_windows::<(_, _)>().nth(4));
    println!("{:?} {}", (0..).positions(|n| n % 3 == 0).nth(4), (0..).all_equal());
}
