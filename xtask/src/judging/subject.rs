//! The program that `judge` and `stress` test.

use crate::judging::run::{Program, parse_seconds};
use crate::project::Project;
use anyhow::Result;
use std::ffi::OsString;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Subject {
    /// Time allowed for one input
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,
    /// Your program, in any language [default: the problem's binary]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Subject {
    pub fn program(self, project: &Project, problem: &str) -> Result<Program> {
        let Subject { time_limit, command } = self;
        Ok(match command.is_empty() {
            true => Program::at(project.build(problem)?, time_limit),
            false => Program { command, time_limit },
        })
    }
}
