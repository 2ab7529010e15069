//! Makes a submission that compiles and passes the cases, or says why there is none.

use super::compile::{Compiled, CompilerErrors, Executable, Optimisation, Rustc};
use super::{Contents, Refusal, assemble, missing};
use crate::judging::{Judged, Limits, Program, Referee};
use crate::project::Project;
use crate::wording::last_lines;
use anyhow::{Result, anyhow, bail};
use cases::Case;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Only a guard against hanging, since one of the builds is unoptimised.
pub const CASE_TIME_LIMIT: Duration = Duration::from_secs(20);
const QUICK_TIME_LIMIT: Duration = Duration::from_millis(500);

pub struct BundleCheck<'a> {
    pub project: &'a Project,
    pub problem: &'a str,
    pub main: &'a Path,
    pub rustc: Rustc,
    pub referee: Referee<'a>,
    pub cases: &'a [Case],
    pub keep_crates: bool,
}

pub struct CheckedBundle {
    pub source: String,
    /// Those in which it works.
    pub editions: Vec<&'static str>,
    /// Whole lines, for the user.
    pub remarks: Vec<String>,
}

impl BundleCheck<'_> {
    /// Fails with a [`Refusal`] unless the file works in `own_edition`, or the newest there is.
    pub fn checked_bundle(&self, own_edition: &str) -> Result<CheckedBundle> {
        let mut editions = self.rustc.editions()?;
        let newest = editions[editions.len() - 1];
        let edition = editions.iter().copied().find(|&it| it == own_edition).unwrap_or(newest);
        let mut remarks = Vec::new();
        if self.keep_crates {
            // AtCoder has the newest, and always optimises.
            let source = self.working_bundle(newest, newest, &mut remarks)?;
            return Ok(CheckedBundle { source, editions: vec![newest], remarks });
        }
        let source = self.working_bundle(edition, newest, &mut remarks)?;

        let mut builds = Vec::from_iter(
            editions.iter().filter(|&&it| it != edition).map(|&it| (it, Optimisation::Quick)),
        );
        builds.extend((!self.cases.is_empty()).then_some((edition, Optimisation::Plain)));
        let (rustc, text) = (&self.rustc, source.as_str());
        let compiled: Vec<_> = thread::scope(|scope| {
            let start =
                |&(edition, build)| scope.spawn(move || rustc.compile(text, edition, build));
            Vec::from_iter(builds.iter().map(start)).into_iter().map(|it| it.join()).collect()
        });
        for ((other, build), compiled) in builds.into_iter().zip(compiled) {
            let mut compiled = compiled.map_err(|_| anyhow!("a build was cut short"))??;
            // A quick build may fail only because it is slow, or needs more stack.
            if let (Optimisation::Quick, Ok(executable)) = (build, &compiled) {
                if self.failed_case(executable, QUICK_TIME_LIMIT)?.is_none() {
                    continue;
                }
                compiled = rustc.compile(text, other, Optimisation::Optimised)?;
            }
            let fault = match compiled {
                Ok(executable) => {
                    self.failed_case(&executable, CASE_TIME_LIMIT)?.map(|(fault, _)| fault)
                }
                Err(errors) => Some(errors.first_line().into()),
            };
            let Some(fault) = fault else { continue };
            if build != Optimisation::Plain {
                editions.retain(|&it| it != other);
                remarks.push(format!(
                    "warning: a judge that uses edition {other} will not take this file: {fault}"
                ));
            } else {
                remarks.push(format!(
                    "note: it fails only without -O, which judges use by default: {fault}"
                ));
            }
        }
        Ok(CheckedBundle { source, editions, remarks })
    }

    fn working_bundle(
        &self,
        edition: &str,
        atcoders_edition: &str,
        remarks: &mut Vec<String>,
    ) -> Result<String> {
        let pruned = Contents { stand_ins: !self.keep_crates, only_what_is_used: true };
        let (source, executable) = match self.build(edition, pruned)? {
            (source, Ok(executable)) => (source, executable),
            // Pruning goes by names, so it can miss what a macro defines.
            (source, Err(errors)) => {
                match self.build(edition, Contents { only_what_is_used: false, ..pruned })? {
                    (whole, Ok(executable)) => {
                        let error = errors.first_line();
                        remarks.push(format!("note: the whole library is in the file, because part of it gave: {error}"));
                        (whole, executable)
                    }
                    (_, Err(_)) => bail!(self.explain(&source, &errors, atcoders_edition)?),
                }
            }
        };
        if let Some(fault) = local_inputs(&source, &executable) {
            bail!(Refusal(fault));
        }
        match self.failed_case(&executable, CASE_TIME_LIMIT)? {
            Some((fault, judged)) => {
                bail!(Refusal(format!("{fault}\n{}", self.whose_fault(&judged)?)))
            }
            None => Ok(source),
        }
    }

    fn build(&self, edition: &str, contents: Contents) -> Result<(String, Compiled)> {
        let source = assemble(self.project, self.main, contents)?;
        let compiled = match contents.stand_ins {
            true => self.rustc.compile(&source, edition, Optimisation::Optimised)?,
            false => {
                self.rustc.compile_with_crates(self.project, self.problem, &source, edition)?
            }
        };
        Ok((source, compiled))
    }

    fn explain(
        &self,
        source: &str,
        errors: &CompilerErrors,
        atcoders_edition: &str,
    ) -> Result<Refusal> {
        let (crates, names) =
            (missing::crates(self.project, source, errors), missing::names(source, errors));
        let mut reason = match crates.is_empty() {
            true if ["couldn't read", "environment variable"].iter().any(|it| errors.text.contains(it)) => {
                "a judge lacks what `include!`, `include_str!` or `env!` reads here; paste the contents in".into()
            }
            true => "the bundle does not compile".to_string(),
            false => format!("most judges lack the crate {}, and there is no stand-in for it", crates.join(", ")),
        };
        let real = Contents { stand_ins: false, only_what_is_used: true };
        if !self.keep_crates
            && let (real_source, Ok(executable)) = self.build(atcoders_edition, real)?
        {
            if crates.is_empty() {
                let names =
                    if names.is_empty() { "a feature used here".into() } else { names.join(", ") };
                reason = format!("there is no stand-in for {names}");
            }
            if local_inputs(&real_source, &executable).is_none()
                && self.failed_case(&executable, CASE_TIME_LIMIT)?.is_none()
            {
                reason += "; --keep-crates leaves the real crates in, for AtCoder";
            }
        }
        reason.extend(missing::globs(source, &crates));
        Ok(Refusal(format!("{reason}\n\n{}", errors.text)))
    }

    /// In words, and as it ran.
    fn failed_case(
        &self,
        executable: &Executable,
        time: Duration,
    ) -> Result<Option<(String, Judged)>> {
        let program = Program::at(&executable.path, Limits::new(time, self.rustc.stack));
        for Case { name, input, answer, .. } in self.cases {
            let judged = self.referee.judge(&program, input, answer.as_deref())?;
            if let Some(fault) = &judged.fault {
                let stderr = last_lines(&judged.run.stderr, 10);
                let text =
                    format!("sample {name:?} gets {}: {}\n{stderr}", fault.verdict, fault.text);
                return Ok(Some((text.trim_end().into(), judged)));
            }
        }
        Ok(None)
    }

    /// Runs cargo's binary on the case that the `bundled` one failed.
    fn whose_fault(&self, bundled: &Judged) -> Result<&'static str> {
        let Ok(Some(path)) = self.project.build(self.problem, self.rustc.stack) else {
            return Ok("Cargo cannot build the solution, so the two could not be compared.");
        };
        let program = Program::at(path, Limits::new(CASE_TIME_LIMIT, self.rustc.stack));
        let own = self.referee.judge_once(&program, &bundled.input, bundled.answer.as_deref())?;
        let is_alike = own.fails_like(bundled) && own.run.stdout == bundled.run.stdout;
        Ok(match own.fault {
            None => "The bundle differs from the solution: cargo's own build passes this sample.",
            Some(_) if is_alike && self.referee.has_checker() => {
                "Cargo's own build does the same, so the solution is wrong."
            }
            Some(_) if is_alike => {
                "Cargo's own build does the same, so the solution is wrong, unless the judge takes other answers too, \
                 such as a float or a second route. For those give --checker, name one in problem.toml, or give --no-check."
            }
            Some(_) => {
                "Cargo's own build fails this sample too, but in another way, so the bundle differs from it as well."
            }
        })
    }
}

/// Why a file that compiles here would not on a judge.
fn local_inputs(source: &str, executable: &Executable) -> Option<String> {
    let names = missing::local_inputs(source, &executable.dep_info).join(", ");
    (!names.is_empty()).then(|| format!("a judge lacks {names}, which `include!`, `include_str!` or `env!` reads; paste the contents in"))
}
