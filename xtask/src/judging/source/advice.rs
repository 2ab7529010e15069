//! One line on why a source that works at home does not work on a judge.

use super::java::JUDGES_CLASS;
use super::{Source, Toolchain, unportable};
use crate::judging::run::Runner;
use anyhow::Result;
use std::path::Path;

/// Those that this project's own solutions use.
const CRATES: [&str; 3] = ["grid_bfs", "proconio", "itertools"];

/// How compilers and Python say that a file or a module is not there.
const NOT_FOUND: [&str; 5] =
    ["No such file", "not found", "No module named", "couldn't read", "symbol:"];

/// `errors` are the compiler's, or what the program wrote to stderr.
pub fn why(source: &Source, errors: &str) -> Option<String> {
    if source.binary.is_some() {
        return None;
    }
    let lacks =
        |name: &str| errors.lines().any(|line| line.contains("error") && line.contains(name));
    if lacks("stdafx.h") {
        return Some("stdafx.h belongs to a Visual Studio project, and a judge has none: remove that #include.".into());
    }
    if let Some(header) = ["windows.h", "Windows.h", "conio.h"].iter().find(|it| lacks(it)) {
        return Some(format!(
            "{header} comes only with Windows, and most judges run Linux: remove that #include."
        ));
    }
    if let Some(file) = missing_file(source, errors) {
        return Some(format!(
            "{file} lies beside {}, but a judge takes one file: paste it in.",
            source.name
        ));
    }
    if source.language.toolchain == Toolchain::Rustc
        && let Some(name) = CRATES.iter().find(|name| lacks(&format!("`{name}")))
    {
        return Some(format!(
            "{} uses the crate {name}, and one file is built here with no crates. Move it to the \
             checkout's src/bin/, or build it with cargo and name the executable in its place.",
            source.name
        ));
    }
    if lacks("bits/stdc++.h") {
        return Some(
            "bits/stdc++.h comes only with GCC, and this compiler lacks it: include the standard headers, or set CXX to a g++.".into(),
        );
    }
    let uses_scanf_s = lacks("scanf_s") || errors.contains("undefined reference to `scanf_s");
    uses_scanf_s.then(|| "scanf_s is Microsoft's, and a judge's compiler lacks it: use scanf, without the buffer sizes.".into())
}

fn missing_file(source: &Source, errors: &str) -> Option<String> {
    let lines = errors.lines().filter(|line| NOT_FOUND.iter().any(|phrase| line.contains(phrase)));
    let words =
        lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || ":'`\"".contains(c)));
    let names =
        words.filter(|word| word.contains(char::is_alphanumeric) && Path::new(word).is_relative());
    let extension = source.language.extensions[0];
    let mut files = names.flat_map(|name| match source.language.toolchain {
        Toolchain::Gcc => vec![name.into()],
        _ => vec![
            format!("{name}.{extension}"),
            format!("{name}/mod.rs"),
            format!("{name}/__init__.py"),
        ],
    });
    files.find(|file| *file != source.name && source.home.join(file).is_file())
}

/// What builds here, and may not on a judge.
pub fn warnings(source: &Source, runner: &dyn Runner) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    if let Some((default, standard)) = source.refusing_standard.zip(source.standard) {
        warnings.push(format!(
            "{} does not compile as {}, Luogu's default: choose {} on the judge",
            source.name, default.name, standard.name
        ));
    }
    if source.language.toolchain == Toolchain::Gcc {
        warnings.extend(unportable::warnings(source, runner)?);
    }
    if let Some(class) = source.main_class.as_ref().filter(|class| *class != JUDGES_CLASS) {
        warnings
            .push(format!("its class is {class}, but Luogu runs the class Main, in no package"));
    } else if let Some(class) = source.copy.strip_suffix(".java").filter(|it| *it != JUDGES_CLASS) {
        warnings.push(format!(
            "its class {class} is public, which does not compile on Luogu: only Main may be"
        ));
    }
    Ok(warnings)
}
