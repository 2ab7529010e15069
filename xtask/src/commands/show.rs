//! `show`: an input, drawn.

use crate::commands::{Status, set_up};
use crate::destination::Destination;
use crate::draw::{MOST_CELLS, Picture, svg, terminal};
use crate::format::{Format, check, notation, read};
use crate::problems::{Model, Problem};
use crate::project::Project;
use crate::setup::{CommandLine, Setup, Task};
use crate::wording::counted;
use anyhow::{Context, Result, bail, ensure};
use cases::{Case, decoded};
use itertools::{Itertools, chain};
use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, by its name or its path, or a judge's number or title, such as P1825 [default: the problem in this folder]
    problem: Option<OsString>,
    /// The input [default: stdin]
    file: Option<OsString>,
    /// What the input looks like [default: format.txt beside or above it, or else a guess]
    #[arg(long, value_name = "FILE")]
    format: Option<PathBuf>,
    /// Write the picture here, instead of drawing it in the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Play the wave a level at a time, for one of our six problems
    #[arg(long)]
    animate: bool,
}

pub(super) fn run(project: Option<&Project>, args: Args) -> Result<Status> {
    let Args { problem, file, format, .. } = args;
    let command_line =
        CommandLine { task: Task::Show, problem, file, format, ..CommandLine::default() };
    let Setup { file, mut problem, cases, .. } = set_up(command_line, Path::new("."), project)?;
    let path = file.as_ref().map(Path::new);
    let file = args.svg.map(|path| Destination::new(path, "--svg")).transpose()?;
    let (text, _) = decoded(&input_at(path)?);
    if let Problem::Unknown = problem {
        problem = guessed(&text, &cases)?;
    }
    let format = problem.format().filter(|format| format.has_sides());
    let format =
        format.context("there is nothing to draw: the format has no grid and no `board`")?;
    let is_animated = args.animate && problem.model().is_some();
    if args.animate && !is_animated {
        eprintln!("note: there is no wave to play, since the rule for a move is not known");
    }
    let drawn = match problem.model() {
        Some(model) => searches(model, &text),
        None => boards(format, &text),
    };
    match (drawn, file) {
        (Err(fault), _) => {
            eprintln!("error: {fault}");
            return Ok(Status::Failed);
        }
        (Ok(boards), Some(file)) => save(boards, &file, is_animated)?,
        (Ok(boards), None) => print(&boards, is_animated)?,
    }
    Ok(Status::Passed)
}

fn input_at(path: Option<&Path>) -> Result<Vec<u8>> {
    if let Some(path) = path {
        ensure!(!path.is_dir(), "{path:?} is a folder, not an input");
        return fs::read(path).with_context(|| format!("cannot read {path:?}"));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        eprintln!("Type or paste the input, and then {end}.");
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).context("cannot read the input")?;
    Ok(bytes)
}

/// A picture for each board of one of our six. An error is the input's fault.
fn searches(model: &dyn Model, text: &str) -> Result<Vec<Vec<Picture>>> {
    let format = notation::parse(model.facts().format)?;
    let (boards, end) = read::by_words(&format, text)?;
    if let Err(leftover) = end {
        eprintln!("warning: {leftover}");
    }
    let picture = |(board, number)| Picture::of_search(model, &format, &model.maze(board), number);
    Ok(boards.iter().zip(1..).map(|it| vec![picture(it)]).collect())
}

/// For each board, a picture for each floor. An error is the input's fault.
fn boards(format: &Format, text: &str) -> Result<Vec<Vec<Picture>>> {
    let boards = read::boards(format, text)?;
    for promise in check::broken_texts(format, &boards) {
        eprintln!("note: the input breaks the promise {promise}");
    }
    Ok(boards
        .iter()
        .zip(1..)
        .map(|(board, number)| Picture::of_board(format, board, number))
        .collect())
}

/// From the input and the `cases`, or from the input alone if they are of another kind.
fn guessed(text: &str, cases: &[Case]) -> Result<Problem> {
    let inputs =
        Vec::from_iter(chain([text.into()], cases.iter().map(|case| decoded(&case.input).0)));
    let problem = Problem::guessed_from(&inputs).or_else(|| Problem::guessed_from(&inputs[..1]));
    let Some(Problem::Guessed(format, guess)) = problem else {
        bail!(
            "no layout that the tool knows fits the input. Describe it in format.txt, or give --format FILE"
        )
    };
    let layout = guess.text.lines().take_while(|line| *line != "where").join(" / ");
    eprintln!("note: there is no format.txt, so the layout is a guess: {layout}");
    Ok(Problem::Guessed(format, guess))
}

fn print(boards: &[Vec<Picture>], is_animated: bool) -> Result<()> {
    if boards.is_empty() {
        eprintln!("The input has no cases.");
    }
    for (place, picture) in boards.iter().flatten().enumerate() {
        if place > 0 {
            writeln!(io::stdout())?;
        }
        if is_animated {
            terminal::play(picture)?;
        }
        write!(io::stdout(), "{}", terminal::text(picture))?;
    }
    Ok(())
}

fn save(boards: Vec<Vec<Picture>>, file: &Destination, is_animated: bool) -> Result<()> {
    let count = counted(boards.len(), "case");
    let pictures = boards.into_iter().flatten().collect_vec();
    let cells = pictures.iter().map(|it| it.size.cells()).fold(0, usize::saturating_add);
    ensure!(cells <= MOST_CELLS, "an SVG holds at most {MOST_CELLS} cells");
    file.write(svg::document(&pictures, is_animated))?;
    eprintln!("Drew {count} in {}.", file.path().display());
    Ok(())
}
