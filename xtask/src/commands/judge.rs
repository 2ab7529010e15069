//! `judge`: a verdict for each case.

use crate::commands::flags::SolutionFlags;
use crate::commands::{Status, set_up};
use crate::hints::{CheckedBuild, FailureContext, explain};
use crate::invocation::repeated;
use crate::judging::{Judged, Program, Referee, Supervised, evidence, in_mib};
use crate::problems::Problem;
use crate::project::Project;
use crate::setup::CommandLine;
use crate::stress::{Reference, Tester};
use crate::wording::{counted, last_lines, printable};
use anyhow::{Result, ensure};
use cases::Case;
use console::{Alignment, measure_text_width, pad_str, style};
use same_file::is_same_file;
use std::ffi::OsString;
use std::io::{self, Write};
use std::mem::take;
use std::path::{Path, PathBuf};

/// Later failures get only the first line of their reason, to keep the report short.
const MOST_EXPLAINED: usize = 5;

/// Of the other cases' runs, for the hints to compare with.
const MOST_KEPT: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, by its name or its path, or a judge's number or title, such as P1825 [default: the cases in this folder]
    problem: Option<OsString>,
    /// A folder of NAME.in files, each with NAME.out or NAME.ans, with its subfolders; or one input [default: the problem's samples]
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// A right program, to confirm the answer files and to answer the inputs that have none [default: as in problem.toml]
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Also hold your program to the samples that are beyond the statement
    #[arg(long)]
    corners: bool,
    #[command(flatten)]
    solution: SolutionFlags,
}

/// What came of the cases.
#[derive(Default)]
struct Results<'a> {
    /// Their inputs.
    passed: Vec<&'a [u8]>,
    failed: usize,
    /// With the name of its case.
    first_failure: Option<(String, Judged)>,
    others: Vec<Judged>,
}

pub(super) fn run(project: Option<&Project>, args: Args) -> Result<Status> {
    let command_line = args.solution.command_line(args.problem, args.reference.as_deref());
    let setup = &mut set_up(
        CommandLine { cases_path: args.cases.clone(), ..command_line },
        Path::new("."),
        project,
    )?;
    let mut cases = take(&mut setup.our_cases);
    cases.append(&mut setup.cases);
    ensure!(
        !cases.is_empty(),
        "there are no cases in {:?}: it needs NAME.in with NAME.out, or give --cases PATH",
        setup.folder
    );
    let (mut stdout, settings, problem) = (io::stdout(), &setup.settings, &setup.problem);
    write!(stdout, "{}", settings.taken)?;

    let runner = &Supervised::start()?;
    let referee = &settings.referee(setup.model, runner)?;
    let reference = Reference::chosen(settings.reference.as_ref(), setup.model, runner)?;
    if let Some(reference) = &reference {
        reference.check_and_complete(referee, &mut cases, settings.limits(setup.model).time)?;
    }
    let solution = &args.solution.build(project, setup, runner)?;

    // Some of the project's cases are beyond the statement, and a user's program need not pass those.
    let are_the_projects = project.is_some()
        && setup.model.is_some()
        && args.cases.is_none_or(|path| is_same_file(path, &setup.folder).unwrap_or(false));
    let skips_corners = are_the_projects && !args.corners && !args.solution.is_the_projects(setup);
    let statement = skips_corners.then_some(problem);
    let results = judge_each(referee, &solution.program, &cases, statement, args.fail_fast)?;

    let has_stopped = args.fail_fast && results.failed > 0;
    let stopped = if has_stopped { ", and --fail-fast stopped there" } else { "" };
    let all = counted(results.passed.len() + results.failed, "case");
    writeln!(stdout, "{} of {all} passed{stopped}", results.passed.len())?;
    let Some((name, failure)) = &results.first_failure else {
        if solution.has_quick_checks() {
            CheckedBuild::begin(solution).print_any_warning(results.passed.into_iter())?;
        }
        return Ok(Status::Passed);
    };
    let tester = &Tester::new(problem, referee, &solution.program, reference.as_ref());
    let checked = CheckedBuild::begin(solution);
    let hints =
        explain(&FailureContext { tester, solution, failure, others: &results.others }, checked)?;
    write!(stdout, "\nThe first failure is {}.\n{hints}", name.trim_end())?;
    writeln!(stdout, "{}\nTo repeat this run:\n{}", evidence::sections(failure), repeated(&[]))?;
    Ok(Status::Failed)
}

/// Prints a row for each case. One that the `statement` does not allow is not run.
fn judge_each<'a>(
    referee: &Referee,
    program: &Program,
    cases: &'a [Case],
    statement: Option<&Problem>,
    is_fail_fast: bool,
) -> Result<Results<'a>> {
    let widths = cases.iter().map(|case| measure_text_width(&printable(&case.name)));
    let width = widths.max().unwrap_or(0);
    let (mut stdout, mut results) = (io::stdout(), Results::default());
    for case in cases {
        let name = pad_str(&printable(&case.name), width, Alignment::Left, None).into_owned();
        if statement.is_some_and(|problem| !problem.is_legal(&case.input)) {
            let why = "beyond the statement, so not counted; --corners runs it";
            writeln!(stdout, "-    {name}  {why}")?;
            continue;
        }
        let judged = referee.judge(program, &case.input, case.answer.as_deref())?;
        if judged.fault.is_some() {
            results.failed += 1;
        } else {
            results.passed.push(&case.input);
        }
        write!(stdout, "{}", row(&name, &judged, results.failed <= MOST_EXPLAINED))?;
        if judged.fault.is_some() && results.first_failure.is_none() {
            results.first_failure = Some((name, judged));
        } else if results.others.len() < MOST_KEPT {
            results.others.push(judged);
        }
        if is_fail_fast && results.failed > 0 {
            break;
        }
    }
    Ok(results)
}

/// The verdict, with its reason or a checker's remark below it.
fn row(name: &str, judged: &Judged, is_whole: bool) -> String {
    let verdict =
        judged.verdict().map_or(style("AC".into()).green(), |it| style(it.to_string()).red());
    let (millis, memory) =
        (judged.run.usage.time.as_millis(), in_mib(judged.run.usage.peak_memory));
    let below = match &judged.fault {
        Some(fault) if is_whole => format!("{}\n{}", fault.text, last_lines(&judged.run.stderr, 2)),
        Some(fault) => fault.text.lines().take(2).collect::<Vec<_>>().join("; "),
        None => judged.remark.clone(),
    };
    let below = String::from_iter(below.lines().map(|line| format!("     {line}\n")));
    format!("{verdict:<3}  {name}  {millis:>5} ms  {memory:>10}\n{below}")
}
