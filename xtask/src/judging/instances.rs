//! The cases in an input that may be malformed.

use super::run::{Exit, Limits, MIB, Program, Runner};
use crate::problems::model::{Instance, Model};
use crate::problems::model_of;
use anyhow::{Context, Result};
use grid_bfs::judge::Judge;
use std::io::Cursor;

/// The cases, or the binary's message about the input.
pub fn read(
    runner: &Runner,
    model: &'static dyn Model,
    input: &[u8],
) -> Result<Result<Vec<Instance>, String>> {
    // The library's readers end the process on bad input, so another process goes first.
    let tool = Program::at(std::env::current_exe()?, Limits::LOOSE);
    let run = runner.run(&tool.with_args(["validate", model.facts().name]), input, MIB)?;
    if run.usage.exit != Exit::Status(0) || !run.stderr.is_empty() {
        return Ok(Err(run.stderr.trim().split_once(": ").unwrap_or_default().1.into()));
    }
    Ok(Ok(model.read_all(&mut Judge::reading(Cursor::new(input.to_vec())))?))
}

/// The hidden `validate` command.
pub fn validate(model: &str) -> Result<()> {
    model_of(model).context("no such model")?.read(&mut Judge::stdin(), &mut |_| Ok(()))
}
