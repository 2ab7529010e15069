//! The program that `judge` and `stress` test, and the rules that it is held to.

use super::command;
use super::run::{Bytes, DEFAULT_MEMORY, Limits, MIB, Program, Runner};
use super::verdict::Referee;
use crate::problems::model_of;
use crate::project::Project;
use anyhow::Result;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Rules {
    /// Memory allowed, stack included [default: the problem's limit, or 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Judges an output where several are right: it gets the input, output and answer files, and exits with 0 to accept
    #[arg(long, value_name = "COMMAND")]
    checker: Option<String>,
}

impl Rules {
    pub fn memory(&self, problem: &str) -> Bytes {
        let mib = self.memory_limit.or_else(|| model_of(problem)?.facts().memory_in_mib);
        mib.map_or(DEFAULT_MEMORY, |mib| Bytes::from(mib) * MIB)
    }

    pub fn referee(&self, problem: &str) -> Result<Referee> {
        let checker = self.checker.as_deref().map(command::helper).transpose()?;
        Ok(Referee { runner: Runner::start()?, model: model_of(problem), checker })
    }

    /// Those that must not be written over.
    pub fn files(&self) -> Vec<PathBuf> {
        self.checker.iter().flat_map(|checker| command::files_of_helper(checker)).collect()
    }
}

#[derive(clap::Args)]
pub struct Subject {
    /// CPU time allowed for one input
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    pub rules: Rules,
    /// Your program, in any language [default: the problem's binary]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Subject {
    pub fn is_the_projects(&self) -> bool {
        self.command.is_empty()
    }

    /// Those that must not be written over.
    pub fn files(&self) -> Vec<PathBuf> {
        [command::files_in(&self.command), self.rules.files()].concat()
    }

    pub fn program(&self, project: &Project, problem: &str) -> Result<Program> {
        let limits = Limits { time: self.time_limit, memory: self.rules.memory(problem) };
        match self.is_the_projects() {
            true => Ok(Program::at(project.build(problem, limits.memory)?, limits)),
            false => command::from_words(&self.command, limits),
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}
