//! `stress`: the smallest input that breaks a program.

use crate::commands::flags::SolutionFlags;
use crate::commands::{Status, set_up};
use crate::destination::{Destination, free_name};
use crate::format::{make, read};
use crate::hints::{CheckedBuild, FailureContext, explain};
use crate::invocation::{from_here, repeated};
use crate::judging::{Helper, Role, Supervised, evidence};
use crate::problems::Problem;
use crate::project::Project;
use crate::setup::{CommandLine, Setup, Task};
use crate::stress::{Failure, Plan, Reference, Tester, report, search};
use crate::wording::{counted, text_of};
use anyhow::{Context, Result, anyhow};
use cases::{Case, FORMAT_FILE, PROBLEM_FILE};
use itertools::{Itertools, chain};
use same_file::is_same_file;
use std::ffi::OsString;
use std::io::{self, Write};
use std::mem::take;
use std::path::{Path, PathBuf};

/// Of the largest inputs. The checks can make a program several times slower.
const MOST_CHECKED: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, by its name or its path, or a judge's number or title, such as P1825 [default: the cases in this folder]
    problem: Option<OsString>,
    /// A right program: a source file, an executable or a command. Without one, only the answers of our six and of the samples are compared [default: as in problem.toml]
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    /// What the input looks like [default: format.txt beside or above the cases, or else a guess from them, which can find a failure but gives no pass]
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
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<String>,
    #[command(flatten)]
    solution: SolutionFlags,
}

pub(super) fn run(project: Option<&Project>, args: Args) -> Result<Status> {
    let save = args.save.clone().map(|path| Destination::new(path, "--save")).transpose()?;
    let command_line = CommandLine {
        task: Task::Stress,
        cases_path: args.cases.clone(),
        format: args.format.clone(),
        ..args.solution.command_line(args.problem.clone(), args.reference.as_deref())
    };
    let setup = &mut set_up(command_line, Path::new("."), project)?;
    let (first, last) = (take(&mut setup.cases), last_cases(setup)?);
    let folder = args.cases.as_deref().filter(|path| path.is_dir()).unwrap_or(&setup.folder);
    let problem = &problem(setup, &args, &first, folder)?;

    let (mut stdout, settings) = (io::stdout(), &setup.settings);
    write!(stdout, "{}", settings.taken)?;
    let runner = &Supervised::start()?;
    let referee = &settings.referee(setup.model, runner)?;
    let generator = Helper::from_flag(Role::Generator, args.generator.as_deref());
    let plan = &Plan {
        first,
        last,
        are_cases_named: args.cases.is_some(),
        // Small enough for a generator that reads its seed into a 32-bit integer.
        seed: args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)),
        rounds: args.rounds,
        has_corners: args.corners,
        generator: generator.map(|generator| generator.build(runner)).transpose()?,
    };
    // Under a format of the user's, an input may be one that our model cannot read.
    let reference = Reference::chosen(settings.reference.as_ref(), setup.problem.model(), runner)?;
    let solution = &args.solution.build(project, setup, runner)?;
    let checked = CheckedBuild::begin(solution);

    let name = setup.name.as_ref().map_or(String::new(), |name| format!("{name}, "));
    write!(stdout, "{name}seed {}\n{}", plan.seed, draft(problem, folder))?;
    let tester = &mut Tester::new(problem, referee, &solution.program, reference.as_ref());
    let result = search(tester, plan)?;
    let Some(failure) = &result.failure else {
        let most_small = if solution.has_quick_checks() { usize::MAX } else { 1 };
        let small = result.coverage.small_inputs().take(most_small);
        let largest = result.coverage.largest_inputs().take(MOST_CHECKED);
        checked.print_any_warning(chain(small, largest))?;
        write!(stdout, "{}", report::of_pass(tester, plan, &result)?)?;
        return Ok(Status::Passed);
    };

    let Failure { judged, .. } = failure;
    // Saved first and reported regardless, so that the failure of either loses nothing.
    let saved = save.as_ref().map(|file| file.write(&judged.input).map(|()| file.path()));
    let context = FailureContext { tester, solution, failure: judged, others: &result.passes };
    writeln!(stdout, "{}", report::of_failure(tester, failure, &explain(&context, checked)?))?;
    match saved.transpose()? {
        Some(path) => {
            let advice = how_to_keep(path, setup, project);
            writeln!(stdout, "The input is saved in {}.\n{advice}", path.display())?
        }
        None if evidence::cuts_input(&judged.input) => {
            writeln!(stdout, "The input above is shortened; --save FILE keeps it all.")?
        }
        None => {}
    }
    let seed =
        if args.seed.is_none() { vec!["--seed".into(), plan.seed.to_string()] } else { vec![] };
    writeln!(stdout, "To repeat this run:\n{}", repeated(&seed))?;
    Ok(Status::Failed)
}

/// What is left to do before `judge` and `cargo test` run the `saved` input unasked.
fn how_to_keep(saved: &Path, setup: &Setup, project: Option<&Project>) -> String {
    let is_saved_at = |path: &Path| is_same_file(saved, path).unwrap_or(false);
    let stem = saved.file_stem().unwrap_or_default().to_string_lossy();
    let input_called = |name: &str| setup.folder.join(format!("{name}.in"));
    // An earlier failure may have been kept under the same name.
    let is_anothers = |name: &str| input_called(name).exists() && !is_saved_at(&input_called(name));
    let kept = input_called(&free_name(&stem, is_anothers));
    let mut steps = Vec::new();
    if !is_saved_at(&kept) {
        steps.push(format!("move it to {}", from_here(&kept).display()));
    }
    let answer = format!("put its answer in {}", from_here(&kept.with_extension("out")).display());
    if setup.model.is_some() && project.is_none() {
        steps.push(answer);
    } else if !setup.settings.has_stored_reference {
        steps.push(format!("either {answer} or name a reference in {PROBLEM_FILE}"));
    }
    match steps.is_empty() {
        true => "It is now one of the tests.".into(),
        false => format!("To keep it as a test, {}.", steps.join(", and ")),
    }
}

/// The tiny rounds of our six find more than our own cases do, so those go last.
fn last_cases(setup: &Setup) -> Result<Vec<Case>> {
    let Some(model) = setup.model else { return Ok(Vec::new()) };
    let mut last = vec![model.official_sample()?];
    if let Problem::Ours(..) = setup.problem {
        last.extend(setup.our_cases.iter().cloned());
        last.retain(|case| setup.problem.is_legal(&case.input));
    }
    Ok(last.into_iter().unique_by(|case| case.input.clone()).collect())
}

/// With neither a format nor a generator, it is guessed from the `cases`, which are in `folder`.
fn problem(setup: &Setup, args: &Args, cases: &[Case], folder: &Path) -> Result<Problem> {
    // An input with no answer may be one that an earlier run saved, legal or not.
    let trusts_all = args.cases.is_some() || cases.iter().all(|it| it.answer.is_none());
    let trusted = cases.iter().filter(|case| trusts_all || case.answer.is_some());
    let inputs = trusted.map(|case| text_of(&case.input)).collect_vec();

    let mut problem = setup.problem.clone();
    if let Problem::Written(format, _) = &mut problem {
        read::adopting_spacing(format, &inputs);
    }
    match (&problem, &args.generator) {
        // A generator and a reference of the user's may agree on inputs that our model cannot read.
        (Problem::Ours(..), Some(_)) if setup.settings.reference.is_some() => {
            return Ok(Problem::Unknown);
        }
        (_, Some(_)) => return Ok(problem),
        (Problem::Unknown, None) => {
            let cause = match inputs.is_empty() {
                true => {
                    format!("there are no cases in {folder:?} to guess the input's format from")
                }
                false => "no layout that the tool knows fits the samples".into(),
            };
            let file = format_file(folder);
            problem = Problem::guessed_from(&inputs).with_context(|| {
                format!("{cause}. Describe the input in {file}, or give a --generator")
            })?;
        }
        (_, None) => {}
    }
    if let Some(Err(error)) = problem.format().map(make::check_can_be_made) {
        return Err(match problem.format_file() {
            Some(path) => anyhow!("{}, {error}", path.display()),
            None => anyhow!("{}No input could be made from the guess.", draft(&problem, folder)),
        });
    }
    Ok(problem)
}

/// Whole lines. A guess gives no pass, so its draft is shown whatever comes of it.
fn draft(problem: &Problem, folder: &Path) -> String {
    let Problem::Guessed(_, guess) = problem else { return String::new() };
    format!(
        "There is no format, so small inputs are made from a guess. This draft is from {}:\n\n{}\n\
         Save those lines as {}, fill in the bounds, and check the rest against the statement.\n\n",
        counted(guess.samples, "sample"),
        guess.draft,
        format_file(folder)
    )
}

fn format_file(folder: &Path) -> String {
    from_here(&folder.join(FORMAT_FILE)).display().to_string()
}
