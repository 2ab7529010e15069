//! `new`: the files of a new problem, ready to run.

use crate::commands::Outcome;
use crate::project::Project;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

const SOLUTION: &str = include_str!("../../examples/template.rs");
const SAMPLE: [(&str, &str); 2] = [("statement.in", "2 3\nS#G\n...\n"), ("statement.out", "4\n")];

#[derive(clap::Args)]
pub struct Args {
    /// Letters, digits, _ and -, such as flood_fill or p1162
    name: String,
}

pub fn run(project: &Project, Args { name }: Args) -> Result<Outcome> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(is_allowed)
            && name.len() <= 64,
        "{name:?} cannot name a binary: use up to 64 ASCII letters, digits, _ and -, starting with a letter or digit"
    );
    ensure!(
        !is_reserved(&folded(&name)),
        "{name:?} is reserved by cargo, by Windows or by this project"
    );
    if let Some(twin) = project.problems().find(|it| folded(&it.name) == folded(&name)) {
        bail!("the problem {} already exists", twin.name);
    }
    let (source, samples) =
        (project.root.join(format!("src/bin/{name}.rs")), project.samples(&name));
    ensure!(!samples.exists(), "samples/{name} already exists");

    ensure!(source.symlink_metadata().is_err(), "src/bin/{name}.rs already exists");
    if let Err(error) = fill(&source, &name, &samples) {
        // Neither was there before, so this leaves the project as it was.
        _ = (fs::remove_file(&source), fs::remove_dir_all(&samples));
        return Err(error).context(format!("cannot write the files of {name}"));
    }
    write!(
        io::stdout(),
        "Wrote src/bin/{name}.rs, which solves a plain maze, and a sample in samples/{name}.

Next:
  1. Put the problem's own sample in samples/{name}/statement.in and statement.out.
  2. In src/bin/{name}.rs, change the input block and the rule for a move.
  3. cargo xtask judge {name}
  4. cargo xtask bundle {name} -o submission.rs

docs/recipes.md has recipes for the search, and docs/adding-a-problem.md says how to stress it.
"
    )?;
    Ok(Outcome::Passed)
}

fn fill(source: &Path, name: &str, samples: &Path) -> Result<()> {
    fs::write(source, SOLUTION.replace("PROBLEM_NAME", name))?;
    fs::create_dir_all(samples)?;
    for (file, text) in SAMPLE {
        fs::write(samples.join(file), text)?;
    }
    Ok(())
}

/// Windows and macOS ignore case, and rustc reads `-` as `_`.
fn folded(name: &str) -> String {
    name.to_ascii_lowercase().replace('-', "_")
}

fn is_reserved(name: &str) -> bool {
    let cargo = ["build", "deps", "examples", "incremental"];
    let is_device = matches!(
        name.as_bytes(),
        b"aux"
            | b"con"
            | b"nul"
            | b"prn"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    is_device || cargo.contains(&name) || ["grid_bfs", "xtask"].contains(&name)
}
