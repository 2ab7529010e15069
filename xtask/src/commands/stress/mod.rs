//! `stress`: the smallest input that breaks a program.

mod archive;
mod doubt;
mod generated;
mod plan;
mod progress;
mod report;
mod rounds;
mod samples;
mod schedule;
mod shrinking;
mod tester;

use crate::commands::Outcome;
use crate::commands::flags::SubjectFlags;
use crate::commands::target::Target;
use crate::destination::Destination;
use crate::invocation::repeated;
use crate::judging::evidence;
use crate::judging::hints::Inquiry;
use crate::judging::reference::Reference;
use crate::judging::run::{Program, Supervised};
use crate::judging::subject::{self, Role};
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Context, Result, bail};
use itertools::chain;
use plan::Plan;
use progress::Progress;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use tester::{Failure, Tester};

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, by its name or its path, or a judge's number or title, such as P1825 [default: the cases in this folder]
    problem: Option<OsString>,
    /// A right program, for any problem but our six: a source file, an executable or a command
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    /// What the input looks like [default: format.txt beside the cases, or else a guess from them]
    #[arg(long, value_name = "FILE")]
    format: Option<PathBuf>,
    /// Try these first, and shrink one that fails: a folder or one input [default: the problem's samples]
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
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
    /// Your own generator, where no format will do: it gets a seed as its last argument, and prints an input
    #[arg(long, value_name = "PROGRAM", requires = "reference")]
    generator: Option<String>,
    #[command(flatten)]
    subject: SubjectFlags,
}

pub fn run(project: Option<&Project>, mut args: Args) -> Result<Outcome> {
    let target = Target::of(project, args.problem.take(), &mut args.subject.file)?;
    if args.reference.is_none() && (target.model.is_none() || args.format.is_some()) {
        let unknown =
            target.unknown_name(project).map_or(String::new(), |error| format!("{error}.\n"));
        bail!(
            "{unknown}stress needs a right program to compare with: give --reference PROGRAM, and if you like a --generator"
        );
    }
    let save = args.save.clone().map(|path| Destination::new(path, "--save")).transpose()?;
    let plan = Plan::of(&target, &args)?;

    let runner = &Supervised::start()?;
    let referee = &args.subject.rules.referee(target.model, runner)?;
    runner.guard(chain(&plan.first, &plan.last), plan.written_format(), args.save.as_deref())?;
    let generator = match &args.generator {
        Some(named) => Some(subject::helper(named, Role::Generator, referee.runner)?),
        None => None,
    };
    let reference = &Reference::chosen(args.reference.as_deref(), target.model, referee.runner)?
        .context("there is no reference")?;
    let subject = &args.subject.build(project, target.name.as_deref(), target.model, runner)?;

    // Small enough for a generator that reads its seed into a 32-bit integer.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let mut stdout = io::stdout();
    let name = target.name.iter().map(|name| format!("{name}, "));
    write!(stdout, "{}seed {seed}\n{}", String::from_iter(name), plan.introduction())?;
    let mut tester =
        Tester::new(referee, &subject.program, reference, &plan, seed, Progress::new(args.rounds)?);
    let found = search(&mut tester, &plan, generator.as_ref(), &args);
    tester.progress.finish();
    let Some(failure) = found? else {
        tester.warn_of_crlf()?;
        // A model's official sample is not one of the user's cases.
        let cases = match tester.samples_tried - plan.last.len() {
            0 => String::new(),
            count => format!(", nor on {}", counted(count, "case")),
        };
        writeln!(stdout, "No failure in {}{cases}.", counted(args.rounds as usize, "round"))?;
        write!(stdout, "{}", plan.what_was_never_tried())?;
        return Ok(Outcome::Passed);
    };

    // Saved first and reported regardless, so that the failure of either loses nothing.
    let saved = save.as_ref().map(|file| file.write(&failure.judged.input).map(|()| file.path()));
    let supply = plan.inputs.as_ref().map(|inputs| (inputs, reference));
    let inquiry =
        Inquiry { referee, subject, failure: &failure.judged, others: &tester.passes, supply };
    writeln!(
        stdout,
        "{}",
        report::of(&failure, &plan, tester.doubt_about(&failure.judged), &inquiry.hints()?)
    )?;
    match saved.transpose()? {
        Some(path) => writeln!(stdout, "The input is saved in {}.", path.display())?,
        None if evidence::cuts_input(&failure.judged.input) => {
            writeln!(stdout, "The input above is shortened; --save FILE keeps it all.")?
        }
        None => {}
    }
    let seed = if args.seed.is_none() { vec!["--seed".into(), seed.to_string()] } else { vec![] };
    writeln!(stdout, "To repeat this run:\n{}", repeated(&seed))?;
    Ok(Outcome::Failed)
}

/// The first failure, made as small as it can be.
fn search(
    tester: &mut Tester,
    plan: &Plan,
    generator: Option<&Program>,
    args: &Args,
) -> Result<Option<Failure>> {
    // Whoever gives the answers, a model must be able to read whatever it is to shrink and draw.
    if let (Some(model), Some(_)) =
        (plan.inputs.as_ref().and_then(|inputs| inputs.model), &args.reference)
    {
        for case in &plan.first {
            Reference::Model(model).answer(
                tester.referee.runner,
                &format!("the case {:?}", case.name),
                &case.input,
            )?;
        }
    }
    let mut failure = samples::first_failure(tester, &plan.first)?;
    if failure.is_none() {
        failure = match (generator, &plan.inputs) {
            (Some(generator), _) => generated::first_failure(tester, generator, plan, args.rounds)?,
            (None, Some(inputs)) => {
                rounds::first_failure(tester, inputs, args.rounds, args.corners)?
            }
            (None, None) => None,
        };
    }
    if failure.is_none() {
        failure = samples::first_failure(tester, &plan.last)?;
    }
    if failure.is_none() {
        failure = tester.last_resort()?;
    }
    match (failure, &plan.inputs) {
        (Some(failure), Some(inputs)) if failure.is_repeatable => {
            shrinking::shrunk(tester, inputs, failure).map(Some)
        }
        (failure, _) => Ok(failure),
    }
}
