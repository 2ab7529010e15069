//! Runs each case in `samples/<problem>/` through the problem's binary.

#[allow(dead_code)] // `xtask` uses the rest.
mod cases;
mod common;

use cases::{lines, Answers, Case};
use common::{in_project, run};
use libtest_mimic::{Arguments, Failed, Trial};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let binaries = names_in("src/bin", |path| path.extension() == Some("rs".as_ref()));
    let folders = names_in("samples", |_| false);
    let mut trials = Vec::new();
    for problem in binaries.union(&folders) {
        let cases = match (binaries.contains(problem), folders.contains(problem)) {
            (false, _) => Err(format!("samples/{problem} has no src/bin/{problem}.rs")),
            (true, false) => Ok(Vec::new()),
            (true, true) => samples_of(problem),
        };
        match cases {
            Err(reason) => trials.push(failing(problem, reason)),
            Ok(cases) if cases.is_empty() => trials
                .push(failing(problem, format!("no samples: add a pair to samples/{problem}"))),
            Ok(cases) => trials.extend(cases.into_iter().map(|case| {
                let problem = problem.clone();
                Trial::test(format!("{problem}::{}", case.name), move || check(&problem, case))
            })),
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn samples_of(problem: &str) -> Result<Vec<Case>, String> {
    let found = cases::read(&in_project("samples").join(problem), Answers::Required)?;
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    Ok(found.cases)
}

fn failing(name: &str, reason: String) -> Trial {
    Trial::test(name, move || Err(reason.into()))
}

/// The stems of a folder's subfolders and `wanted` files, hidden ones aside.
fn names_in(folder: &str, wanted: impl Fn(&Path) -> bool) -> BTreeSet<String> {
    let entries = fs::read_dir(in_project(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.is_dir() || wanted(path));
    let names = paths.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned());
    names.filter(|name| !name.starts_with('.')).collect()
}

fn check(problem: &str, case: Case) -> Result<(), Failed> {
    let ran = run(problem, case.input);
    if ran.status != Some(0) {
        return Err(format!("the binary failed: {}", ran.stderr).into());
    }
    let answer = case.answer.unwrap_or_default();
    let [expected, found] = [&answer, &ran.stdout].map(|text| Vec::from_iter(lines(text)));
    let shown = |line: Option<&&str>| line.map_or("no such line".into(), |l| format!("{l:?}"));
    match (0..expected.len().max(found.len())).find(|&at| expected.get(at) != found.get(at)) {
        None => Ok(()),
        Some(at) => {
            let (line, expected, found) = (at + 1, shown(expected.get(at)), shown(found.get(at)));
            Err(format!("line {line} differs\nexpected: {expected}\n   found: {found}").into())
        }
    }
}
