//! One module for each command, which reads its flags and prints its report. None imports another.
//!
//! Read `cli`, which picks one, and then `judge`.

mod bench;
mod bundle;
mod cli;
mod flags;
mod judge;
mod new;
mod show;
mod stress;

pub use bench::Args as BenchArgs;
pub use cli::main;

use crate::project::Project;
use crate::setup::{self, CommandLine, Setup};
use anyhow::{Result, bail};
use std::path::Path;

/// How a tool's check came out. The tool's own failure is an `Err` instead.
enum Status {
    Passed,
    Failed,
}

/// Finds what a command is about from the folder `here`, and prints the notes on that.
fn set_up(command_line: CommandLine, here: &Path, project: Option<&Project>) -> Result<Setup> {
    let cases_path = command_line.cases_path.clone();
    let setup = setup::find(command_line, here, project)?;
    for note in &setup.notes {
        eprintln!("note: {note}");
    }
    if let (Some(path), []) = (cases_path, &setup.cases[..]) {
        bail!("there are no cases in {path:?}: it needs NAME.in with NAME.out");
    }
    Ok(setup)
}
