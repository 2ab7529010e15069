//! Makes a program ready to run, whether it is given as a source file, an executable or a command.

use super::command;
use super::run::{Limits, Program, Runner};
use super::source::{self, Checks, Language, NearbyFiles, Source, Toolchain};
use crate::wording::printable;
use anyhow::{Result, anyhow};
use std::ffi::OsString;
use std::fmt;
use std::path::{self, Path, PathBuf};

/// A program that is ready to run, and its source if the tool built it.
pub struct BuiltProgram {
    pub program: Program,
    pub source: Option<Source>,
}

/// A program of the user's that is not the one being tested, such as a checker.
pub struct Helper {
    pub role: Role,
    pub name: String,
    /// The folder of the `problem.toml` that names it. Without one, the name may also be a command.
    pub home: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The one that is judged.
    Solution,
    Reference,
    Generator,
    Checker,
    Validator,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Role::Solution => "solution",
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Checker => "checker",
            Role::Validator => "validator",
        })
    }
}

impl BuiltProgram {
    /// Its source, if that is in C or C++.
    pub fn c_source(&self) -> Option<&Source> {
        self.source.as_ref().filter(|source| source.language.toolchain == Toolchain::Gcc)
    }

    pub fn checks(&self) -> Option<&'static Checks> {
        self.source.as_ref()?.language.checks
    }

    pub fn has_quick_checks(&self) -> bool {
        self.checks().is_some_and(|checks| checks.is_quick)
    }

    /// A command whose first word may be a source file. A script with a `#!` line runs by itself.
    pub fn of_command(
        words: &[OsString],
        role: Role,
        limits: Limits,
        runner: &dyn Runner,
    ) -> Result<BuiltProgram> {
        let is_source = |path: &Path| Language::of(path).is_some() && !command::is_script(path);
        if words.first().is_some_and(|first| is_source(first.as_ref())) {
            return BuiltProgram::of_file(words, role, limits, runner);
        }
        let mut program = command::from_words(words, limits)?;
        if role == Role::Reference {
            program = kept_apart(program);
        }
        Ok(BuiltProgram { program, source: None })
    }

    /// A source file or an executable, and its arguments.
    pub fn of_file(
        words: &[OsString],
        role: Role,
        limits: Limits,
        runner: &dyn Runner,
    ) -> Result<BuiltProgram> {
        let first = words.first().map(Path::new);
        let Some((path, language)) = first.zip(first.and_then(Language::of)) else {
            let program = kept_apart(command::from_words(words, limits)?);
            return Ok(BuiltProgram { program, source: None });
        };
        let nearby_files =
            if role == Role::Solution { NearbyFiles::Hidden } else { NearbyFiles::Visible };
        let mut source =
            Source::new(path, language, nearby_files, runner.folder().join(role.to_string()))?;
        let mut program = source::build(&mut source, runner, limits)?.with_args(&words[1..]);
        // A solution's `freopen` must not reach the user's files. A tool of theirs may need to.
        if !matches!(role, Role::Solution | Role::Reference) {
            program = program.in_current_folder();
        }
        Ok(BuiltProgram { program, source: Some(source) })
    }
}

impl Helper {
    pub fn from_flag(role: Role, named: Option<&str>) -> Option<Helper> {
        Some(Helper { role, name: named?.into(), home: None })
    }

    /// Its failure to build is no verdict.
    pub fn build(&self, runner: &dyn Runner) -> Result<Program> {
        let words = match &self.home {
            Some(home) => Ok(vec![path::absolute(home.join(&self.name))?.into()]),
            None => command::split(&self.name),
        };
        let built =
            words.and_then(|it| BuiltProgram::of_command(&it, self.role, Limits::LOOSE, runner));
        let BuiltProgram { mut program, .. } =
            built.map_err(|error| anyhow!("the {} cannot be used: {error:#}", self.role))?;
        // It must find the files beside it, wherever the tool is run from.
        if let Some(home) = &self.home
            && program.folder == Some(".".into())
        {
            program.folder = Some(home.into());
        }
        Ok(program)
    }
}

impl fmt::Display for Helper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.role, printable(&self.name))
    }
}

/// Moves an executable to the scratch folder, unless it has arguments, which may name files.
fn kept_apart(mut program: Program) -> Program {
    if program.args.is_empty() && command::is_compiled(program.path.as_ref()) {
        program.folder = None;
    }
    program
}
