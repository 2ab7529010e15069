//! Reads a user's own input to one of the six problems, or says what the binary would say of it.

use super::run::{Exit, Limits, MIB, Program, Runner};
use crate::format::{Case, Format};
use crate::problems::model::Model;
use crate::problems::model_of;
use crate::wording::text_of;
use anyhow::{Context, Result};
use grid_bfs::judge::Judge;
use std::io::Cursor;

/// The cases, or the binary's message about the input.
pub fn read(
    runner: &Runner,
    model: &'static dyn Model,
    input: &[u8],
) -> Result<Result<Vec<Case>, String>> {
    let format = Format::parse(model.facts().format)?;
    if let Ok(cases) = format.read(&text_of(input))
        && cases.iter().all(|case| format.allows(case))
    {
        return Ok(Ok(cases));
    }
    // The binary takes more than the format does, such as a whole maze on one line, and only its
    // readers know what it says of the rest. They end the process, so another one goes first.
    let tool = Program::at(std::env::current_exe()?, Limits::LOOSE);
    let run = runner.run(&tool.with_args(["validate", model.facts().name]), input, MIB)?;
    if run.usage.exit != Exit::Status(0) || !run.stderr.is_empty() {
        return Ok(Err(run.stderr.trim().split_once(": ").unwrap_or_default().1.into()));
    }
    let mut cases = Vec::new();
    model.read(&format, &mut Judge::reading(Cursor::new(input.to_vec())), &mut |case| {
        cases.push(case);
        Ok(())
    })?;
    Ok(Ok(cases))
}

/// The hidden `validate` command.
pub fn validate(problem: &str) -> Result<()> {
    let model = model_of(problem).context("no such model")?;
    model.read(&model.format()?, &mut Judge::stdin(), &mut |_| Ok(()))
}
