//! Runs each case in `samples/<problem>/` through the problem's binary and its plain solution.
//!
//! A problem that needs the checker or the reference in its `problem.toml` is handed to
//! `cargo xtask judge`.

#[allow(dead_code)] // The tests of input use the rest.
mod common;

use cases::{answer_for, decoded, files_called, lines, tidied};
use cases::{Answers, Case, Comparison, PROBLEM_FILE};
use common::{binary, in_project, output_of};
use libtest_mimic::{Arguments, Failed, Trial};
use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::Mutex;

/// A comment and an empty line have the first.
const KEYS_WITH_NO_CHECKER: [&str; 5] = ["", "url", "time_limit", "memory_limit", "reference"];

fn main() -> ExitCode {
    let binaries = names_in("src/bin", |path| path.extension() == Some("rs".as_ref()));
    let folders = names_in("samples", |_| false);
    let mut trials = Vec::new();
    for problem in binaries.union(&folders) {
        let found = match (binaries.contains(problem), folders.contains(problem)) {
            (false, _) => Err(format!("samples/{problem} has no src/bin/{problem}.rs")),
            // It may be another problem's reference, checker or generator.
            (true, false) => {
                let reason = format!("there is no samples/{problem}");
                trials.push(
                    failing(&format!("{problem}::has_no_samples"), reason).with_ignored_flag(true),
                );
                continue;
            }
            (true, true) => trials_of(problem),
        };
        match found {
            Err(reason) => trials.push(failing(problem, reason)),
            Ok(found) if found.is_empty() => trials
                .push(failing(problem, format!("no samples: add a pair to samples/{problem}"))),
            Ok(found) => trials.extend(found),
        }
    }
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    _ = fs::remove_dir_all(build_folder());
    conclusion.exit_code()
}

fn trials_of(problem: &str) -> Result<Vec<Trial>, String> {
    let folder = in_project("samples").join(problem);
    let keys = keys_in_problem_file(&folder)?;
    let by_the_tool = |name| {
        let problem_name = problem.to_string();
        for_both_solutions(problem, name, move |program| judge_by_the_tool(&problem_name, program))
    };
    // A line that this test cannot safely ignore is a checker, or else a typo for the tool to report.
    if keys.iter().any(|key| !KEYS_WITH_NO_CHECKER.contains(&key.as_str())) {
        return Ok(by_the_tool("by_checker"));
    }
    let has_reference = keys.iter().any(|key| key == "reference");
    let answers = if has_reference { Answers::Optional } else { Answers::Required };
    let found = cases::read_samples(&folder, answers)?;
    if found.cases.iter().any(|case| case.answer.is_none()) {
        return Ok(by_the_tool("by_reference"));
    }
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    let mut trials = Vec::new();
    for case in found.cases {
        let (problem_name, case_name) = (problem.to_string(), case.name.clone());
        let test = move |program: &Path| check(&problem_name, program, case);
        trials.extend(for_both_solutions(problem, &case_name, test));
    }
    Ok(trials)
}

/// Runs `test` on the problem's binary, and on its plain solution if it has one.
fn for_both_solutions(
    problem: &str,
    name: &str,
    test: impl FnOnce(&Path) -> Result<(), Failed> + Clone + Send + 'static,
) -> Vec<Trial> {
    let (program, own_test) = (binary(problem), test.clone());
    let mut trials = vec![Trial::test(format!("{problem}::{name}"), move || own_test(&program))];

    let source = in_project(&format!("examples/{problem}.rs"));
    if source.is_file() {
        let name = format!("{problem}_plain::{name}");
        trials.push(Trial::test(name, move || test(&compiled(&source)?)));
    }
    trials
}

/// What each line of the `problem.toml` begins with, if there is such a file.
///
/// Only the tool reads TOML, since a crate for that would slow everyone's first `cargo test`.
fn keys_in_problem_file(folder: &Path) -> Result<Vec<String>, String> {
    let Some(path) = files_called(PROBLEM_FILE, &[folder.into()])?.into_iter().next() else {
        return Ok(Vec::new());
    };
    let bytes = fs::read(&path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    let key_in = |line: &str| {
        let key = line.split(['=', '#']).next().unwrap_or_default().trim();
        key.trim_matches(['"', '\'']).to_string()
    };
    Ok(decoded(&bytes).0.lines().map(key_in).collect())
}

fn judge_by_the_tool(problem: &str, program: &Path) -> Result<(), Failed> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(in_project(".")).args(["xtask", "judge", problem]).arg(program);
    // The program is not optimised, so the problem's own time limit would be unfair.
    let ran = cargo.args(["--corners", "--time-limit", "60"]).output()?;
    if ran.status.success() {
        return Ok(());
    }
    Err(String::from_utf8_lossy(&[ran.stderr, ran.stdout].concat()).into())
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

/// Some test runners give each test a process of its own, so each process has its own folder.
fn build_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("plain-{}", std::process::id()))
}

/// A plain solution, built once by bare `rustc` as a judge builds it.
///
/// Cargo's own build of it could be stale, since `cargo test NAME` builds no examples.
fn compiled(source: &Path) -> Result<PathBuf, Failed> {
    static BUILT: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let program = build_folder().join(source.file_name().unwrap()).with_extension(EXE_EXTENSION);
    let mut built = BUILT.lock().unwrap();
    if built.contains(&program) {
        return Ok(program);
    }
    fs::create_dir_all(build_folder())?;
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let ran = rustc.arg("--edition=2021").arg(source).arg("-o").arg(&program).output()?;
    if !ran.status.success() {
        return Err(String::from_utf8_lossy(&ran.stderr).into());
    }
    built.push(program.clone());
    Ok(program)
}

fn check(problem: &str, program: &Path, case: Case) -> Result<(), Failed> {
    let (rule, ran) = (Comparison::of(problem), output_of(program, &case.input));
    if !ran.status.success() {
        return Err(format!("the program failed: {}", String::from_utf8_lossy(&ran.stderr)).into());
    }
    let answer = answer_for(&ran.stdout, &case.answer.unwrap_or_default());
    if rule.accepts(&case.input, &answer, &ran.stdout) {
        return Ok(());
    }
    let answer = tidied(&answer);
    let [expected, found] = [&answer, &ran.stdout].map(|bytes| Vec::from_iter(lines(bytes)));
    let is_same = |(one, other): &(&&[u8], &&[u8])| match rule {
        Comparison::Table => cases::words(one).eq(cases::words(other)),
        _ => one == other,
    };
    let same = expected.iter().zip(&found).take_while(is_same).count();
    let [expected, found] = [expected, found].map(|lines| match lines.get(same) {
        Some(line) => std::str::from_utf8(line)
            .map_or(format!("\"{}\", not UTF-8", line.escape_ascii()), |it| format!("{it:?}")),
        None => "no such line".into(),
    });
    let advice = format!(
        "If several outputs are right, add a line such as `checker = \"check.py\"` to \
         samples/{problem}/{PROBLEM_FILE}. docs/recipes.md has a whole checker."
    );
    let line = same + 1;
    Err(format!("line {line} differs\nexpected: {expected}\n   found: {found}\n{advice}").into())
}
