//! Each stand-in against the real crate: one program, built both ways, on the same inputs.

use crate::harness::{Scratch, compile, compilers, run};
use std::process::Command;

/// Returns the real program's exit status for each input.
fn compare(source: &str, inputs: &[String]) -> Vec<Option<i32>> {
    let scratch = Scratch::new();
    scratch.write("src/bin/user.rs", source);
    let real = scratch.build("user");
    let expected: Vec<_> =
        inputs.iter().map(|input| run(&mut Command::new(&real), input)).collect();
    scratch.xtask("bundle user --no-check -o bundle.rs").expect(0, &[]);
    assert!(!scratch.read("bundle.rs").contains("mod grid_bfs"));
    for (rustc, editions) in compilers() {
        for edition in editions {
            let bundled = compile(&rustc, &scratch.path("bundle.rs"), &["--edition", edition]);
            for (input, expected) in inputs.iter().zip(&expected) {
                let found = run(&mut Command::new(&bundled), input);
                let context = format!("{rustc:?} {edition} on {input:?}");
                assert_eq!(
                    (found.status, &found.stdout),
                    (expected.status, &expected.stdout),
                    "{context}"
                );
            }
        }
    }
    expected.iter().map(|run| run.status).collect()
}

#[test]
fn proconio_reads_and_refuses_the_same() {
    let good = "2 -5 é 1.5 0 a\x01b\x7f a迷b宫 1 2 3 4 5 6 1 2 3 4 5 6 7 8 2 1 xy 0 s long 9 skip 3 77 ok 1 a 2 b 21 c d";
    let mut rng = fastrand::Rng::with_seed(1);
    let mut inputs = Vec::new();
    for round in 0..60 {
        let mut words: Vec<_> = good.split(' ').collect();
        let at = rng.usize(..words.len());
        match round % 3 {
            0 => {}
            1 => words.truncate(at),
            _ => words[at] = rng.choice(["0", "-1", "x", "300", "+1"]).unwrap(),
        }
        let blanks = [" ", "\n", "\r\n", "\t", " \n\n ", "\u{3000}", "\x0b", "\u{a0}\n"];
        inputs.push(words.iter().flat_map(|&word| [rng.choice(blanks).unwrap(), word]).collect());
    }
    let statuses = compare(include_str!("../programs/uses_proconio.rs"), &inputs);
    assert!(statuses[0] == Some(0) && statuses.contains(&Some(101)));
}

#[test]
fn itertools_gives_the_same() {
    let inputs = ["", "one", "fig fig", "pear fig apple fig 马"].map(String::from);
    assert_eq!(compare(include_str!("../programs/uses_itertools.rs"), &inputs), [Some(0); 4]);
}

#[test]
fn fastout_buffers_the_same_and_unused_imports_do_no_harm() {
    let inputs = ["0", "2", "5"].map(String::from);
    assert_eq!(compare(include_str!("../programs/uses_fastout.rs"), &inputs), [Some(0); 3]);
}

#[test]
fn only_the_stand_ins_that_are_used_go_in() {
    let scratch = Scratch::new();
    let main = "use itertools::{Itertools, izip}; fn main() { let unique = (0..3).permutations(2); drop(unique) }";
    scratch.write("src/bin/user.rs", main);
    let mut bundle = scratch
        .xtask("bundle user")
        .expect(0, &["struct Permutations", "no samples", "warning: the submission was never run"]);
    for unused in
        ["izip", "Combinations", "Unique", "Tuple", "Product", "fn sorted", "proconio", "note:"]
    {
        bundle = bundle.without(unused);
    }
}
