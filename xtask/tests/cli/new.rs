//! A user's next problem, from `new` to `stress`.

use crate::harness::{Scratch, folder, helper, installed, run, xtask};
use std::fs;
use std::process::Command;

#[test]
fn a_new_problem_works_with_no_other_edit() {
    let scratch = Scratch::new();
    scratch.xtask("new 1162-fill").expect(0, &["src/bin/1162-fill.rs", "xtask judge 1162-fill"]);
    let test = "test --test samples 1162-fill";
    scratch.cargo(test).expect(0, &["1162-fill::statement ... ok", "1 passed"]);
    scratch.write("src/bin/half_written.rs", "fn main() { let");
    scratch.xtask("judge 1162-fill --time-limit 60").expect(0, &["AC   statement"]);
    fs::remove_file(scratch.path("src/bin/half_written.rs")).unwrap();
    let bundle =
        scratch.xtask("bundle 1162-fill").expect(0, &["//! 1162-fill ", "1 sample passed"]);
    assert!(bundle.stdout.lines().count() < 800 && !bundle.stdout.contains("Judge"));
    scratch.xtask("show 1162-fill samples/1162-fill/statement.in").expect(0, &["1  S  #  G"]);
    scratch.xtask("stress 1162-fill --rounds 9 --time-limit 60").expect(2, &["Finish the draft"]);

    // `cargo test` finds what is dropped into the folder, and what is missing from it.
    scratch.write("samples/1162-fill/wrong.in", "1 2\nSG\n");
    scratch.cargo(test).expect(101, &["wrong.in\" has no answer"]);
    scratch.write("samples/1162-fill/wrong.out", "2\n");
    scratch.cargo(test).expect(101, &["line 1 differs\nexpected: \"2\"\n   found: \"1\""]);
    fs::remove_dir_all(scratch.path("samples/1162-fill")).unwrap();
    scratch.cargo(test).expect(0, &["1162-fill::has_no_samples ... ignored"]);
    fs::create_dir(scratch.path("samples/1162-fill")).unwrap();
    scratch.cargo(test).expect(101, &["no samples"]);
}

#[test]
fn a_plain_problem_is_like_any_other_and_its_bundle_is_its_source() {
    let scratch = Scratch::new();
    scratch.xtask("new mine --plain").expect(0, &["Submit src/bin/mine.rs as it stands"]);
    scratch.cargo("test --test samples mine").expect(0, &["mine::statement ... ok"]);
    scratch.write(
        "samples/mine/format.txt",
        "H W\ngrid H W \".#SG\"\nwhere\nH, W <= 9\none \"S\", \"G\"",
    );
    let stress = "stress mine --rounds 20 --time-limit 60 --reference src/bin/mine.rs";
    scratch.xtask(stress).expect(0, &["No failure"]);
    let bundle = scratch.xtask("bundle mine").expect(0, &["1 sample passed"]);
    assert_eq!(bundle.stdout, scratch.read("src/bin/mine.rs"));
}

#[test]
fn a_template_stops_at_an_input_that_it_misreads() {
    let scratch = Scratch::new();
    for (name, flag) in [("on_library", ""), ("plain", " --plain")] {
        scratch.xtask(&format!("new {name}{flag}")).expect(0, &[]);
        let program = scratch.build(name);
        let answer_to = |input| run(&mut Command::new(&program), input);
        answer_to("1 3\nS#G\n").expect(0, &["-1"]);
        answer_to("1 3\n..G\n").expect(101, &["the maze has no S"]);
        answer_to("1 3\nS..\n").expect(101, &["the maze has no G"]);
        // The columns come first here.
        answer_to("2 3\nS#\n#G\n..\n").expect(101, &["not as wide as the input says"]);
    }
}

#[test]
fn a_problem_named_by_one_of_our_numbers_keeps_its_model() {
    let scratch = Scratch::new();
    scratch.write("src/bin/p1443.rs", "fn main() { println!(\"0\\n-1\") }");
    scratch.write("samples/p1443/1.in", "1 2 1 1");
    scratch.write("samples/p1443/1.out", "0 -1");
    scratch.xtask("judge p1443 --time-limit 60").expect(0, &["AC   1"]);
    scratch.xtask("stress P1443 --seed 1 --time-limit 60").expect(1, &["p1443, seed 1\nWA"]);
}

#[test]
fn a_plain_problem_needs_no_checkout() {
    let here = folder(&[]);
    let judge = "judge mine/main.rs --cases mine";
    run(&mut installed(here.path(), "new mine --plain"), "").expect(0, &[judge]);
    run(installed(here.path(), judge).args(["--time-limit", "60"]), "").expect(0, &["AC"]);
}

#[test]
fn a_typo_in_the_checkouts_manifest_is_reported_and_one_in_another_crates_is_not() {
    let scratch = Scratch::new();
    scratch.write("Cargo.toml", scratch.read("Cargo.toml").replace("[package]", "[package"));
    for words in
        ["new foo --plain", "judge knight", "stress knight", "show knight", "bundle knight"]
    {
        for place in [".", "samples/knight"] {
            run(&mut installed(&scratch.path(place), words), "")
                .expect(2, &["Cargo.toml:", "[package"]);
        }
    }
    assert!(!scratch.path("foo").exists() && !scratch.path("samples/knight/foo").exists());

    let another = folder(&[("Cargo.toml", b"[package")]);
    run(&mut installed(another.path(), "new foo --plain"), "").expect(0, &["foo/main.rs"]);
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
    fs::remove_dir_all(scratch.path("samples/mine")).unwrap();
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

#[test]
fn a_checker_decides_where_several_answers_are_right() {
    let scratch = Scratch::new();
    let solution = |words| format!("fn main() {{ println!(\"{words}\") }}");
    scratch.write("src/bin/any.rs", solution("b a"));
    scratch.write("samples/any/1.in", "ab");
    scratch.write("samples/any/1.out", "a b");
    let unruly = |habit| format!("\"{}\" {habit}", helper("unruly").display());
    let checked = |words: &str, more: &[&str]| {
        run(scratch.within(xtask(words).args(more).args(["--checker", &unruly("any_order")])), "")
    };
    scratch.xtask("bundle any").expect(1, &["gets WA"]);
    checked("bundle any", &[]).expect(0, &["1 sample passed"]);
    checked("judge any --time-limit 60", &[]).expect(0, &["AC", "2 words for ab"]);
    let helpers = ["--generator", &unruly("generate"), "--reference", &unruly("print a b")];
    checked("stress any --rounds 5 --time-limit 60", &helpers).expect(0, &["No failure"]);

    scratch.write("src/bin/any.rs", solution("a b c"));
    checked("judge any --time-limit 60", &[]).expect(1, &["WA", "3 words for ab"]);
    checked("stress any --rounds 5 --time-limit 60", &helpers).expect(1, &["3 words for ab"]);
    let unchecked = scratch.xtask("bundle any --no-check").expect(0, &["not checked"]);
    assert_eq!(unchecked.stdout.trim_end(), solution("a b c"));
}
