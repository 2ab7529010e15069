//! `bench` prints its tables and checks answers. Its figures are never asserted.

#[allow(dead_code)] // The tools' tests use the rest.
#[path = "../../xtask/tests/cli/harness/run.rs"]
mod run;
#[allow(dead_code)]
#[path = "../../xtask/tests/cli/harness/scratch.rs"]
mod scratch;

use run::{root, run};
use scratch::{Scratch, building_quickly};
use std::path::Path;
use std::process::Command;

fn bench(words: &str) -> Command {
    let mut bench = Command::new(env!("CARGO_BIN_EXE_grid-bfs-bench"));
    bench.args(words.split(' ')).current_dir(root());
    building_quickly(&mut bench, &Path::new(env!("CARGO_TARGET_TMPDIR")).join("checkout"));
    bench
}

#[test]
fn without_a_c_compiler_it_skips_those_columns_and_says_so() {
    let phrases =
        ["no C compiler", "| `knight` 400×400 | ", "one corridor", "| Plain |", "| `abc176d` "];
    let ran = run(bench("--small --runs 1").env("CC", "no-such-compiler"), "").expect(0, &phrases);
    assert!(ran.stdout.contains("| Bundle / ours |") && !ran.stdout.contains("Ours / C"));
    // A checkout may come without its history.
    let is_skipped = ran.stdout.contains("Git does not have the last release");
    assert_ne!(ran.stdout.contains("| Last release / plain |"), is_skipped);
}

#[test]
fn programs_that_disagree_are_not_timed() {
    let scratch = Scratch::new();
    // Only a bundle has `main` for the name of its crate.
    scratch.write("src/bin/knight.rs", "fn main() { println!(\"{}\", module_path!()) }");
    let ran = run(scratch.within(&mut bench("--small --runs 1")), "")
        .expect(1, &["differ on knight 400×400"]);
    assert_eq!(ran.stdout, "");
}
