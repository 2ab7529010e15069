//! `bench` prints its tables and checks answers. Its figures are never asserted.

#[allow(dead_code)] // The tools' tests use the rest.
#[path = "../../xtask/tests/cli/harness/run.rs"]
mod run;
#[allow(dead_code)]
#[path = "../../xtask/tests/cli/harness/scratch.rs"]
mod scratch;

use cases::{Answers, FORMAT_FILE, entries, read_samples};
use run::{root, run, tool_if_installed};
use scratch::{Scratch, building_quickly};
use std::fs;
use std::path::Path;
use std::process::Command;
use xtask::{check, make, notation, read};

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

#[test]
fn each_problem_with_mistakes_has_its_programs_and_a_format_that_allows_its_cases() {
    let problems = entries(&root().join("bench/mistakes")).unwrap();
    assert!(!problems.is_empty());
    for problem in problems {
        for program in ["right.cpp", "right2.cpp", "wrong1.cpp"] {
            assert!(problem.join(program).is_file(), "{problem:?} lacks {program}");
        }
        let format =
            notation::parse(&fs::read_to_string(problem.join(FORMAT_FILE)).unwrap()).unwrap();
        make::check_can_be_made(&format).unwrap();
        let cases = read_samples(&problem, Answers::Required).unwrap().cases;
        assert!(!cases.is_empty(), "{problem:?}");
        for case in cases {
            let boards = read::boards(&format, str::from_utf8(&case.input).unwrap()).unwrap();
            assert!(check::allows_input(&format, &boards), "{:?}", case.files);
        }
    }
}

#[test]
fn a_planted_mistake_is_caught_and_no_right_program_is_blamed() {
    if tool_if_installed("g++").is_none() {
        return;
    }
    let problems = tempfile::tempdir().unwrap();
    let (from, to) = (root().join("bench/mistakes/abc151d"), problems.path().join("abc151d"));
    fs::create_dir(&to).unwrap();
    for name in [FORMAT_FILE, "1.in", "1.out", "right.cpp", "right2.cpp", "wrong4.cpp"] {
        fs::copy(from.join(name), to.join(name)).unwrap();
    }
    let rows = ["statement | 0 of 2 | 0 | 0 | 1 of 1 |", "samples | 0 of 2 | 0 | 2 | 1 of 1 |"];
    run(bench("--small --mistakes").arg(problems.path()), "").expect(0, &rows);
}
