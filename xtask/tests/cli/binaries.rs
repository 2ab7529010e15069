//! The user's own binaries in `src/bin/`, in every role.

use crate::harness::{Scratch, installed, run};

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
