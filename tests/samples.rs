//! Runs each case in `samples/<problem>/` through the problem's binary.

#[allow(dead_code, unused_imports)] // `xtask` uses the rest.
mod cases;
#[allow(dead_code)] // The tests of input use the rest.
mod common;

use cases::{lines, tidied, Answers, Case, Comparison};
use common::{in_project, output};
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
    let found = cases::read_samples(&in_project("samples").join(problem), Answers::Required)?;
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
    let ran = output(problem, &case.input);
    if !ran.status.success() {
        return Err(format!("the binary failed: {}", String::from_utf8_lossy(&ran.stderr)).into());
    }
    let answer = case.answer.unwrap_or_default();
    if Comparison::of(problem).accepts(&case.input, &answer, &ran.stdout) {
        return Ok(());
    }
    let answer = tidied(&answer);
    let [expected, found] = [&answer, &ran.stdout].map(|bytes| Vec::from_iter(lines(bytes)));
    let same = expected.iter().zip(&found).take_while(|(a, b)| a == b).count();
    let [expected, found] = [expected, found].map(|lines| match lines.get(same) {
        Some(line) => std::str::from_utf8(line)
            .map_or(format!("\"{}\", not UTF-8", line.escape_ascii()), |it| format!("{it:?}")),
        None => "no such line".into(),
    });
    Err(format!("line {} differs\nexpected: {expected}\n   found: {found}", same + 1).into())
}
