//! The flags that several commands share: which program to test, and the rules that it is held to.

use crate::cases::Comparison;
use crate::judging::checker::Checker;
use crate::judging::referee::Referee;
use crate::judging::run::{Bytes, DEFAULT_MEMORY, Limits, MIB, Program, Runner};
use crate::judging::subject::{self, Role, Subject};
use crate::problems::model::Model;
use crate::project::Project;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::time::Duration;

#[derive(clap::Args)]
pub struct RuleFlags {
    /// Memory allowed, stack included [default: the problem's limit, or 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Judges an output where several are right: it gets the input, output and answer files, and exits with 0 to accept
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<String>,
    /// The same, as a Kattis output validator: it exits with 42 to accept and 43 to reject
    #[arg(long, value_name = "PROGRAM", conflicts_with = "checker")]
    validator: Option<String>,
}

impl RuleFlags {
    pub fn memory(&self, model: Option<&dyn Model>) -> Bytes {
        let mib = self.memory_limit.or_else(|| model?.facts().memory_in_mib);
        mib.map_or(DEFAULT_MEMORY, |mib| Bytes::from(mib) * MIB)
    }

    pub fn referee<'a>(
        &self,
        model: Option<&dyn Model>,
        runner: &'a dyn Runner,
    ) -> Result<Referee<'a>> {
        let checker = match (&self.checker, &self.validator) {
            (Some(named), _) => {
                Some(Checker::Testlib(subject::helper(named, Role::Checker, runner)?))
            }
            (_, Some(named)) => {
                Some(Checker::Kattis(subject::helper(named, Role::Validator, runner)?))
            }
            _ => None,
        };
        let comparison =
            model.map_or(Comparison::Lines, |model| Comparison::of(model.facts().name));
        Ok(Referee::new(runner, comparison, checker))
    }
}

#[derive(clap::Args)]
pub struct SubjectFlags {
    /// CPU time allowed for one input
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Your program: a C, C++, Rust, Python or Java file, or an executable [default: the problem's binary]
    #[arg(conflicts_with = "command")]
    pub file: Option<OsString>,
    /// Or any command
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl SubjectFlags {
    pub fn words(&self) -> Vec<OsString> {
        self.file.iter().chain(&self.command).cloned().collect()
    }

    pub fn is_the_projects(&self) -> bool {
        self.words().is_empty()
    }

    /// Builds it, and warns of what may fail on a judge.
    ///
    /// `problem` names the project's binary, for when the user names no program.
    pub fn build(
        &self,
        project: Option<&Project>,
        problem: Option<&str>,
        model: Option<&dyn Model>,
        runner: &dyn Runner,
    ) -> Result<Subject> {
        let limits = Limits::new(self.time_limit, self.rules.memory(model));
        if !self.is_the_projects() {
            let build = if self.file.is_some() { Subject::of_file } else { Subject::of_command };
            let subject = build(&self.words(), Role::Solution, limits, runner)?;
            if let Some(source) = &subject.source {
                for warning in source.warnings(runner)? {
                    eprintln!("warning: {warning}");
                }
            }
            return Ok(subject);
        }
        let (project, problem) = project.zip(problem).context(
            "name your program, such as main.cpp; ours need the checkout and a problem's name",
        )?;
        Ok(Subject {
            program: Program::at(project.build(problem, limits.stack)?, limits),
            source: None,
        })
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}
