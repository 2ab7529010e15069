//! The tools of grid-bfs, run as `cargo xtask`.

mod bundler;
mod commands;
mod destination;
mod draw;
mod invocation;
mod judging;
mod problems;
mod project;
mod wording;

use anyhow::Result;
use clap::Parser;
use commands::{Outcome, bench, bundle, judge, new, show, stress};
use judging::{instances, run::supervisor};
use project::Project;
use std::io;
use std::process::ExitCode;

/// Tools for the solutions in src/bin.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
#[command(
    after_help = "Exit status: 0 success; 1 a failed check or verdict; 2 a wrong call or the tool's own failure."
)]
enum Tool {
    /// Make one source file that a judge compiles, and check it on the samples
    #[command(after_help = "Example: cargo xtask bundle knight -o submission.rs")]
    Bundle(bundle::Args),
    /// Run a program on pairs of input and answer files, as a judge does
    #[command(after_help = "Example: cargo xtask judge corn_maze -- python3 main.py")]
    Judge(judge::Args),
    /// Find the smallest input that breaks a program, and draw it
    #[command(after_help = "Example: cargo xtask stress corn_maze --save small.in -- ./a.out")]
    Stress(stress::Args),
    /// Draw an input with its distances and shortest route
    #[command(after_help = "Example: cargo xtask show corn_maze small.in --svg small.svg")]
    Show(show::Args),
    /// Start a new problem: a solution that compiles, and a sample that it passes
    New(new::Args),
    /// Time the solutions against tuned C, and print the tables in Markdown
    Bench(bench::Args),
    #[command(hide = true)]
    Supervise,
    #[command(hide = true)]
    Validate { problem: String },
}

fn main() -> ExitCode {
    let tool = Tool::parse();
    // A check that `| head` cut short has not passed, so only a picture or a file may end so.
    let status_if_cut_short = if matches!(tool, Tool::Bundle(_) | Tool::Show(_)) { 0 } else { 2 };
    match dispatch(tool) {
        Ok(Outcome::Passed) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::from(status_if_cut_short),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn dispatch(tool: Tool) -> Result<Outcome> {
    match tool {
        Tool::Bundle(args) => bundle::run(&Project::find()?, args),
        Tool::Judge(args) => judge::run(&Project::find()?, args),
        Tool::Stress(args) => stress::run(&Project::find()?, args),
        Tool::Show(args) => show::run(&Project::find()?, args),
        Tool::New(args) => new::run(&Project::find()?, args),
        Tool::Bench(args) => bench::run(&Project::find()?, args),
        Tool::Supervise => supervisor::serve().map(|()| Outcome::Passed),
        Tool::Validate { problem } => instances::validate(&problem).map(|()| Outcome::Passed),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
