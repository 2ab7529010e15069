//! `show`: an input, drawn.

use crate::cases::decoded;
use crate::commands::Outcome;
use crate::commands::target::{Described, Origin, Target};
use crate::destination::Destination;
use crate::draw::{MOST_CELLS, Picture, svg, terminal};
use crate::judging::case_files::answered_in;
use crate::problems::Inputs;
use crate::problems::model::Model;
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Context, Result, bail, ensure};
use grid_bfs::judge::Judge;
use itertools::chain;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, by its name or its path, or a judge's number or title, such as P1825 [default: the problem in this folder]
    problem: Option<OsString>,
    /// The input [default: stdin]
    file: Option<OsString>,
    /// What the input looks like [default: format.txt beside it, or else a guess]
    #[arg(long, value_name = "FILE")]
    format: Option<PathBuf>,
    /// Write the picture here, instead of drawing it in the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Play the wave a level at a time, for one of our six problems
    #[arg(long)]
    animate: bool,
}

/// Takes the pictures one by one, so that a case is shown as soon as it is typed.
struct Easel {
    file: Option<Destination>,
    is_animated: bool,
    kept: Vec<Picture>,
    cells: usize,
    cases: usize,
}

pub fn run(project: Option<&Project>, mut args: Args) -> Result<Outcome> {
    let target = Target::of(project, args.problem.take(), &mut args.file)?;
    let path = args.file.as_ref().map(Path::new);
    let file = args.svg.map(|path| Destination::new(path, "--svg")).transpose()?;
    let mut input: Box<dyn Read> = match path {
        Some(path) => {
            ensure!(!path.is_dir(), "{path:?} is a folder, not an input");
            Box::new(File::open(path).with_context(|| format!("cannot read {path:?}"))?)
        }
        None => Box::new(io::stdin()),
    };
    let mut easel = Easel { file, is_animated: args.animate, kept: Vec::new(), cells: 0, cases: 0 };
    match (target.written_format(args.format.as_deref(), path)?, target.model) {
        (None, Some(model)) => draw_searches(model, Judge::reading(input), &mut easel)?,
        (written, _) => {
            if let Some(error) = target.unknown_name(project)
                && written.is_none()
                && path.is_none()
            {
                return Err(error);
            }
            let mut bytes = Vec::new();
            input.read_to_end(&mut bytes).context("cannot read the input")?;
            let (text, _) = decoded(&bytes);
            let described = written.map_or_else(|| guessed(&target, path, &text), Ok)?;
            if let Err(fault) = draw_cases(described, &text, &mut easel)? {
                eprintln!("error: {fault}");
                return Ok(Outcome::Failed);
            }
        }
    }
    easel.finish().map(|()| Outcome::Passed)
}

fn draw_searches(model: &'static dyn Model, mut judge: Judge, easel: &mut Easel) -> Result<()> {
    let format = model.format()?;
    let read = model.read(&format, &mut judge, &mut |case| {
        let instance = model.instance(&case);
        easel.add(vec![Picture::of_search(model, &format, &instance, easel.cases + 1)])
    });
    if read.is_err() {
        std::mem::forget(judge); // Dropped, it would warn of the cases that were not reached.
    }
    read
}

/// From the input and the cases at hand, or from the input alone if they are of another kind.
fn guessed(target: &Target, path: Option<&Path>, text: &str) -> Result<Described> {
    let beside = path.and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
    let folder = beside.unwrap_or(target.folder());
    let found = answered_in(folder);
    let inputs =
        Vec::from_iter(chain([text.into()], found.iter().map(|case| decoded(&case.input).0)));
    let described =
        Described::guessed_from(&inputs).or_else(|| Described::guessed_from(&inputs[..1]));
    described.context("no layout that the tool knows fits the input. Describe it in format.txt, or give --format FILE")
}

/// The inner error is the input's fault.
fn draw_cases(
    Described { format, origin }: Described,
    text: &str,
    easel: &mut Easel,
) -> Result<Result<()>> {
    if let Origin::Guess { text: guess, .. } = &origin {
        let layout =
            guess.lines().filter(|line| !line.starts_with('#')).take_while(|line| *line != "where");
        eprintln!(
            "note: there is no format.txt, so the layout is a guess: {}",
            Vec::from_iter(layout).join(" / ")
        );
    }
    if !format.has_board() {
        bail!("there is nothing to draw: the format has no grid and no `board`");
    }
    let cases = match format.read(text) {
        Ok(cases) => cases,
        Err(fault) => return Ok(Err(fault)),
    };
    let inputs = Inputs::of_format(format);
    inputs
        .format
        .breaches(&cases)
        .iter()
        .for_each(|promise| eprintln!("note: the input breaks the promise {promise}"));
    if std::mem::take(&mut easel.is_animated) {
        eprintln!("note: there is no wave to play, since the rule for a move is not known");
    }
    cases
        .iter()
        .try_for_each(|case| easel.add(Picture::of_case(&inputs.format, case, easel.cases + 1)))
        .map(Ok)
}

impl Easel {
    /// Those of one case.
    fn add(&mut self, pictures: Vec<Picture>) -> Result<()> {
        for (picture, floor) in pictures.into_iter().zip(0..) {
            if self.file.is_some() {
                self.cells = self.cells.saturating_add(picture.size.cells());
                ensure!(self.cells <= MOST_CELLS, "an SVG holds at most {MOST_CELLS} cells");
                self.kept.push(picture);
                continue;
            }
            io::stdout().write_all(if self.cases + floor > 0 { b"\n" } else { b"" })?;
            if self.is_animated {
                terminal::play(&picture)?;
            }
            io::stdout().write_all(terminal::text(&picture).as_bytes())?;
        }
        self.cases += 1;
        Ok(())
    }

    fn finish(self) -> Result<()> {
        if let Some(file) = self.file {
            file.write(svg::document(&self.kept, self.is_animated))?;
            eprintln!("Drew {} in {}.", counted(self.cases, "case"), file.path().display());
        } else if self.cases == 0 {
            eprintln!("The input has no cases.");
        }
        Ok(())
    }
}
