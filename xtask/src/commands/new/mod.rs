//! `new`: the `files` of a new problem, from a `template`. `listen` gets it from the browser's `message`.

mod files;
mod listen;
mod message;
mod names;
mod server;
mod template;

use crate::commands::Status;
use crate::invocation::tool_name;
use crate::project::Project;
use anyhow::{Result, ensure};
use files::ProblemPaths;
use std::io::{self, Write};
use template::Template;

#[derive(clap::Args)]
pub struct Args {
    /// Letters, digits, _ and -, such as flood_fill or p1162 [default with --listen: from the problem's address]
    #[arg(required_unless_present = "listen")]
    name: Option<String>,
    /// Start from a source that needs only std, and is submitted as it stands
    #[arg(long)]
    plain: bool,
    /// Take the problem and its samples from one click on the Competitive Companion browser extension
    #[arg(long)]
    listen: bool,
    /// The extension already sends to the default
    #[arg(long, value_name = "N", default_value_t = 10043, requires = "listen")]
    port: u16,
}

pub(super) fn run(project: Option<&Project>, args: Args) -> Result<Status> {
    let template = if args.plain { Template::Plain } else { Template::Library };
    if args.listen {
        listen::run(project, args.name.as_deref(), template, args.port)?;
        return Ok(Status::Passed);
    }
    ensure!(
        project.is_some() || args.plain,
        "without --listen or --plain, this command needs a checkout of grid-bfs; run it there"
    );
    let name = &args.name.unwrap_or_default();
    let sample = [("statement.in".into(), "2 3\nS#G\n...\n"), ("statement.out".into(), "4\n")];
    ProblemPaths::for_problem(project, name, template)?.fill(&template.named(name), &sample)?;

    let tool = tool_name();
    let (source, samples, judge) = match project {
        Some(_) => (format!("src/bin/{name}.rs"), format!("samples/{name}"), name.clone()),
        None => (format!("{name}/main.rs"), name.clone(), format!("{name}/main.rs --cases {name}")),
    };
    let submit = match template {
        Template::Library => format!("{tool} bundle {name} -o submission.rs"),
        Template::Plain => format!("Submit {source} as it stands."),
    };
    write!(
        io::stdout(),
        "Wrote {source}, which solves a plain maze, and a sample in {samples}.

Next:
  1. Put the problem's own sample in {samples}/statement.in and statement.out.
  2. In {source}, change how the input is read, and the rule for a move.
  3. {tool} judge {judge}
  4. {submit}

docs/recipes.md has recipes for the search, and docs/any-problem.md says how to stress it.
"
    )?;
    Ok(Status::Passed)
}
