//! A source file in place of a command: built once, as a judge builds it, in a scratch folder.

mod advice;
mod compile;
mod java;
mod language;
mod strictness;
mod unportable;
mod windows;

pub use language::{Language, Toolchain};
pub use windows::rustc_stack_flag;

use super::crash;
use super::run::{Limits, MIB, Program, Run, Runner};
use crate::wording::{first_lines, text_of};
use anyhow::{Context, Result, bail};
use cases::decoded;
use console::style;
use itertools::Itertools;
use language::Standard;
use std::fs;
use std::path::{Path, PathBuf};
use strictness::Strictness;

const MOST_ERROR_LINES: usize = 25;

/// The verdict CE, with the compiler's first errors.
#[derive(Debug, thiserror::Error)]
#[error("{} {name} does not compile\n{why}\n{errors}", style("CE").red())]
pub struct CompileError {
    name: String,
    /// Whole lines, or nothing.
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
    /// The judge's default, if that does not compile it.
    refusing_standard: Option<Standard>,
    main_class: Option<String>,
    strictness: Strictness,
    macros: Macros,
}

/// Those that a compiler of C or C++ defines by itself. They say what it is, and what it builds for.
#[derive(Clone, Default)]
struct Macros(String);

impl Macros {
    fn value_of(&self, name: &str) -> Option<&str> {
        let start = format!("#define {name} ");
        self.0.lines().find_map(|line| line.strip_prefix(&start))
    }
}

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
        let compiler = windows::with_its_dlls(language.compiler()?);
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
            refusing_standard: None,
            main_class: None,
            strictness: Strictness::default(),
            macros: Macros::default(),
        })
    }

    /// Fails with a [`CompileError`] if none of the judge's standards compiles it.
    pub fn build(&mut self, runner: &dyn Runner, limits: Limits) -> Result<Program> {
        if self.language.toolchain == Toolchain::Gcc {
            self.macros = Macros(self.preprocessed(runner, "", &["-dM"])?.unwrap_or_default());
        }
        if self.language.name == "C" {
            self.strictness = Strictness::for_c(self, runner)?;
        }
        let standards = match self.language.standards.is_empty() || self.has_own_flag("-std=") {
            true => vec![None],
            false => self.language.standards.iter().copied().map(Some).collect(),
        };
        let (mut refusals, mut unknown_standards, mut breakdown) = (Vec::new(), Vec::new(), None);
        for &standard in &standards {
            self.standard = standard;
            let run = match self.compile_under_its_name(runner, limits)? {
                Ok(program) => return Ok(program),
                Err(run) => run,
            };
            if run.usage.excess.is_some() {
                bail!(self.compile_error(String::new(), &self.stoppage()));
            }
            // The source is at fault only if the compiler says so, and builds another in this way.
            let errors = messages_of(&run);
            let least_program = self.language.least_program;
            if errors.is_empty() || self.rebuild(runner, least_program, &[], limits)?.is_none() {
                unknown_standards.extend(standard.map(|(name, _)| name));
                breakdown.get_or_insert(run);
                continue;
            }
            if standard == standards[0] {
                self.refusing_standard = standard;
            }
            refusals.push(errors);
        }

        // The standard with the fewest errors is the one that it was written for.
        let Some(errors) = refusals.iter().min_by_key(|errors| errors.matches("error:").count())
        else {
            bail!(self.compilers_failure(&breakdown.context("no standard was tried")?));
        };
        let mut why = self.why(errors).map_or(String::new(), |why| why + "\n");
        if !unknown_standards.is_empty() {
            let names = unknown_standards.join(" or ");
            why += &format!(
                "This compiler is too old to know {names}, so a judge's may take more than it does.\n"
            );
        }
        bail!(self.compile_error(why, errors))
    }

    /// Java's file must be named for its public class, and javac says which that is.
    fn compile_under_its_name(
        &mut self,
        runner: &dyn Runner,
        limits: Limits,
    ) -> Result<Result<Program, Run>> {
        let built = self.compile(runner, &[], limits)?;
        if self.language.toolchain == Toolchain::Javac
            && let Err(run) = &built
            && let Some(name) = java::wanted_file_name(&run.stderr)
        {
            fs::rename(self.folder.join(&self.copy), self.folder.join(name))?;
            self.copy = name.into();
            return self.compile(runner, &[], limits);
        }
        Ok(built)
    }

    fn compile_error(&self, why: String, errors: &str) -> CompileError {
        let errors = past_warnings(errors).replace(&self.copy, &self.name);
        CompileError {
            name: self.name.clone(),
            why,
            errors: first_lines(&errors, MOST_ERROR_LINES),
        }
    }

    fn stoppage(&self) -> String {
        let Limits { time, memory, .. } = self.compiler.limits;
        let (seconds, mib) = (time.as_secs(), memory / MIB);
        format!("the compiler was stopped: it may take {seconds} s and {mib} MiB")
    }

    fn compilers_failure(&self, run: &Run) -> String {
        let (compiler, messages) = (Path::new(&self.compiler.path).display(), messages_of(run));
        let what = match messages.is_empty() {
            true => format!("failed and said nothing ({}).", crash::in_words(run)),
            false => format!(
                "builds not even an empty program:\n{}",
                first_lines(&messages, MOST_ERROR_LINES)
            ),
        };
        format!(
            "{} has no verdict, since the compiler {compiler} {what}\nRepair it, or set {} to another.",
            self.name, self.language.variable
        )
    }

    pub fn is_built_by_clang(&self) -> bool {
        self.macros.value_of("__clang__").is_some()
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
}

fn messages_of(compiler: &Run) -> String {
    format!("{}{}", compiler.stderr, text_of(&compiler.stdout)).trim().into()
}

/// From the first error on, so that warnings do not push it out of view.
fn past_warnings(messages: &str) -> String {
    let first = messages.lines().position(|line| line.contains("error:")).unwrap_or(0);
    let is_warned = messages.lines().take(first).any(|line| line.contains("warning:"));
    messages.lines().skip(if is_warned { first } else { 0 }).join("\n")
}
