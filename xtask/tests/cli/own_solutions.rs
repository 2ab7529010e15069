//! `bundle` on solutions that a user might write, sound or not.

use crate::harness::{Scratch, compile, compilers, run};
use std::process::Command;

const AWKWARD: &str = r####"
//! Mentions proconio::input and #[cfg(test)] in a comment.
#![allow(dead_code)]
#[macro_use]
extern crate itertools;
use ::proconio::{self, input as scan, marker::*};
use {grid_bfs::grid::{self as g, *}, itertools::Itertools as _};

#[path = "../extra/helper.rs"]
mod helper;

macro_rules! count { () => { proconio::read_value!(usize) }; }

mod inner {
    use grid_bfs::grid::Size;
    pub struct Square(pub Size);
    impl std::str::FromStr for Square {
        type Err = std::num::ParseIntError;
        fn from_str(text: &str) -> Result<Self, Self::Err> {
            text.parse().map(|side| Square(Size::new(side, side)))
        }
    }
    pub fn pairs() -> usize { iproduct!(0..count!(), 0..2).count() }
}

impl inner::Square {
    #[cfg(all(test, unix))]
    fn only_in_tests() {}
}

fn main() {
    scan! { square: inner::Square, word: Chars } // 迷宫: kept
    let (start, text) = (square.0.cell(0, 0), r#"use proconio::input; // "mod x;"
    crate::grid"#);
    let steps = g::Bfs::on_board(square.0).distances([start], |at, next| next.step(at, EIGHT_WAY), -1);
    let last: u8 = steps.rows().last().unwrap()[0].try_into().unwrap();
    println!("{last} {start:?} {} {} {}\n{text}", word.iter().join("-"), inner::pairs(), helper::six());
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_in_tests() { assert_eq!(crate::helper::six(), 6); }
}
"####;

const LIBRARY_EXTRA: &str = "
#[macro_export]
macro_rules! area { ($rows:expr) => { $crate::grid::Size::new($rows, $crate::side!()).cells().count() }; }
#[macro_export]
macro_rules! side { () => { 3 }; }
";

#[test]
fn awkward_source_survives() {
    let scratch = Scratch::new();
    let crlf = |text: &str| text.replace('\n', "\r\n");
    scratch.write("src/bin/awkward.rs", format!("\u{feff}{}", crlf(AWKWARD)));
    let helper = "use grid_bfs::area;\npub fn six() -> usize { area!(2) }\n";
    scratch.write("src/extra/helper.rs", helper);
    scratch.write("src/lib.rs", crlf(&(scratch.read("src/lib.rs") + LIBRARY_EXTRA)));
    let answer = "3 (0, 0) a-b 10 6\nuse proconio::input; // \"mod x;\"\n    crate::grid\n";
    assert_eq!(run(&mut Command::new(scratch.build("awkward")), "4 ab 5").stdout, answer);

    scratch.xtask("bundle awkward -o bundle.rs").expect(0, &["2015, 2018, 2021, 2024"]);
    let source = scratch.read("bundle.rs");
    assert!(source.contains("// 迷宫: kept") && source.contains("#[cfg(test)] in a comment"));
    assert!(!source.contains("only_in_tests") && !source.contains("mod judge"));
    for (rustc, _) in compilers() {
        let program = compile(rustc, &scratch.path("bundle.rs"), &["-Aunused-imports"]);
        assert_eq!(run(&mut Command::new(program), "4 ab 5").stdout, answer);
    }
}

#[test]
fn a_solution_with_no_crates_is_handed_back_as_it_is() {
    let (scratch, source) = (Scratch::new(), "// Hello.\nfn main() {\n    println!(\"hi\");\n}\n");
    scratch.write("src/bin/plain-std.rs", source);
    assert_eq!(scratch.xtask("bundle plain-std").expect(0, &[]).stdout, source);
}

#[test]
fn an_edition_that_fails_is_named() {
    let scratch = Scratch::new();
    scratch.write("src/bin/modern.rs", "fn main() { let _: Vec<u8> = [1].into_iter().collect(); }");
    let phrases =
        ["warning: a judge that uses edition 2015", "edition 2018", "in Rust 2021, 2024\n"];
    scratch.xtask("bundle modern").expect(0, &phrases);
}

#[test]
fn a_feature_with_no_stand_in_is_named_and_keep_crates_takes_it() {
    let scratch = Scratch::new();
    let main = "use itertools::{Itertools, multizip};
        #[proconio::derive_readable] struct Unit;
        fn main() { print!(\"{}\", multizip((0..3,)).powerset().with_position().count()) }";
    scratch.write("src/bin/fancy.rs", main);
    let refused =
        scratch.xtask("bundle fancy").expect(1, &["there is no stand-in for", "--keep-crates"]);
    for name in ["`multizip`", "`derive_readable`", "`powerset`", "`with_position`"] {
        assert!(refused.stderr.lines().next().unwrap().contains(name), "{}", refused.stderr);
    }
    assert_eq!(refused.stdout, "");
    scratch.xtask("bundle fancy --keep-crates").expect(0, &["powerset"]);

    scratch.write("samples/fancy/1.in", "");
    scratch.write("samples/fancy/1.out", "not 8");
    scratch.xtask("bundle fancy").expect(1, &["`powerset`"]).without("--keep-crates");
}

#[test]
fn a_sample_that_fails_only_without_optimisation_is_no_editions_fault() {
    let scratch = Scratch::new();
    scratch.write(
        "src/bin/hash.rs",
        "fn main() { print!(\"{}\", (0..9).fold(1_u8, |hash, _| hash * 3)) }",
    );
    scratch.write("samples/hash/1.in", "");
    scratch.write("samples/hash/1.out", "227");
    let phrases = ["only without -O", "overflow", "in Rust 2015, 2018, 2021, 2024"];
    scratch.xtask("bundle hash").expect(0, &phrases).without("warning");
}

#[test]
fn a_broken_solution_writes_nothing() {
    let scratch = Scratch::new();
    scratch.write("samples/broken/one.in", "");
    scratch.write("samples/broken/one.out", "1\n");
    scratch.xtask("bundle knight --no-check -o kept.rs").expect(0, &[]);
    let earlier = scratch.read("kept.rs");
    let faults = [
        (
            "fn main() { println!(\"2\") }",
            r#"sample "one" gets WA: line 1: expected "1", found "2""#,
        ),
        ("fn main() { panic!(\"oops\") }", "gets RE"),
        ("fn main() { missing() }", "the bundle does not compile"),
        ("fn main() {}\nfn", "broken.rs, line"),
    ];
    for (source, reason) in faults {
        scratch.write("src/bin/broken.rs", source);
        scratch.xtask("bundle broken -o kept.rs").expect(1, &[reason, "Nothing was written"]);
        assert_eq!(scratch.read("kept.rs"), earlier);
    }
}
