//! Runs each case in `samples/<problem>/` through the problem's binary and its plain solution.

#[allow(dead_code, unused_imports)] // `xtask` uses the rest.
mod cases;
#[allow(dead_code)] // The tests of input use the rest.
mod common;

use cases::{answer_for, lines, tidied, Answers, Comparison, Sample};
use common::{binary, in_project, output_of};
use libtest_mimic::{Arguments, Failed, Trial};
use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::Mutex;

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
            Ok(cases) => trials.extend(cases.iter().flat_map(|case| trials_of(problem, case))),
        }
    }
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    _ = fs::remove_dir_all(build_folder());
    conclusion.exit_code()
}

fn samples_of(problem: &str) -> Result<Vec<Sample>, String> {
    let found = cases::read_samples(&in_project("samples").join(problem), Answers::Required)?;
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    Ok(found.cases)
}

fn trials_of(problem: &str, case: &Sample) -> Vec<Trial> {
    let (rule, program, own_case) = (Comparison::of(problem), binary(problem), case.clone());
    let name = format!("{problem}::{}", case.name);
    let mut trials = vec![Trial::test(name, move || check(&program, rule, own_case))];

    let source = in_project(&format!("examples/{problem}.rs"));
    if source.is_file() {
        let (name, case) = (format!("{problem}_plain::{}", case.name), case.clone());
        trials.push(Trial::test(name, move || check(&compiled(&source)?, rule, case)));
    }
    trials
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

fn check(program: &Path, rule: Comparison, case: Sample) -> Result<(), Failed> {
    let ran = output_of(program, &case.input);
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
    Err(format!("line {} differs\nexpected: {expected}\n   found: {found}", same + 1).into())
}
