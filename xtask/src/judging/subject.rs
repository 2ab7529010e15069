//! The program that `judge` and `stress` test, and the rules that it is held to.

use super::command;
use super::run::{Bytes, DEFAULT_MEMORY, Limits, MIB, Program, Runner};
use super::source::{Language, Source};
use super::verdict::Referee;
use crate::problems::model_of;
use crate::project::Project;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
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
    /// Your program: a C, C++, Rust or Python file, or an executable [default: the problem's binary]
    #[arg(conflicts_with = "command")]
    file: Option<OsString>,
    /// Or any command
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// A program that is ready to be judged.
pub struct Entry {
    pub program: Program,
    pub source: Option<Source>,
}

impl Subject {
    fn words(&self) -> Vec<OsString> {
        self.file.iter().chain(&self.command).cloned().collect()
    }

    pub fn is_the_projects(&self) -> bool {
        self.words().is_empty()
    }

    /// Those that must not be written over.
    pub fn files(&self) -> Vec<PathBuf> {
        [command::files_in(&self.words()), self.rules.files()].concat()
    }

    pub fn build(
        &self,
        project: Option<&Project>,
        problem: &str,
        runner: &Runner,
    ) -> Result<Entry> {
        let limits = Limits { time: self.time_limit, memory: self.rules.memory(problem) };
        let words = self.words();
        let Some(first) = words.first().map(Path::new) else {
            let project =
                project.context("name your program, such as main.cpp; ours need the checkout")?;
            let program = Program::at(project.build(problem, limits.memory)?, limits);
            return Ok(Entry { program, source: None });
        };
        let Some(language) =
            Language::of(first).filter(|_| self.file.is_some() || !is_script(first))
        else {
            return Ok(Entry { program: command::from_words(&words, limits)?, source: None });
        };
        let source = Source::new(first, language, runner.folder())?;
        let program = source.build("main", &[], limits)?.with_args(&words[1..]);
        Ok(Entry { program, source: Some(source) })
    }
}

/// Whether it runs by itself. Being executable is not enough: on some disks every file is.
fn is_script(name: &Path) -> bool {
    let bytes = command::find(name).and_then(|path| fs::read(path).ok());
    cfg!(unix) && bytes.is_some_and(|bytes| bytes.starts_with(b"#!"))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}
