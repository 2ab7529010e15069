//! `bench` prints its tables and checks answers. Its figures are never asserted.

use crate::harness::{Scratch, root, run, tool_if_installed, xtask};
use std::env::consts::EXE_EXTENSION;

#[test]
fn the_c_peers_pass_the_samples() {
    let folder = tempfile::tempdir().unwrap();
    for problem in ["corn_maze", "elixir", "knight", "portal_maze"] {
        let Some(mut gcc) = tool_if_installed("gcc") else { return };
        let peer = folder.path().join(problem).with_extension(EXE_EXTENSION);
        gcc.arg("-O3").arg(root().join(format!("xtask/peers/{problem}.c")));
        run(gcc.arg("-o").arg(&peer), "").expect(0, &[]);
        let mut judge = xtask(&format!("judge {problem} --corners --time-limit 60 --"));
        run(judge.arg(&peer), "").expect(0, &["AC   statement"]);
    }
}

#[test]
fn without_a_c_compiler_it_skips_those_columns_and_says_so() {
    let phrases = [
        "no C compiler",
        "| `knight` 4000×4000 | ",
        "| `maze_path` 5×5 | ",
        "a million portals",
        "| Plain |",
        "| `p1141` ",
    ];
    let ran =
        run(xtask("bench --small --runs 1").env("CC", "no-such-compiler"), "").expect(0, &phrases);
    assert!(ran.stdout.contains("| Bundle / ours |") && !ran.stdout.contains("Ours / C"));
}

#[test]
fn programs_that_disagree_are_not_timed() {
    let scratch = Scratch::new();
    // Only a bundle has `main` for the name of its crate.
    scratch.write("src/bin/knight.rs", "fn main() { println!(\"{}\", module_path!()) }");
    let ran = scratch.xtask("bench --small --runs 1").expect(1, &["differ on knight 400×400"]);
    assert_eq!(ran.stdout, "");
}
