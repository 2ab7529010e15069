//! `new`: the files of a new problem, ready to run.

mod files;
mod listen;
mod message;
mod names;
mod server;

use crate::commands::Outcome;
use crate::project::Project;
use anyhow::{Context, Result};
use files::Places;
use std::io::{self, Write};

const SOLUTION: &str = include_str!("../../../examples/template.rs");

#[derive(clap::Args)]
pub struct Args {
    /// Letters, digits, _ and -, such as flood_fill or p1162 [default with --listen: from the problem's address]
    #[arg(required_unless_present = "listen")]
    name: Option<String>,
    /// Take the problem and its samples from one click on the Competitive Companion browser extension
    #[arg(long)]
    listen: bool,
    /// The extension already sends to the default
    #[arg(long, value_name = "N", default_value_t = 10043, requires = "listen")]
    port: u16,
}

pub fn run(project: Option<&Project>, args: Args) -> Result<Outcome> {
    if args.listen {
        return listen::run(project, args.name.as_deref(), args.port).map(|()| Outcome::Passed);
    }
    let project = project
        .context("without --listen, this command needs a checkout of grid-bfs; run it there")?;
    let name = &args.name.unwrap_or_default();
    let sample = ("statement".into(), "2 3\nS#G\n...\n", "4\n");
    Places::for_problem(Some(project), name)?
        .fill(&SOLUTION.replace("PROBLEM_NAME", name), &[sample])?;
    write!(
        io::stdout(),
        "Wrote src/bin/{name}.rs, which solves a plain maze, and a sample in samples/{name}.

Next:
  1. Put the problem's own sample in samples/{name}/statement.in and statement.out.
  2. In src/bin/{name}.rs, change the input block and the rule for a move.
  3. cargo xtask judge {name}
  4. cargo xtask bundle {name} -o submission.rs

docs/recipes.md has recipes for the search, and docs/any-problem.md says how to stress it.
"
    )?;
    Ok(Outcome::Passed)
}
