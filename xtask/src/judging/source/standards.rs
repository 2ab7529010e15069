//! Builds a source under the first of the judge's standards that takes it, or says whose fault it is that none does.

use super::language::Standard;
use super::{Macros, Source, Strictness, Toolchain, java};
use crate::judging::crash;
use crate::judging::run::{Limits, MIB, Program, Run, Runner};
use crate::wording::{first_lines, text_of};
use anyhow::{Result, anyhow, bail};
use console::style;
use itertools::Itertools;
use std::fs;
use std::path::Path;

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

/// A build that failed.
struct Attempt {
    standard: Option<Standard>,
    run: Run,
    /// It is so only if the compiler says why, and builds an empty program in the same way.
    is_sources_fault: bool,
}

impl Source {
    /// Fails with a [`CompileError`] if none of the judge's standards compiles it.
    pub fn build(&mut self, runner: &dyn Runner, limits: Limits) -> Result<Program> {
        if let Some(binary) = &self.binary {
            let refusal = || self.compile_error(String::new(), "Cargo's messages are above.");
            return Ok(binary.build(limits)?.ok_or_else(refusal)?);
        }
        if self.language.toolchain == Toolchain::Gcc {
            self.macros = Macros(self.preprocessed(runner, "", &["-dM"])?.unwrap_or_default());
        }
        self.strictness = Strictness::of(self, runner)?;
        let standards = self.language.standards.as_ref().filter(|_| !self.has_own_flag("-std="));
        let (default, mut failed) = (standards.map(|it| it.default), Vec::new());
        if let Some(program) = self.attempt(default, &mut failed, runner, limits)? {
            return Ok(program);
        }
        self.refusing_standard = default.filter(|_| failed[0].is_sources_fault);
        let asks_for_its_standard = self.text.contains("__cplusplus");
        for others in standards.iter().flat_map(|it| [it.newer, it.older]) {
            // An error that the default and the furthest standard share, such as a typo, is there in
            // those between them too. Each would take as long as a whole build to say so.
            let furthest = self.attempt(others.last().copied(), &mut failed, runner, limits)?;
            let is_shared =
                furthest.is_none() && share_an_error(&failed[0], &failed[failed.len() - 1]);
            if is_shared && !asks_for_its_standard {
                continue;
            }
            for &standard in others {
                if let Some(program) = self.attempt(Some(standard), &mut failed, runner, limits)? {
                    return Ok(program);
                }
            }
        }
        Err(self.why_none_built(&failed))
    }

    /// `None` if that `standard` is among the `failed`, now or from before.
    fn attempt(
        &mut self,
        standard: Option<Standard>,
        failed: &mut Vec<Attempt>,
        runner: &dyn Runner,
        limits: Limits,
    ) -> Result<Option<Program>> {
        if failed.iter().any(|attempt| attempt.standard == standard) {
            return Ok(None);
        }
        self.standard = standard;
        let run = match self.compile_under_its_name(runner, limits)? {
            Ok(program) => return Ok(Some(program)),
            Err(run) => run,
        };
        if run.usage.excess.is_some() {
            bail!(self.compile_error(String::new(), &self.stoppage()));
        }
        let is_sources_fault = !messages_of(&run).is_empty()
            && self.rebuild(runner, self.language.least_program, &[], limits)?.is_some();
        failed.push(Attempt { standard, run, is_sources_fault });
        Ok(None)
    }

    fn why_none_built(&self, failed: &[Attempt]) -> anyhow::Error {
        let (refusals, breakdowns): (Vec<_>, Vec<_>) =
            failed.iter().partition(|attempt| attempt.is_sources_fault);
        // The standard with the fewest errors is the one that it was written for.
        let messages = refusals.iter().map(|refusal| messages_of(&refusal.run));
        let Some(errors) = messages.min_by_key(|errors| errors.matches("error:").count()) else {
            return anyhow!(self.compilers_failure(&failed[0].run));
        };
        let mut why = self.why(&errors).map_or(String::new(), |why| why + "\n");
        if !breakdowns.is_empty() {
            let unknown_standards = breakdowns.iter().filter_map(|attempt| attempt.standard);
            let names = unknown_standards.map(|standard| standard.name).sorted().join(" or ");
            why += &format!(
                "This compiler is too old to know {names}, so a judge's may take more than it does.\n"
            );
        }
        self.compile_error(why, &errors).into()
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
}

fn share_an_error(one: &Attempt, other: &Attempt) -> bool {
    let mut errors = one.run.stderr.lines().filter(|line| line.contains("error:"));
    errors.any(|error| other.run.stderr.contains(error))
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
