//! `bench` prints its tables and checks answers. Its figures are never asserted.

use crate::harness::{Scratch, run, xtask};

#[test]
fn without_a_c_compiler_it_skips_those_columns_and_says_so() {
    let phrases =
        ["no C compiler", "| `knight` 4000×4000 | ", "| `maze_path` 5×5 | ", "a million portals"];
    let ran = run(xtask("bench --runs 1").env("CC", "no-such-compiler"), "").expect(0, &phrases);
    assert!(ran.stdout.contains("| Bundle / ours |") && !ran.stdout.contains("Ours / C"));
}

#[test]
fn programs_that_disagree_are_not_timed() {
    let scratch = Scratch::new();
    // Only a bundle has `main` for the name of its crate.
    scratch.write("src/bin/knight.rs", "fn main() { println!(\"{}\", module_path!()) }");
    let ran = scratch.xtask("bench --runs 1").expect(1, &["differ on knight 400×400"]);
    assert_eq!(ran.stdout, "");
}
