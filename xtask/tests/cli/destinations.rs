//! No tool writes over the user's work.

use crate::harness::{Run, Scratch, folder, helper, installed, run};
use std::fs;
use std::path::Path;
use std::process::Command;

const KNIGHT: &str = "3 3 1 1\n";

fn saving(here: &Path, name: &str) -> Command {
    let mut stress = installed(here, "stress knight --rounds 1 --time-limit 60 --save");
    stress.args([name, "--"]).arg(helper("unruly")).arg("silent");
    stress
}

fn save(here: &Path, name: &str) -> Run {
    run(&mut saving(here, name), "")
}

/// `--save` and `--svg`, each with the status that it ends with when it writes.
fn writers(here: &Path, name: &str) -> [(Command, i32); 2] {
    let mut show = installed(here, "show knight --svg");
    show.arg(name);
    [(saving(here, name), 1), (show, 0)]
}

#[test]
fn a_file_of_the_users_is_refused_whatever_it_holds() {
    let kept: [(&str, &[u8]); 5] = [
        ("notes.txt", "1. 注意边界".as_bytes()),
        ("typed.in", KNIGHT.as_bytes()),
        ("drawing.svg", b"<svg></svg>"),
        ("blank.txt", b"\n"),
        ("a.out", b"\x7fELF\0"),
    ];
    let files = folder(&kept);
    for (name, bytes) in kept {
        for (mut tool, _) in writers(files.path(), name) {
            let said =
                run(&mut tool, KNIGHT).expect(2, &["will not write over", "delete it first"]);
            assert_eq!(said.stdout, "");
            assert_eq!(fs::read(files.path().join(name)).unwrap(), bytes);
        }
    }
    save(files.path(), "no-such-folder/small.in").expect(2, &["no such folder"]);
}

#[test]
fn what_a_flag_wrote_is_replaced_until_it_is_edited() {
    let files = folder(&[("result", b"")]);
    let result = files.path().join("result");
    for (mut tool, status) in writers(files.path(), "result") {
        run(&mut tool, KNIGHT).expect(status, &[]);
        run(&mut tool, KNIGHT).expect(status, &[]);
        let edited = fs::read_to_string(&result).unwrap() + " ";
        fs::write(&result, &edited).unwrap();
        run(&mut tool, KNIGHT).expect(2, &["will not write over"]);
        assert_eq!(fs::read_to_string(&result).unwrap(), edited);
        fs::remove_file(&result).unwrap();
    }
}

#[test]
fn a_receipt_is_for_one_file_and_one_flag() {
    let files = folder(&[("in/other", b"")]);
    save(files.path(), "small.in").expect(1, &["is saved in"]);
    save(files.path(), "in/../small.in").expect(1, &["is saved in"]);
    fs::copy(files.path().join("small.in"), files.path().join("keep.in")).unwrap();
    save(files.path(), "keep.in").expect(2, &["will not write over"]);
    run(&mut installed(files.path(), "show knight small.in --svg small.in"), "")
        .expect(2, &["no record that --svg wrote"]);
}

#[test]
fn a_submission_is_replaced_until_it_is_edited() {
    let scratch = Scratch::new();
    let bundle = |words: &str| scratch.xtask(&format!("bundle --no-check {words}"));
    bundle("knight -o submission.rs").expect(0, &[]);
    bundle("elixir -o submission.rs").expect(0, &[]);
    scratch.write("submission.rs", scratch.read("submission.rs") + "// Mended on the judge.\n");
    for file in ["submission.rs", "src/bin/knight.rs", "Cargo.toml"] {
        let before = scratch.read(file);
        bundle(&format!("elixir -o {file}")).expect(2, &["will not write over"]);
        assert_eq!(scratch.read(file), before);
    }
}

#[test]
fn half_of_a_case_is_never_written() {
    let cases =
        [("1.in", "1.out"), ("2_in.txt", "2_out.txt"), ("3.dat", "3.ans"), ("in/4", "out/4")];
    for (input, answer) in cases {
        let files = folder(&[("in/0", b"7"), ("out/0", b"7")]);
        save(files.path(), input).expect(1, &["is saved in"]);
        fs::write(files.path().join(answer), "").unwrap();
        save(files.path(), input).expect(2, &["makes a case with"]);
        fs::remove_file(files.path().join(input)).unwrap();
        save(files.path(), input).expect(2, &["makes a case with"]);
    }
    // An empty answer is still an answer.
    let files = folder(&[("1.in", KNIGHT.as_bytes()), ("1.out", b"")]);
    for (mut tool, _) in writers(files.path(), "1.out") {
        run(&mut tool, KNIGHT).expect(2, &["makes a case with \"1.in\""]);
    }
    run(&mut installed(files.path(), "show knight 1.in --svg 1.svg"), "").expect(0, &["Drew"]);
}

#[test]
fn a_file_that_appears_during_the_run_is_kept() {
    let files = folder(&[]);
    let mut stress = installed(files.path(), "stress knight --time-limit 60 --save tally --");
    run(stress.arg(helper("unruly")).args(["wrong_once", "tally"]), "")
        .expect(2, &["WA", "will not write over"]);
    assert!(fs::read_to_string(files.path().join("tally")).unwrap().starts_with('|'));
}

#[cfg(unix)]
#[test]
fn without_a_cache_a_new_file_is_still_written_and_none_is_replaced() {
    let files = folder(&[("no-folder", b"")]);
    let mut stress = saving(files.path(), "small.in");
    stress.env("XDG_CACHE_HOME", files.path().join("no-folder"));
    run(&mut stress, "").expect(1, &["is saved in"]);
    run(&mut stress, "").expect(2, &["will not write over"]);
}
