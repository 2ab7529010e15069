//! A program cannot spoil a case.

use crate::harness::{Run, compile, folder, helper, installed, quoted_helper, run};
use std::fs;
use std::path::Path;

const FILES: [(&str, &[u8]); 6] = [
    ("1.in", b"7"),
    ("1.out", b"7"),
    ("1.ans", b"7\n"),
    ("2.in", b"8"),
    ("format.txt", b"n"),
    ("temp/.keep", b""),
];

/// Runs the tool in a folder of `FILES`, and checks that they are then as they were.
fn keeping_the_files(here: &Path, words: &str, more: &[&str]) -> Run {
    let mut tool = installed(here, words);
    let said = run(tool.args(more).env("TMPDIR", here.join("temp")), "");
    for (name, bytes) in FILES {
        assert_eq!(fs::read(here.join(name)).unwrap(), bytes, "{name} after {more:?}");
    }
    assert!(!here.join("2.out").exists());
    said
}

#[test]
fn an_executable_runs_in_a_scratch_folder() {
    let source =
        r#"fn main() { for it in ["1.out", "debug.log"] { std::fs::write(it, "9").unwrap() } }"#;
    let (files, built) = (folder(&FILES), folder(&[("main.rs", source.as_bytes())]));
    let main = compile("rustc", &built.path().join("main.rs"), &[]);
    let main = main.to_str().unwrap();
    keeping_the_files(files.path(), "judge --time-limit 60", &[main])
        .expect(1, &["WA"])
        .without("put back");
    keeping_the_files(files.path(), "stress --time-limit 60", &[main, "--reference", main])
        .expect(2, &["the reference fails"])
        .without("put back");
    assert!(!files.path().join("debug.log").exists());
}

#[test]
fn what_a_command_changes_is_put_back_and_kept_elsewhere() {
    let (files, unruly) = (folder(&FILES), helper("unruly"));
    let judge = |words: &str| {
        let command = [vec![unruly.to_str().unwrap()], words.split(' ').collect()].concat();
        keeping_the_files(files.path(), "judge --time-limit 60 --", &command)
    };
    for name in ["1.in", "1.out", "1.ans", "2.in", "format.txt"] {
        let warning = format!("{name:?} was changed during the run, and is put back");
        let said = judge(&format!("overwrite {name} silent")).expect(1, &[&warning]);
        let (_, copy) = said.stderr.trim_end().split_once("What it held is in ").unwrap();
        assert_eq!(fs::read_to_string(copy).unwrap(), "spoilt");
        fs::remove_file(copy).unwrap();
    }
    judge("delete 1.out").expect(1, &["\"1.out\" was changed"]);
    judge("overwrite 2.out echo").expect(0, &["\"2.out\" would change a case, and is removed"]);
    judge("overwrite debug.out echo").expect(0, &[]).without("warning");
    assert!(files.path().join("debug.out").exists());
}

#[test]
fn what_a_generator_or_a_checker_changes_is_put_back() {
    let (files, unruly) = (folder(&FILES), helper("unruly"));
    let reference = quoted_helper("unruly", "echo");
    for (flag, habit) in [("--generator", "print"), ("--checker", "any_order")] {
        let spoiler = quoted_helper("unruly", &format!("overwrite 1.in {habit}"));
        let more =
            [flag, &spoiler, "--reference", &reference, "--", unruly.to_str().unwrap(), "echo"];
        keeping_the_files(files.path(), "stress --rounds 3 --seed 1 --time-limit 60", &more)
            .expect(0, &["\"1.in\" was changed"]);
    }
}

#[cfg(unix)]
#[test]
fn a_case_is_put_back_when_the_tool_is_killed() {
    use std::process::Stdio;

    let files = folder(&FILES);
    let mut judge = installed(files.path(), "judge --time-limit 60 --");
    judge.arg(helper("unruly")).args(["overwrite", "1.out", "note_and_hang", "started"]);
    judge.env("TMPDIR", files.path().join("temp")).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    while !files.path().join("started").exists() {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    judge.kill().unwrap();
    // The supervisor holds stderr open until it is done.
    let said = judge.wait_with_output().unwrap().stderr;
    assert!(String::from_utf8(said).unwrap().contains("is put back"));
    assert_eq!(fs::read(files.path().join("1.out")).unwrap(), b"7");
}
