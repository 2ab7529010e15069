//! A source file in place of a command: built once, as a judge builds it, in a scratch folder.

mod advice;
mod java;
mod language;

pub use language::{Language, Toolchain};

use super::run::{Exit, Limits, MIB, MOST_OUTPUT, Program, Runner};
use crate::cases::decoded;
use crate::project::rustc_stack_flag;
use crate::wording::{first_lines, text_of};
use anyhow::{Context, Result, bail};
use console::style;
use itertools::Itertools;
use language::Standard;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// The verdict CE, with the compiler's first errors.
#[derive(Debug, thiserror::Error)]
#[error("{} {name} does not compile\n{why}\n{errors}", style("CE").red())]
pub struct CompileError {
    name: String,
    /// A whole line, or nothing.
    why: String,
    errors: String,
}

/// What a source may use besides itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbours {
    /// As on a judge.
    Hidden,
    /// Such as a checker's `testlib.h`.
    Visible,
}

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// What the user calls it.
    pub name: String,
    pub text: String,
    /// What it is called in `folder`. Some compilers trip over spaces or Chinese in a name.
    pub copy: String,
    /// The user's folder, and the one that it is built and run in.
    home: PathBuf,
    folder: PathBuf,
    neighbours: Neighbours,
    pub compiler: Program,
    /// The one that compiles it, unless the user chose.
    standard: Option<Standard>,
    main_class: Option<String>,
    /// What the compiler said of it, though it compiled.
    remarks: String,
}

/// A program, or the compiler's errors.
type Built = Result<Program, String>;

impl Source {
    /// Copies the file into `folder`, which is new.
    pub fn new(
        path: &Path,
        language: &'static Language,
        neighbours: Neighbours,
        folder: PathBuf,
    ) -> Result<Source> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
        // Editors on a Chinese Windows save as GBK. Pasted into a judge's page, that becomes UTF-8.
        let (text, _) = decoded(&bytes);
        let names_its_encoding = language.toolchain == Toolchain::Python
            && text.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));

        let stem = if language.toolchain == Toolchain::Javac { "Main" } else { "main" };
        let copy = format!("{stem}.{}", language.extensions[0]);
        fs::create_dir(&folder)?;
        fs::write(folder.join(&copy), if names_its_encoding { &bytes } else { text.as_bytes() })?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let home = std::path::absolute(path)?.with_file_name("");
        let compiler = language.compiler()?;
        Ok(Source {
            language,
            name,
            text,
            copy,
            home,
            folder,
            neighbours,
            compiler,
            standard: None,
            main_class: None,
            remarks: String::new(),
        })
    }

    /// Fails with a [`CompileError`] if none of the judge's standards compiles it.
    pub fn build(&mut self, runner: &dyn Runner, limits: Limits) -> Result<Program> {
        let standards = if self.has_own_flag("-std=") { &[] } else { self.language.standards };
        let mut standards = standards.iter().copied();
        let mut refusals = Vec::new();
        self.standard = standards.next();
        loop {
            let errors = match self.compile(runner, &[], limits)? {
                Ok(program) => return Ok(program),
                Err(errors) => errors,
            };
            if let Some(name) = java::wanted_file_name(&errors)
                && self.copy == "Main.java"
                && refusals.is_empty()
            {
                fs::rename(self.folder.join(&self.copy), self.folder.join(name))?;
                self.copy = name.into();
                continue;
            }
            // No other standard will find a missing header, or finish where this one was stopped.
            let is_hopeless = errors.contains("fatal error") || !errors.contains("error");
            refusals.push(errors);
            self.standard = standards.next();
            if is_hopeless || self.standard.is_none() {
                break;
            }
        }
        // The standard with the fewest errors is the one that it was written for.
        let known =
            refusals.iter().filter(|errors| refusals.len() == 1 || !errors.contains("-std=c++2b"));
        let errors =
            known.min_by_key(|errors| errors.matches("error").count()).unwrap_or(&refusals[0]);
        let why = self.why(errors).map_or(String::new(), |why| why + "\n");
        let errors = first_lines(&past_warnings(errors).replace(&self.copy, &self.name), 25);
        bail!(CompileError { name: self.name.clone(), why, errors })
    }

    /// Builds `text` in its place, for an experiment. `None` if that does not compile.
    pub fn rebuild(
        &self,
        runner: &dyn Runner,
        text: &str,
        flags: &[&str],
        limits: Limits,
    ) -> Result<Option<Program>> {
        let folder = tempfile::tempdir_in(runner.folder())?.keep();
        fs::write(folder.join(&self.copy), text)?;
        Ok(Source { folder, ..self.clone() }.compile(runner, flags, limits)?.ok())
    }

    fn compile(
        &mut self,
        runner: &dyn Runner,
        more_flags: &[&str],
        limits: Limits,
    ) -> Result<Built> {
        let executable = format!("main{EXE_SUFFIX}");
        let mut compiler = Program {
            args: self.arguments(&executable, more_flags, limits),
            ..self.compiler.clone()
        };
        compiler.folder = Some(self.folder.clone().into());
        // What a compiler that is killed leaves behind then goes with the scratch folder.
        compiler.variables.push(("TMPDIR".into(), self.folder.clone().into()));
        let run = runner.run(&compiler, b"", MOST_OUTPUT)?;
        if run.usage.excess.is_some() {
            let Limits { time, memory, .. } = compiler.limits;
            return Ok(Err(format!(
                "the compiler was stopped: it may take {} s and {} MiB",
                time.as_secs(),
                memory / MIB
            )));
        } else if run.usage.exit != Exit::Status(0) {
            return Ok(Err(run.stderr + &text_of(&run.stdout)));
        }
        self.remarks = run.stderr;
        let mut program = match self.language.toolchain {
            Toolchain::Gcc | Toolchain::Rustc => Program::at(self.folder.join(executable), limits),
            Toolchain::Python => {
                Program { limits, ..self.compiler.with_args([self.folder.join(&self.copy)]) }
            }
            Toolchain::Javac => {
                // The copy is named for the public class, if there is one.
                let [file, copy] = [&self.name, &self.copy].map(|it| it.trim_end_matches(".java"));
                let class = java::main_class(&self.folder, &[java::JUDGES_CLASS, file, copy]);
                java::launcher(&self.compiler, &self.folder, self.main_class.insert(class), limits)?
            }
        };
        program.folder = Some(self.folder.clone().into());
        if self.neighbours == Neighbours::Visible && self.language.toolchain == Toolchain::Python {
            let inherited = std::env::var_os("PYTHONPATH").unwrap_or_default();
            let folders = [self.home.clone()].into_iter().chain(std::env::split_paths(&inherited));
            program
                .variables
                .extend(std::env::join_paths(folders).map(|it| ("PYTHONPATH".into(), it)));
            program.variables.push(("PYTHONDONTWRITEBYTECODE".into(), "1".into()));
        }
        Ok(Ok(program))
    }

    /// Whether the user's `CXX` or the like has a flag that begins so.
    fn has_own_flag(&self, start: &str) -> bool {
        self.compiler.args.iter().any(|flag| flag.to_string_lossy().starts_with(start))
    }

    fn arguments(&self, executable: &str, more_flags: &[&str], limits: Limits) -> Vec<OsString> {
        let (toolchain, own) = (&self.language.toolchain, &self.compiler.args);
        // Of two flags the later wins, so the user's follow ours. `ccache g++` must still come first.
        let first_flag = own.iter().position(|it| it.to_string_lossy().starts_with('-'));
        let (command, own_flags) = match (toolchain, first_flag) {
            (Toolchain::Python, _) | (_, None) => own.split_at(own.len()),
            (_, Some(first_flag)) => own.split_at(first_flag),
        };
        let mut args = command.to_vec();
        for flag in self.language.flags.iter().chain(self.standard.iter().map(|it| &it.1)) {
            // Unlike any other flag, rustc refuses a second one of these.
            if !(flag.starts_with("--edition") && self.has_own_flag("--edition")) {
                args.push(flag.into());
            }
        }
        args.extend(match toolchain {
            Toolchain::Gcc => cfg!(windows).then(|| format!("-Wl,--stack,{}", limits.stack).into()),
            Toolchain::Rustc => rustc_stack_flag(limits.stack).map(OsString::from),
            _ => None,
        });
        match (toolchain, self.neighbours) {
            (Toolchain::Gcc, Neighbours::Visible) => {
                args.extend(["-I".into(), self.home.clone().into()])
            }
            (Toolchain::Javac, Neighbours::Visible) => {
                args.extend(["-sourcepath".into(), self.home.clone().into()])
            }
            _ => {}
        }
        args.extend(more_flags.iter().map(OsString::from).chain(own_flags.iter().cloned()));
        let last: &[&str] = match toolchain {
            Toolchain::Gcc => &[&self.copy, "-o", executable, "-lm"],
            Toolchain::Rustc => &[&self.copy, "-o", executable],
            Toolchain::Python | Toolchain::Javac => &[&self.copy],
        };
        args.extend(last.iter().map(OsString::from));
        args
    }
}

/// From the first error on, so that warnings do not push it out of view.
fn past_warnings(messages: &str) -> String {
    let first = messages.lines().position(|line| line.contains("error:")).unwrap_or(0);
    let is_warned = messages.lines().take(first).any(|line| line.contains("warning:"));
    messages.lines().skip(if is_warned { first } else { 0 }).join("\n")
}
