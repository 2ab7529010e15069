//! Java's peculiarities: a file is named after its public class, and a class runs on the JVM.

use crate::judging::command;
use crate::judging::run::{Limits, MIB, Program};
use anyhow::{Context, Result};
use cafebabe::MethodAccessFlags;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// How a class file describes `main`'s parameters and result.
const MAIN_SIGNATURE: &str = "([Ljava/lang/String;)V";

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
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.filter_map(|file| name_if_it_has_main(&fs::read(file.path()).ok()?));
    let best = classes.min_by_key(|class| class.rsplit('.').next() != Some(preferred));
    best.unwrap_or(preferred.into())
}

fn name_if_it_has_main(class_file: &[u8]) -> Option<String> {
    let class = cafebabe::parse_class(class_file).ok()?;
    let has_main = class.methods.iter().any(|method| {
        method.name == "main"
            && method.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
            && method.descriptor.to_string() == MAIN_SIGNATURE
    });
    has_main.then(|| class.this_class.replace('/', "."))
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
        // A judge's JVM reads and prints UTF-8, whatever the locale is here.
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-cp",
    ];
    let program = Program::at(java, limits).with_args(flags).with_args([folder]).with_args([class]);
    Ok(Program { java_stack_flag: Some(stack.into()), ..program })
}
