//! A user's next problem, from `new` to `stress`.

use crate::harness::{Scratch, helper, run, xtask};
use std::fs;

#[test]
fn a_new_problem_works_with_no_other_edit() {
    let scratch = Scratch::new();
    scratch.xtask("new 1162-fill").expect(0, &["src/bin/1162-fill.rs", "cargo test 1162-fill"]);
    let test = "test --test samples 1162-fill";
    scratch.cargo(test).expect(0, &["1162-fill::statement ... ok", "1 passed"]);
    scratch.xtask("judge 1162-fill --time-limit 60").expect(0, &["AC   statement"]);
    scratch.xtask("bundle 1162-fill").expect(0, &["//! 1162-fill ", "1 sample passed"]);
    scratch.xtask("show 1162-fill").expect(2, &["no model of 1162-fill"]);
    scratch.xtask("stress 1162-fill").expect(2, &["--generator", "--reference"]);

    // `cargo test` finds what is dropped into the folder, and what is missing from it.
    scratch.write("samples/1162-fill/wrong.in", "1 2\nSG\n");
    scratch.cargo(test).expect(101, &["wrong.in\" has no answer"]);
    scratch.write("samples/1162-fill/wrong.out", "2\n");
    scratch.cargo(test).expect(101, &["line 1 differs\nexpected: \"2\"\n   found: \"1\""]);
    fs::remove_dir_all(scratch.path("samples/1162-fill")).unwrap();
    scratch.cargo(test).expect(101, &["no samples"]);
}

#[test]
fn a_name_that_is_taken_or_invalid_changes_nothing() {
    let scratch = Scratch::new();
    scratch.write("samples/saved/mine.in", "1");
    let state = || {
        let counts = ["src", "src/bin", "samples", "samples/saved"]
            .map(|it| fs::read_dir(scratch.path(it)).unwrap().count());
        (counts, scratch.read("src/bin/knight.rs"))
    };
    let before = state();
    for name in [
        "knight",
        "Corn-Maze",
        "saved",
        "",
        "../up",
        "a b",
        "a.rs",
        "迷宫",
        "deps",
        "COM1",
        "xtask",
    ] {
        run(scratch.within(xtask("new").arg(name)), "").expect(2, &["error: "]);
        assert_eq!(state(), before, "{name:?}");
    }
}

#[test]
fn stress_takes_the_users_generator_and_reference() {
    let scratch = Scratch::new();
    scratch.xtask("new mine").expect(0, &[]);
    let stress = |generator, reference, subject: &str| {
        let command = |habit| format!("\"{}\" {habit}", helper("unruly").display());
        let mut stress = xtask("stress mine --seed 0 --rounds 20 --time-limit 60 --save small.in");
        stress.args(["--generator", &command(generator), "--reference", &command(reference)]);
        run(scratch.within(stress.arg("--").arg(helper("unruly")).args(subject.split(' '))), "")
    };
    stress("generate", "echo", "echo").expect(0, &["No failure in 20 rounds"]);
    stress("generate", "echo", "echo_two").expect(1, &["WA on the generator's seed 6"]);
    assert_eq!(scratch.read("small.in"), "xxx");
    stress("silent", "echo", "echo").expect(2, &["the generator printed nothing"]);
    stress("same", "echo", "echo")
        .expect(0, &["warning: the generator gave only 1 distinct input in 20"]);
    stress("generate", "echo", "wrong_once tally").expect(1, &["is not repeatable"]);
    stress("crash", "echo", "echo").expect(2, &["the generator failed on seed 0"]);
    stress("generate", "crash", "echo").expect(2, &["the reference failed on seed 0"]);
}
