//! The user's own binaries in `src/bin/`, in every role.

use crate::harness::{Scratch, installed, run};
use std::fs;
use std::path::Path;

/// A program that needs the library and proconio to print `answer`, given the side `n` of a board.
fn on_the_library(answer: &str) -> String {
    format!(
        "fn main() {{
            proconio::input! {{ n: usize }}
            let cells = grid_bfs::grid::Size::new(n, n).cells().count();
            println!(\"{{}}\", {answer});
        }}"
    )
}

/// `mine` is wrong from a side of 3 on, and `brute` is right.
fn with_a_wrong_solution() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("src/bin/mine.rs", on_the_library("cells.min(4)"));
    scratch.write("src/bin/brute.rs", on_the_library("cells"));
    scratch.write("samples/mine/1.in", "2\n");
    scratch.write("samples/mine/1.out", "4\n");
    scratch.write("samples/mine/format.txt", "N\nwhere\n1 <= N <= 5");
    scratch.write("samples/mine/problem.toml", "time_limit = 60");
    scratch
}

#[test]
fn one_may_be_the_reference_the_generator_the_checker_or_the_program() {
    let scratch = with_a_wrong_solution();
    let stress = "stress mine --seed 1 --rounds 20 --reference src/bin/brute.rs";
    scratch.xtask(stress).expect(1, &["WA in round", "expected \"9\", found \"4\""]);
    scratch.xtask(&format!("{stress} src/bin/brute.rs")).expect(0, &["No failure"]);

    let generator = "fn main() { println!(\"{}\", grid_bfs::grid::FOUR_WAY.len()) }";
    scratch.write("src/bin/make.rs", generator);
    scratch
        .xtask(&format!("{stress} --generator src/bin/make.rs"))
        .expect(1, &["generator's seed"]);

    let checker = "fn main() { grid_bfs::judge::fail(\"too plain\") }";
    scratch.write("src/bin/check.rs", checker);
    scratch
        .write("samples/mine/problem.toml", "time_limit = 60\nchecker = '../../src/bin/check.rs'");
    scratch.xtask("judge mine").expect(1, &["the checker refused it", "too plain"]);
    let mut from_its_folder = installed(&scratch.path("samples/mine"), "judge");
    from_its_folder.env("CARGO_TARGET_DIR", scratch.path("target"));
    run(&mut from_its_folder, "").expect(1, &["too plain"]);
}

#[test]
fn one_that_does_not_compile_is_ce_only_as_the_program() {
    let scratch = with_a_wrong_solution();
    scratch.write("src/bin/brute.rs", on_the_library("typo"));
    let cause = ["src/bin/brute.rs does not compile", "cannot find value `typo`"];
    scratch.xtask("judge mine src/bin/brute.rs").expect(1, &cause);
    scratch.xtask("stress mine --reference src/bin/brute.rs").expect(2, &cause);
}

#[test]
fn a_saved_failure_is_never_skipped_in_silence_and_can_be_kept_as_a_test() {
    let scratch = with_a_wrong_solution();
    scratch.lend_the_tool();
    let (stress, test) = ("stress mine --seed 1 --rounds 20", "test --test samples mine");
    let kept = Path::new("samples").join("mine").join("small.in");
    let advice = format!(
        "To keep it as a test, move it to {}, and either put its answer in",
        kept.display()
    );
    scratch
        .xtask(&format!("{stress} --reference src/bin/brute.rs --save small.in"))
        .expect(1, &[&advice, "or name a reference in problem.toml."]);
    let way = "so run only with --cases small.in";
    scratch.xtask("judge mine").expect(
        0,
        &["\"small.in\" was left out: not in samples", &format!("{way} --reference PROGRAM\n")],
    );
    scratch.xtask(stress).expect(0, &[&format!("{way}\n")]);
    scratch
        .xtask("judge mine --cases small.in --reference src/bin/brute.rs")
        .expect(1, &["WA"])
        .without("note");

    let settings = "time_limit = 60\nreference = '../../src/bin/brute.rs'";
    scratch.write("samples/mine/problem.toml", settings);
    scratch.xtask("judge mine").expect(0, &[&format!("{way}\n")]);
    scratch.cargo(test).expect(0, &["mine::1 ... ok"]);
    fs::rename(scratch.path("small.in"), scratch.path("samples/mine/small.in")).unwrap();
    scratch.cargo(test).expect(101, &["mine::by_reference ... FAILED", "WA   small"]);
    scratch.xtask(&format!("{stress} --save small.in")).expect(1, &["small_2.in.\n"]);
    scratch.xtask("bundle mine").expect(1, &["sample \"small\" gets WA"]);
    scratch
        .xtask(&format!("{stress} --save samples/mine/again.in"))
        .expect(1, &["now one of the tests"]);

    scratch.write("src/bin/mine.rs", on_the_library("cells"));
    scratch.cargo(test).expect(0, &["mine::by_reference ... ok"]);
    scratch.xtask("bundle mine").expect(0, &["3 samples passed"]);
}
