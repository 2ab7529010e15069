//! A source file in place of a command: built once, as a judge builds it, in a scratch folder.

use super::command;
use super::run::{Bytes, Limits, Program};
use crate::project::rustc_stack_flag;
use crate::wording::first_lines;
use anyhow::{Context, Result, bail};
use console::style;
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(PartialEq)]
pub enum Toolchain {
    Gcc,
    Rustc,
    Python,
}

pub struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    pub toolchain: Toolchain,
    /// May name the compiler. Otherwise it is the first of `compilers` that is installed.
    variable: &'static str,
    compilers: &'static [&'static str],
    /// Luogu's.
    flags: &'static [&'static str],
}

const LANGUAGES: [Language; 4] = [
    Language {
        name: "C",
        extensions: &["c"],
        toolchain: Toolchain::Gcc,
        variable: "CC",
        compilers: &["gcc", "clang"],
        flags: &["-O2", "-DONLINE_JUDGE", "-std=c99", "-w", "-lm"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        toolchain: Toolchain::Gcc,
        variable: "CXX",
        compilers: &["g++", "clang++"],
        flags: &["-O2", "-DONLINE_JUDGE", "-w", "-lm"],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        toolchain: Toolchain::Rustc,
        variable: "RUSTC",
        compilers: &["rustc"],
        flags: &["--edition=2024", "-Copt-level=2", "-Awarnings"],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        toolchain: Toolchain::Python,
        variable: "PYTHON",
        // On Windows, `python3` is often only an advertisement for the Store.
        compilers: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
        flags: &[],
    },
];

/// The verdict CE, with the compiler's first errors.
#[derive(Debug, thiserror::Error)]
#[error("{} {name} does not compile\n\n{errors}", style("CE").red())]
pub struct CompileError {
    name: String,
    errors: String,
}

pub struct Source {
    pub language: &'static Language,
    /// What the user calls it.
    pub name: String,
    pub text: String,
    /// What it is called in `folder`. Some compilers trip over spaces or Chinese in a name.
    pub copy: String,
    folder: PathBuf,
    compiler: Program,
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    fn compiler(&self) -> Result<Program> {
        let Language { name, variable, compilers, .. } = self;
        let chosen = std::env::var(variable).ok().filter(|it| !it.trim().is_empty());
        let Some(chosen) = chosen else {
            let path = compilers.iter().find_map(command::find).with_context(|| {
                format!(
                    "{name} needs {}, which is not in PATH; install it, or set {variable}",
                    compilers[0]
                )
            })?;
            return Ok(Program::at(path, Limits::LOOSE));
        };
        // It is a path, perhaps with spaces, or else a command with flags.
        let program = command::find(&chosen).map(|path| Ok(Program::at(path, Limits::LOOSE)));
        program
            .unwrap_or_else(|| command::helper(&chosen))
            .with_context(|| format!("{variable} is {chosen:?}"))
    }
}

impl Source {
    /// Copies the file into a new folder in `scratch`.
    pub fn new(path: &Path, language: &'static Language, scratch: &Path) -> Result<Source> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
        // Editors on a Chinese Windows save as GBK. Pasted into a judge's page, that becomes UTF-8.
        let encoding =
            if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::GBK };
        let text = encoding.decode(&bytes).0.into_owned();
        let names_its_encoding = language.toolchain == Toolchain::Python
            && text.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));

        let (folder, copy) = (scratch.join("program"), format!("main.{}", language.extensions[0]));
        fs::create_dir(&folder)?;
        fs::write(folder.join(&copy), if names_its_encoding { &bytes } else { text.as_bytes() })?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Source { language, name, text, copy, folder, compiler: language.compiler()? })
    }

    /// `more_flags` follow the judge's. `stem` names the executable.
    pub fn build(&self, stem: &str, more_flags: &[&str], limits: Limits) -> Result<Program> {
        let executable = format!("{stem}{EXE_SUFFIX}");
        let mut compiler = Command::new(&self.compiler.path);
        compiler.args(&self.compiler.args).current_dir(&self.folder);
        let mut program = if self.language.toolchain == Toolchain::Python {
            compiler.args(["-m", "py_compile", &self.copy]);
            Program { limits, ..self.compiler.with_args([&self.copy]) }
        } else {
            compiler.args([&self.copy, "-o", &executable]).args(self.language.flags);
            compiler.args(more_flags).args(self.stack_flag(limits.memory));
            Program::at(self.folder.join(executable), limits)
        };
        program.folder = Some(OsString::from(&self.folder));

        let output =
            compiler.output().with_context(|| format!("cannot start {:?}", self.compiler.path))?;
        if !output.status.success() {
            let errors =
                [output.stderr, output.stdout].map(|it| String::from_utf8_lossy(&it).into_owned());
            let errors = errors.iter().join("").replace(&self.copy, &self.name);
            bail!(CompileError { name: self.name.clone(), errors: first_lines(&errors, 25) });
        }
        Ok(program)
    }

    fn stack_flag(&self, bytes: Bytes) -> Option<String> {
        match self.language.toolchain {
            Toolchain::Rustc => rustc_stack_flag(bytes),
            _ => cfg!(windows).then(|| format!("-Wl,--stack,{bytes}")),
        }
    }
}
