//! Where a program runs, and that the tool leaves the user's files to the user.

use crate::harness::{compile, folder, helper, installed, run};
use std::fs;

const FILES: [(&str, &[u8]); 3] = [("1.in", b"7"), ("1.out", b"7"), ("format.txt", b"n")];

#[test]
fn an_executable_runs_in_a_scratch_folder() {
    let source =
        r#"fn main() { for it in ["1.out", "debug.log"] { std::fs::write(it, "9").unwrap() } }"#;
    let (files, built) = (folder(&FILES), folder(&[("main.rs", source.as_bytes())]));
    let main = compile("rustc", &built.path().join("main.rs"), &[]);
    run(installed(files.path(), "judge --time-limit 60").arg(&main), "").expect(1, &["WA"]);
    let mut stress = installed(files.path(), "stress --time-limit 60");
    run(stress.arg(&main).arg("--reference").arg(&main), "").expect(2, &["the reference"]);
    assert_eq!(fs::read(files.path().join("1.out")).unwrap(), b"7");
    assert!(!files.path().join("debug.log").exists());
}

#[test]
fn a_file_that_is_changed_or_added_during_a_run_stays_so() {
    for name in ["1.out", "2.out", "problem.toml"] {
        let files = folder(&[FILES[0], FILES[1], ("2.in", b"8"), ("problem.toml", b"")]);
        let mut judge = installed(files.path(), "judge --time-limit 60 --");
        run(judge.arg(helper("unruly")).args(["overwrite", name, "echo"]), "").expect(0, &[]);
        assert_eq!(fs::read(files.path().join(name)).unwrap(), b"spoilt");
    }
}
