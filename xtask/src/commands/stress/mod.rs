//! `stress`: the smallest input that breaks a program.

mod custom;
mod modelled;
mod shrink;

use crate::commands::{Outcome, problem_called};
use crate::destination::{Content, Destination};
use crate::draw::terminal::in_terminal;
use crate::invocation::{repeated, tool_name};
use crate::judging::hints::{self, Inquiry};
use crate::judging::run::Program;
use crate::judging::subject::Subject;
use crate::judging::verdict::{self, Judged, Referee, Verdict};
use crate::judging::{command, evidence};
use crate::problems::model::{Instance, Problem, Scope};
use crate::problems::model_of;
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Result, bail};
use console::style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::chain;
use std::io::{self, Write};
use std::path::PathBuf;

/// With the lines before and after, that is 100.
const MOST_LINES_OF_FAILURE: usize = 92;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin without the .rs, or a judge's number or title, such as P1825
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
    Custom { generator: Box<Program>, reference: Box<Program> },
}

struct Tester<'a> {
    referee: &'a Referee,
    program: &'a Program,
    seed: u64,
    rounds: u64,
    progress: ProgressBar,
}

struct Failure {
    judged: Judged,
    /// How it was found.
    history: String,
    is_repeatable: bool,
    /// Empty if the input is the user's generator's.
    cases: Vec<Instance>,
}

pub fn run(project: Option<&Project>, args: Args) -> Result<Outcome> {
    let problem = &problem_called(&args.problem, project)?;
    let helpers =
        chain(&args.generator, &args.reference).flat_map(|it| command::files_of_helper(it));
    let precious = helpers
        .chain(args.subject.files())
        .chain(project.into_iter().flat_map(Project::source_files));
    let save = args.save.map(|path| Destination::new(path, Content::Data, precious)).transpose()?;
    let method = match (args.generator.zip(args.reference), model_of(problem)) {
        (Some((generator, reference)), _) => Method::Custom {
            generator: command::helper(&generator)?.into(),
            reference: command::helper(&reference)?.into(),
        },
        (None, Some(model)) if args.corners => Method::Modelled(model, Scope::Corners),
        (None, Some(model)) => Method::Modelled(model, Scope::Statement),
        (None, None) => bail!(
            "there is no model of {problem}, so stress needs --generator COMMAND and --reference COMMAND"
        ),
    };
    let referee = &args.subject.rules.referee(problem)?;
    let entry = &args.subject.build(project, problem, &referee.runner)?;
    hints::warning(entry).inspect(|warning| eprintln!("warning: {warning}"));
    // Small enough for a generator that reads its seed into a 32-bit integer.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let mut stdout = io::stdout();
    writeln!(stdout, "{problem}, seed {seed}")?;
    let bar = ProgressStyle::with_template("{bar:30} round {pos} of {len} {msg}")?;
    let progress =
        ProgressBar::new(args.rounds).with_style(bar).with_finish(ProgressFinish::AndClear);
    let tester = Tester { referee, program: &entry.program, seed, rounds: args.rounds, progress };

    let failure = match method {
        Method::Custom { generator, reference } => {
            custom::find_failure(&tester, &generator, &reference)?
        }
        Method::Modelled(model, scope) => modelled::find_failure(&tester, model, scope)?,
    };
    tester.progress.finish_and_clear();
    let Some(failure) = failure else {
        writeln!(stdout, "No failure in {}.", counted(args.rounds as usize, "round"))?;
        return Ok(Outcome::Passed);
    };
    // Saved first and reported regardless, so that the failure of either loses nothing.
    let saved = save.as_ref().map(|file| file.write(&failure.judged.input).map(|()| file.path()));
    let inquiry = Inquiry { referee, entry, failure: &failure.judged, cases: &failure.cases };
    writeln!(stdout, "{}", failure.report(referee.model, &inquiry.hints()?))?;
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

impl Tester<'_> {
    fn judge(&self, input: &str, answer: &str) -> Result<Judged> {
        verdict::of(self.referee, self.program, input, answer)
    }

    /// Whether the same input gets the same verdict a second time. A TLE already has.
    fn fails_again(&self, first: &Judged) -> Result<bool> {
        Ok(first.verdict() == Some(Verdict::TimeLimit)
            || self.judge(&first.input, &first.answer)?.fails_like(first))
    }
}

impl Failure {
    fn report(&self, model: Option<&dyn Problem>, hints: &str) -> String {
        let Some(fault) = &self.judged.fault else { return String::new() };
        let mut text =
            format!("{} {}\n{hints}{}\n", style(fault.verdict).red(), self.history, fault.text);
        if !self.is_repeatable {
            text += "The program is not repeatable: run again on one input, it did not fail as before.\n\
                     Look for a variable that is never set, an index out of range, or use of the clock.\n";
        }
        text += &evidence::sections(&self.judged);
        for (case, number) in self.cases.iter().zip(1..) {
            let Some(model) = model else { break };
            let wrong_square = fault.difference.as_ref().and_then(|it| it.square);
            let mut case = case.clone();
            case.goal = wrong_square.or(case.goal);
            let picture = in_terminal(model, &case, number);
            if text.lines().count() + picture.lines().count() >= MOST_LINES_OF_FAILURE {
                return text
                    + &format!("\nTo draw it, --save the input for `{} show`.\n", tool_name());
            }
            text += &format!("\n{picture}");
        }
        text
    }
}
