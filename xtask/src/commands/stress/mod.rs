//! `stress`: the smallest input that breaks a program.

mod custom;
mod inputs;
mod modelled;
mod shrink;

use crate::commands::Outcome;
use crate::judging::compare::excerpt;
use crate::judging::run::Program;
use crate::judging::subject::Subject;
use crate::judging::verdict::{self, Fault, Judged};
use crate::problems::model::{Problem, Scope};
use crate::problems::model_of;
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Context, Result, bail};
use console::style;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, without the .rs
    problem: String,
    /// Repeat an earlier run [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to try, from tiny ones up to the judge's limits
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// Also try inputs that the statement rules out or leaves open
    #[arg(long, conflicts_with = "generator")]
    corners: bool,
    /// Write the failing input here
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Your own generator: it gets a seed as its last argument, and prints an input
    #[arg(long, value_name = "COMMAND", requires = "reference")]
    generator: Option<String>,
    /// Your own brute force, to go with --generator
    #[arg(long, value_name = "COMMAND", requires = "generator")]
    reference: Option<String>,
    #[command(flatten)]
    subject: Subject,
}

/// Where the inputs and the right answers come from.
enum Method {
    Modelled(&'static dyn Problem, Scope),
    Custom { generator: String, reference: String },
}

struct Tester<'a> {
    problem: &'a str,
    program: Program,
    seed: u64,
    rounds: u64,
    progress: ProgressBar,
}

struct Failure {
    input: Vec<u8>,
    answer: String,
    output: String,
    fault: Fault,
    /// How it was found.
    history: String,
    pictures: String,
}

pub fn run(project: &Project, args: Args) -> Result<Outcome> {
    let problem = &project.problem(&args.problem)?.name;
    let method = match (args.generator.zip(args.reference), model_of(problem)) {
        (Some((generator, reference)), _) => Method::Custom { generator, reference },
        (None, Some(model)) if args.corners => Method::Modelled(model, Scope::Corners),
        (None, Some(model)) => Method::Modelled(model, Scope::Statement),
        (None, None) => bail!(
            "there is no model of {problem}, so stress needs --generator COMMAND and --reference COMMAND"
        ),
    };
    let program = args.subject.program(project, problem)?;
    // Small enough for a generator that reads its seed into a 32-bit integer.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    writeln!(io::stdout(), "{problem}, seed {seed}")?;
    let bar = ProgressStyle::with_template("{bar:30} round {pos} of {len} {msg}")?;
    let progress = ProgressBar::new(args.rounds)
        .with_style(bar)
        .with_finish(indicatif::ProgressFinish::AndClear);
    let tester = Tester { problem, program, seed, rounds: args.rounds, progress };

    let failure = match method {
        Method::Custom { generator, reference } => {
            custom::find_failure(&tester, &generator, &reference)?
        }
        Method::Modelled(model, scope) => modelled::find_failure(&tester, model, scope)?,
    };
    tester.progress.finish_and_clear();
    let Some(failure) = failure else {
        writeln!(io::stdout(), "No failure in {}.", counted(args.rounds as usize, "round"))?;
        return Ok(Outcome::Passed);
    };
    // Saved first and reported regardless, so that the failure of either loses nothing.
    let saved = args.save.map(|path| {
        fs::write(&path, &failure.input)
            .map(|()| path.clone())
            .with_context(|| format!("cannot write {path:?}"))
    });
    io::stdout().write_all(failure.report().as_bytes())?;
    if let Some(path) = saved.transpose()? {
        writeln!(io::stdout(), "\nThe input is saved in {}.", path.display())?;
    }
    Ok(Outcome::Failed)
}

impl Tester<'_> {
    fn attempt(&self, input: Vec<u8>, answer: String) -> Result<Option<Failure>> {
        let Judged { run, fault } = verdict::of(self.problem, &self.program, &input, &answer)?;
        let output = String::from_utf8_lossy(&run.stdout).into();
        let (history, pictures) = Default::default();
        Ok(fault.map(|fault| Failure { input, answer, output, fault, history, pictures }))
    }
}

impl Failure {
    fn report(&self) -> String {
        let section = |title: &str, text: &str, most_lines| {
            let text =
                if text.trim().is_empty() { "(nothing)".into() } else { excerpt(text, most_lines) };
            format!("\n{}\n{text}\n", style(title).bold())
        };
        let input = String::from_utf8_lossy(&self.input);
        let is_cut = excerpt(&input, 60)
            != crate::judging::compare::lines(&input).collect::<Vec<_>>().join("\n");
        [
            format!(
                "{} {}\n{}\n",
                style(self.fault.verdict).red(),
                self.history,
                self.fault.mistake.text
            ),
            section(
                if is_cut { "Input (shortened; --save FILE keeps it all)" } else { "Input" },
                &input,
                60,
            ),
            section("Expected", &self.answer, 25),
            section("Your output", &self.output, 25),
            self.pictures.clone(),
        ]
        .concat()
    }
}
