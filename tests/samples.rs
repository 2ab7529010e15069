//! Runs each `samples/<problem>/<case>.in` through the problem's binary and compares with `.out`.

mod common;

use common::{in_project, run};
use libtest_mimic::{Arguments, Failed, Trial};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let binaries = names_in(&in_project("src/bin"), |path| has_extension(path, &["rs"]));
    let folders = names_in(&in_project("samples"), |_| false);
    let mut trials = Vec::new();
    for problem in binaries.union(&folders) {
        let folder = in_project("samples").join(problem);
        let cases = names_in(&folder, |path| has_extension(path, &["in", "out"]));
        if !binaries.contains(problem) {
            trials.push(failing(problem, format!("samples/{problem} has no src/bin/{problem}.rs")));
        } else if cases.is_empty() {
            trials.push(failing(problem, format!("no samples: add a pair to samples/{problem}")));
        } else {
            trials.extend(cases.into_iter().map(|case| {
                let problem = problem.clone();
                Trial::test(format!("{problem}::{case}"), move || check(&problem, &case))
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn failing(name: &str, reason: String) -> Trial {
    Trial::test(name, move || Err(reason.into()))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|&extension| path.extension() == Some(extension.as_ref()))
}

/// The stems of a folder's subfolders and `wanted` files, hidden ones aside.
fn names_in(folder: &Path, wanted: impl Fn(&Path) -> bool) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.is_dir() || wanted(path));
    let names = paths.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned());
    names.filter(|name| !name.starts_with('.')).collect()
}

fn check(problem: &str, case: &str) -> Result<(), Failed> {
    let read = |extension: &str| {
        let path = format!("samples/{problem}/{case}.{extension}");
        fs::read(in_project(&path)).map_err(|error| format!("cannot read {path}: {error}"))
    };
    let (input, answer) = (read("in")?, read("out")?);
    let ran = run(problem, input);
    if ran.status != Some(0) {
        return Err(format!("the binary failed: {}", ran.stderr).into());
    }
    // Decoding obeys a byte-order mark, so an answer saved by PowerShell works.
    let (expected, found) = (lines(&encoding_rs::UTF_8.decode(&answer).0), lines(&ran.stdout));
    let shown = |line: Option<&String>| line.map_or("no such line".into(), |l| format!("{l:?}"));
    match (0..expected.len().max(found.len())).find(|&at| expected.get(at) != found.get(at)) {
        None => Ok(()),
        Some(at) => {
            let (line, expected, found) = (at + 1, shown(expected.get(at)), shown(found.get(at)));
            Err(format!("line {line} differs\nexpected: {expected}\n   found: {found}").into())
        }
    }
}

/// As a judge sees them: without blanks at the end of a line or of the text.
fn lines(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.trim_end().lines().map(|line| line.trim_end().to_string()).collect()
}
