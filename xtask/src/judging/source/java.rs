//! Java's two peculiarities: a file is named after its public class, and a class is what runs.

use crate::judging::command;
use crate::judging::run::{Limits, MIB, Program};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// How a class file describes `main`'s parameters and result.
const MAIN_SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";

/// The JVM refuses a larger one.
const MOST_STACK_IN_MIB: u64 = 1024;

/// The name that javac's `errors` say the file must have.
pub fn wanted_file_name(errors: &str) -> Option<&str> {
    let name =
        errors.split_once("should be declared in a file named ")?.1.split_whitespace().next()?;
    name.strip_suffix(".java")?
        .chars()
        .all(|c| c.is_alphanumeric() || "_$".contains(c))
        .then_some(name)
}

/// The class in `folder` that has a `main`, with its package. One called `preferred` comes first.
pub fn main_class(folder: &Path, preferred: &str) -> String {
    let files =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|it| it.into_path());
    let has_main = |path: &Path| {
        fs::read(path).is_ok_and(|it| it.windows(MAIN_SIGNATURE.len()).contains(&MAIN_SIGNATURE))
    };
    let classes =
        files.filter(|path| path.extension().is_some_and(|it| it == "class") && has_main(path));
    let class = classes.min_by_key(|path| path.file_stem().is_none_or(|stem| stem != preferred));
    let name = class.and_then(|path| {
        Some(
            path.with_extension("")
                .strip_prefix(folder)
                .ok()?
                .iter()
                .map(|it| it.to_string_lossy())
                .join("."),
        )
    });
    name.unwrap_or(preferred.into())
}

/// Left to itself, the JVM would size its heap and its threads by the machine's memory.
pub fn launcher(javac: &Program, folder: &Path, class: &str, limits: Limits) -> Result<Program> {
    let beside_javac = command::find(Path::new(&javac.path).with_file_name("java"));
    let java = beside_javac
        .or_else(|| command::find_installed("java"))
        .context("Java needs java, which is not in PATH")?;
    let heap = format!("-Xmx{}m", (limits.memory / MIB).max(16));
    let stack = format!("-Xss{}m", (limits.stack / MIB).min(MOST_STACK_IN_MIB));
    let flags = [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xms8m",
        &heap,
        &stack,
        "-DONLINE_JUDGE=true",
        "-cp",
    ];
    Ok(Program::at(java, limits).with_args(flags).with_args([folder]).with_args([class]))
}
