//! The flags that several commands share: which program to test, and the rules that it is held to.

use crate::judging::{BuiltProgram, Helper, Role, Runner, advice};
use crate::project::Project;
use crate::setup::{CommandLine, Settings, Setup, time_limit_of};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::time::Duration;

#[derive(clap::Args)]
pub struct RuleFlags {
    /// Memory allowed, stack included [default: as in problem.toml, or the problem's limit, or 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Judges an output where several are right: it gets the input, output and answer files, and exits with 0 to accept [default: as in problem.toml]
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<String>,
    /// The same, as a Kattis output validator: it exits with 42 to accept and 43 to reject
    #[arg(long, value_name = "PROGRAM", conflicts_with = "checker")]
    validator: Option<String>,
}

impl RuleFlags {
    pub fn settings(&self) -> Settings {
        let checker = Helper::from_flag(Role::Checker, self.checker.as_deref());
        let validator = Helper::from_flag(Role::Validator, self.validator.as_deref());
        Settings {
            memory_in_mib: self.memory_limit,
            checker: checker.or(validator),
            ..Settings::default()
        }
    }
}

#[derive(clap::Args)]
pub struct SolutionFlags {
    /// CPU time allowed for one input [default: as in problem.toml, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Your program: a C, C++, Rust, Python or Java file, or an executable [default: the problem's binary]
    #[arg(conflicts_with = "command")]
    file: Option<OsString>,
    /// Or any command
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl SolutionFlags {
    /// `problem` and `reference` are the command's own `[PROBLEM]` and `--reference`.
    pub fn command_line(&self, problem: Option<OsString>, reference: Option<&str>) -> CommandLine {
        let reference = Helper::from_flag(Role::Reference, reference);
        let flags = Settings { time_limit: self.time_limit, reference, ..self.rules.settings() };
        let (file, command) = (self.file.clone(), self.command.clone());
        CommandLine { problem, file, command, flags, ..CommandLine::default() }
    }

    /// Whether the user names no program, and so means the project's binary.
    pub fn is_the_projects(&self, setup: &Setup) -> bool {
        setup.file.is_none() && self.command.is_empty()
    }

    /// Builds it, and warns of what may fail on a judge.
    pub fn build(
        &self,
        project: Option<&Project>,
        setup: &Setup,
        runner: &dyn Runner,
    ) -> Result<BuiltProgram> {
        let mut words = Vec::from_iter(setup.file.iter().chain(&self.command).cloned());
        if self.is_the_projects(setup) {
            let (project, problem) = project.zip(setup.name.as_ref()).context(
                "name your program, such as main.cpp; ours need the checkout and a problem's name",
            )?;
            words.push(project.problem(problem)?.src_path.as_os_str().into());
        }
        let build =
            if self.command.is_empty() { BuiltProgram::of_file } else { BuiltProgram::of_command };
        let solution = build(&words, Role::Solution, setup.settings.limits(setup.model), runner)?;
        if let Some(source) = &solution.source {
            for warning in advice::warnings(source, runner)? {
                eprintln!("warning: {warning}");
            }
        }
        Ok(solution)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(time_limit_of).ok_or("expected a number of seconds above 0")
}
