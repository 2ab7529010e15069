//! The languages whose source files the tools build, and the compiler for each.

use super::checks::{Checks, OVERFLOW_CHECKS, SANITIZERS};
use crate::judging::command;
use crate::judging::run::{Limits, Program};
use anyhow::{Context, Result};
use std::path::Path;

#[derive(PartialEq)]
pub enum Toolchain {
    Gcc,
    Rustc,
    Python,
    Javac,
}

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub toolchain: Toolchain,
    /// May name the compiler. Otherwise it is the first of `compilers` that is installed.
    pub variable: &'static str,
    compilers: &'static [&'static str],
    pub flags: &'static [&'static str],
    pub standards: Option<Standards>,
    /// What any compiler that works will build.
    pub least_program: &'static str,
    pub checks: Option<&'static Checks>,
}

/// Those that Luogu offers. Each list leads away from the default.
pub struct Standards {
    pub default: Standard,
    pub newer: &'static [Standard],
    pub older: &'static [Standard],
}

#[derive(Clone, Copy)]
pub struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
}

const LANGUAGES: [Language; 5] = [
    Language {
        name: "C",
        extensions: &["c"],
        toolchain: Toolchain::Gcc,
        variable: "CC",
        compilers: &["gcc", "clang"],
        flags: &["-O2", "-DONLINE_JUDGE", "-std=c99"],
        standards: None,
        least_program: "int main(void) { return 0; }\n",
        checks: Some(&SANITIZERS),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        toolchain: Toolchain::Gcc,
        variable: "CXX",
        compilers: &["g++", "clang++"],
        flags: &["-O2", "-DONLINE_JUDGE", "-fno-asm"],
        standards: Some(Standards {
            default: Standard { name: "C++14", flag: "-std=c++14" },
            // Older compilers know the last two only by their drafts' names.
            newer: &[
                Standard { name: "C++17", flag: "-std=c++17" },
                Standard { name: "C++20", flag: "-std=c++2a" },
                Standard { name: "C++23", flag: "-std=c++2b" },
            ],
            older: &[
                Standard { name: "C++11", flag: "-std=c++11" },
                Standard { name: "C++98", flag: "-std=c++98" },
            ],
        }),
        least_program: "int main() {}\n",
        checks: Some(&SANITIZERS),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        toolchain: Toolchain::Rustc,
        variable: "RUSTC",
        compilers: &["rustc"],
        flags: &["--edition=2024", "-Copt-level=2", "-Awarnings"],
        standards: None,
        least_program: "fn main() {}",
        checks: Some(&OVERFLOW_CHECKS),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        toolchain: Toolchain::Python,
        variable: "PYTHON",
        // On Windows, `python3` is often only an advertisement for the Store.
        compilers: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
        flags: &["-m", "py_compile"],
        standards: None,
        least_program: "",
        checks: None,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        toolchain: Toolchain::Javac,
        variable: "JAVAC",
        compilers: &["javac"],
        // Its errors are read, so they must be in English.
        flags: &[
            "-J-Duser.language=en",
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-d",
            ".",
        ],
        standards: None,
        least_program: "class Main {}",
        checks: None,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn compiler(&self) -> Result<Program> {
        let Language { name, variable, compilers, .. } = self;
        let chosen = std::env::var(variable).ok().filter(|it| !it.trim().is_empty());
        let Some(chosen) = chosen else {
            let path = compilers.iter().find_map(command::find_installed).with_context(|| {
                format!(
                    "{name} needs {}, which is not in PATH; install it, or set {variable}",
                    compilers[0]
                )
            })?;
            return Ok(Program::at(path, Limits::LOOSE));
        };
        let program =
            command::split(&chosen).and_then(|words| command::from_words(&words, Limits::LOOSE));
        program.with_context(|| format!("{variable} is {chosen:?}"))
    }
}
