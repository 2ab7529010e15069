//! The command line, and the exit status.

use super::{Status, bench, bundle, judge, new, show, stress};
use crate::invocation::tool_name;
use crate::judging::{CompileError, supervise};
use crate::project::Project;
use anyhow::Result;
use clap::Parser;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Tools for grid problems, and for the programs that solve them.
#[derive(Parser)]
#[command(name = "grid-bfs", bin_name = tool_name(), version)]
#[command(
    after_help = "Exit status: 0 success; 1 a failed check or verdict; 2 a wrong call or the tool's own failure."
)]
enum Tool {
    /// Make one source file that a judge compiles, and check it on the samples
    #[command(after_help = example("bundle knight -o submission.rs"))]
    Bundle(bundle::Args),
    /// Run a program on pairs of input and answer files, as a judge does
    #[command(after_help = example("judge P1825 main.py"))]
    Judge(judge::Args),
    /// Find the smallest input that breaks a program, and draw it
    #[command(after_help = example("stress main.cpp --reference accepted.cpp --save small.in"))]
    Stress(stress::Args),
    /// Draw an input, and for our six problems its distances and shortest route
    #[command(after_help = example("show corn_maze small.in --svg small.svg"))]
    Show(show::Args),
    /// Start a new problem, from a template or from its page in the browser
    New(new::Args),
    /// Time the solutions against tuned C, and print the tables in Markdown
    Bench(bench::Args),
    #[command(hide = true)]
    Supervise,
}

fn example(arguments: &str) -> String {
    format!("Example: {} {arguments}", tool_name())
}

pub fn main() -> ExitCode {
    let tool = Tool::parse();
    // A check that `| head` cut short has not passed, so only a picture or a file may end so.
    let status_if_cut_short = if matches!(tool, Tool::Bundle(_) | Tool::Show(_)) { 0 } else { 2 };
    match dispatch(tool) {
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(error) if error.is::<CompileError>() => {
            _ = writeln!(io::stdout(), "{error}");
            ExitCode::from(1)
        }
        Err(error) if is_closed_pipe(&error) => ExitCode::from(status_if_cut_short),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn dispatch(tool: Tool) -> Result<Status> {
    let project_if_any = || Project::at(Path::new("."));
    match tool {
        Tool::Bundle(args) => bundle::run(&Project::find()?, args),
        Tool::Judge(args) => judge::run(project_if_any()?.as_ref(), args),
        Tool::Stress(args) => stress::run(project_if_any()?.as_ref(), args),
        Tool::Show(args) => show::run(project_if_any()?.as_ref(), args),
        Tool::New(args) => new::run(project_if_any()?.as_ref(), args),
        Tool::Bench(_) => bench::run(&Project::find()?),
        Tool::Supervise => supervise().map(|()| Status::Passed),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
