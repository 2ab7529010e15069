//! Builds a source under the first of the judge's standards that takes it, or says whose fault it is that none does.

use super::{Macros, Source, Strictness, Toolchain, java};
use crate::judging::crash;
use crate::judging::run::{Limits, MIB, Program, Run, Runner};
use crate::wording::{first_lines, text_of};
use anyhow::{Result, bail};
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
        if self.language.name == "C" {
            self.strictness = Strictness::for_c(self, runner)?;
        }
        let standards = match self.language.standards.is_empty() || self.has_own_flag("-std=") {
            true => vec![None],
            false => self.language.standards.iter().copied().map(Some).collect(),
        };
        // Each standard that fails ends in one of these: the source's fault, or the compiler's.
        let (mut refusals, mut breakdowns) = (Vec::new(), Vec::new());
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
                breakdowns.push((standard, run));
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
            let (_, first_breakdown) = &breakdowns[0];
            bail!(self.compilers_failure(first_breakdown));
        };
        let mut why = self.why(errors).map_or(String::new(), |why| why + "\n");
        if !breakdowns.is_empty() {
            let unknown_standards = breakdowns.iter().filter_map(|(standard, _)| *standard);
            let names = unknown_standards.map(|(name, _)| name).join(" or ");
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
