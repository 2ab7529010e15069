//! `show`: an input, drawn.

use crate::commands::{Outcome, problem_called};
use crate::destination::{Content, Destination};
use crate::draw::terminal::{self, in_terminal};
use crate::draw::{Picture, svg};
use crate::problems::model_of;
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Context, Result, ensure};
use grid_bfs::judge::Judge;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

/// For all the cases together. Past this, a browser would hardly open the picture.
const MOST_CELLS_IN_SVG: usize = 2_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin without the .rs, or a judge's number or title, such as P1825
    problem: String,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// Write the picture here, instead of drawing it in the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Play the wave a level at a time
    #[arg(long)]
    animate: bool,
}

pub fn run(project: Option<&Project>, args: Args) -> Result<Outcome> {
    let name = &problem_called(&args.problem, project)?;
    let problem = model_of(name).with_context(|| {
        format!("there is no model of {name}, so it cannot be drawn; see docs/architecture.md")
    })?;
    let precious =
        args.file.iter().cloned().chain(project.into_iter().flat_map(Project::source_files));
    let file = args.svg.map(|path| Destination::new(path, Content::Data, precious)).transpose()?;
    let mut judge = match &args.file {
        Some(path) => {
            ensure!(!path.is_dir(), "{path:?} is a folder, not an input");
            Judge::reading(File::open(path).with_context(|| format!("cannot read {path:?}"))?)
        }
        None => Judge::stdin(),
    };
    let (mut pictures, mut number, mut cells) = (Vec::new(), 0, 0);
    let read = problem.read(&mut judge, &mut |instance| {
        number += 1;
        if file.is_some() {
            cells += instance.rows * instance.cols;
            ensure!(cells <= MOST_CELLS_IN_SVG, "an SVG holds at most {MOST_CELLS_IN_SVG} cells");
            pictures.push(Picture::of(problem, &instance, number));
            return Ok(());
        }
        io::stdout().write_all(if number > 1 { b"\n" } else { b"" })?;
        if args.animate {
            terminal::play(problem, &instance, number)?;
        }
        Ok(io::stdout().write_all(in_terminal(problem, &instance, number).as_bytes())?)
    });
    if read.is_err() {
        std::mem::forget(judge); // Dropped, it would warn of the cases that were not reached.
    }
    read?;
    if let Some(file) = file {
        file.write(&svg::document(&pictures, args.animate))?;
        eprintln!("Drew {} in {}.", counted(number, "case"), file.path().display());
    } else if number == 0 {
        eprintln!("The input has no cases.");
    }
    Ok(Outcome::Passed)
}
