//! Java's peculiarities: a file is named after its public class, and a class runs on the JVM.

use crate::judging::command;
use crate::judging::run::{Limits, MIB, Program};
use anyhow::{Context, Result};
use cafebabe::MethodAccessFlags;
use itertools::Itertools;
use std::fs;
use std::iter::successors;
use std::path::Path;
use walkdir::WalkDir;

pub const JUDGES_CLASS: &str = "Main";

/// How a class file describes `main`'s parameters and result.
const MAIN_SIGNATURE: &str = "([Ljava/lang/String;)V";

/// The JVM refuses a larger one.
const MOST_STACK_IN_MIB: u64 = 1024;

/// An array must fit in what new objects leave of the heap, and they would take a third. This is less
/// than the JVM needs for itself, so the rest has room for all that a program within the limit holds.
const MOST_FOR_NEW_OBJECTS_IN_MIB: u64 = 32;

/// The name that javac's `errors` say the file must have.
pub fn wanted_file_name(errors: &str) -> Option<&str> {
    let name =
        errors.split_once("should be declared in a file named ")?.1.split_whitespace().next()?;
    name.strip_suffix(".java")?
        .chars()
        .all(|c| c.is_alphanumeric() || "_$".contains(c))
        .then_some(name)
}

/// The class in `folder` to run, with its package: the first of the `preferred` that has a `main`,
/// or else any that declares one.
pub fn main_class(folder: &Path, preferred: &[&str]) -> String {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.filter_map(|file| Class::read(&fs::read(file.path()).ok()?)).collect_vec();
    let parent_of =
        |class: &&Class| classes.iter().find(|it| Some(&it.name) == class.parent.as_ref());
    let has_main = |class| successors(Some(class), parent_of).any(|it| it.declares_main);
    let called = |wanted: &&str| {
        classes.iter().find(|it| it.name.rsplit('.').next() == Some(wanted) && has_main(it))
    };
    let best = preferred.iter().find_map(called).or(classes.iter().find(|it| it.declares_main));
    best.map_or(JUDGES_CLASS.into(), |class| class.name.clone())
}

/// Each name has its package.
struct Class {
    name: String,
    parent: Option<String>,
    declares_main: bool,
}

impl Class {
    fn read(class_file: &[u8]) -> Option<Class> {
        let class = cafebabe::parse_class(class_file).ok()?;
        let declares_main = class.methods.iter().any(|method| {
            method.name == "main"
                && method
                    .access_flags
                    .contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
                && method.descriptor.to_string() == MAIN_SIGNATURE
        });
        let parent = class.super_class.map(|name| name.replace('/', "."));
        Some(Class { name: class.this_class.replace('/', "."), parent, declares_main })
    }
}

/// Left to itself, the JVM would size its heap and its threads by the machine's memory.
pub fn launcher(javac: &Program, folder: &Path, class: &str, limits: Limits) -> Result<Program> {
    let beside_javac = command::find(Path::new(&javac.path).with_file_name("java"));
    let java = beside_javac
        .or_else(|| command::find_installed("java"))
        .context("Java needs java, which is not in PATH")?;
    let heap_in_mib = (limits.memory / MIB).max(16);
    let heap = format!("-Xmx{heap_in_mib}m");
    let new_objects =
        format!("-XX:MaxNewSize={}m", MOST_FOR_NEW_OBJECTS_IN_MIB.min(heap_in_mib / 4));
    let stack = format!("-Xss{}m", (limits.stack / MIB).min(MOST_STACK_IN_MIB));
    let flags = [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xms8m",
        &heap,
        &new_objects,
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
