//! `judge`: a verdict for each case.

use crate::commands::Outcome;
use crate::commands::flags::SubjectFlags;
use crate::commands::target::{Home, Target};
use crate::hints::{CheckedBuild, Inquiry};
use crate::invocation::repeated;
use crate::judging::evidence;
use crate::judging::referee::Referee;
use crate::judging::run::{Program, Supervised, in_mib};
use crate::judging::verdict::Judged;
use crate::problems::Problem;
use crate::problems::model::Model;
use crate::project::Project;
use crate::stress::Trial;
use crate::stress::reference::Reference;
use crate::wording::{counted, last_lines, printable};
use anyhow::{Result, ensure};
use cases::{Answers, Sample, tidied};
use console::{Alignment, measure_text_width, pad_str, style};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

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
    /// A right program, to answer the inputs that have no answer [default: as in problem.toml]
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Also hold your program to the samples that are beyond the statement
    #[arg(long)]
    corners: bool,
    #[command(flatten)]
    subject: SubjectFlags,
}

/// What came of the cases.
#[derive(Default)]
struct Tally<'a> {
    /// Their inputs.
    passed: Vec<&'a [u8]>,
    failed: usize,
    /// With the name of its case.
    first_failure: Option<(String, Judged)>,
    others: Vec<Judged>,
}

pub fn run(project: Option<&Project>, mut args: Args) -> Result<Outcome> {
    let target = Target::of(project, args.problem.take(), &mut args.subject.file)?;
    let mut stored = target.stored_settings(args.cases.as_deref())?;
    let has_reference = args.reference.is_some() || stored.reference.is_some();
    let mut samples = samples_to_judge(project, &target, &args, has_reference)?;
    stored.drop_needless_reference(&samples);
    let (mut stdout, mut settings) =
        (io::stdout(), args.subject.settings(args.reference.as_deref()));
    write!(stdout, "{}", settings.complete_from(stored))?;

    let runner = &Supervised::start()?;
    let referee = &settings.referee(target.model, runner)?;
    let reference = Reference::chosen(settings.reference.as_ref(), target.model, runner)?;
    if let Some(model) = target.model {
        warn_of_wrong_answers(referee, model, &samples);
    }
    if let Some(reference) = &reference {
        reference.answer_the_rest(runner, &mut samples)?;
    }
    let limits = settings.limits(target.model);
    let subject = &args.subject.build(project, target.name.as_deref(), limits, runner)?;

    let problem = &target.model.map_or(Ok(Problem::Unknown), Problem::ours)?;
    let statement = skips_corners(&target, &args).then_some(problem);
    let tally = judge_each(referee, &subject.program, &samples, statement, args.fail_fast)?;

    let has_stopped = args.fail_fast && tally.failed > 0;
    let stopped = if has_stopped { ", and --fail-fast stopped there" } else { "" };
    let all = counted(tally.passed.len() + tally.failed, "case");
    writeln!(stdout, "{} of {all} passed{stopped}", tally.passed.len())?;
    let Some((name, failure)) = &tally.first_failure else {
        if subject.has_quick_checks() {
            CheckedBuild::begin(subject).print_any_warning(tally.passed.into_iter())?;
        }
        return Ok(Outcome::Passed);
    };
    let trial = &Trial::new(problem, referee, &subject.program, reference.as_ref());
    let checked = CheckedBuild::begin(subject);
    let hints = Inquiry { trial, subject, failure, others: &tally.others }.hints(checked)?;
    write!(stdout, "\nThe first failure is {}.\n{hints}", name.trim_end())?;
    writeln!(stdout, "{}\nTo repeat this run:\n{}", evidence::sections(failure), repeated(&[]))?;
    Ok(Outcome::Failed)
}

fn samples_to_judge(
    project: Option<&Project>,
    target: &Target,
    args: &Args,
    has_reference: bool,
) -> Result<Vec<Sample>> {
    let can_answer = has_reference || target.model.is_some() && args.cases.is_some();
    let answers = if can_answer { Answers::Optional } else { Answers::Required };
    let samples = target.samples(args.cases.as_deref(), answers, &args.subject)?;
    if let Some(error) = target.unknown_name(project) {
        ensure!(!samples.is_empty(), "{error}; and there are no cases in this folder");
        let name = target.name.as_deref().unwrap_or_default();
        eprintln!("note: {name:?} is none of our problems, so output is compared line by line");
    }
    ensure!(
        !samples.is_empty(),
        "there are no cases in {:?}: it needs NAME.in with NAME.out, or give --cases PATH",
        target.folder()
    );
    Ok(samples)
}

/// Some of the project's samples are beyond the statement, and a user's program need not pass those.
fn skips_corners(target: &Target, args: &Args) -> bool {
    let (Home::Samples(folder), Some(_)) = (&target.home, target.model) else { return false };
    let are_the_projects = match &args.cases {
        Some(path) => same_file::is_same_file(path, folder).unwrap_or(false),
        None => true,
    };
    are_the_projects && !args.corners && !args.subject.is_the_projects()
}

/// Prints a row for each case. One that the `statement` does not allow is not run.
fn judge_each<'a>(
    referee: &Referee,
    program: &Program,
    samples: &'a [Sample],
    statement: Option<&Problem>,
    is_fail_fast: bool,
) -> Result<Tally<'a>> {
    let widths = samples.iter().map(|sample| measure_text_width(&printable(&sample.name)));
    let width = widths.max().unwrap_or(0);
    let (mut stdout, mut tally) = (io::stdout(), Tally::default());
    for sample in samples {
        let name = pad_str(&printable(&sample.name), width, Alignment::Left, None).into_owned();
        if statement.is_some_and(|problem| !problem.is_legal(&sample.input)) {
            let why = "beyond the statement, so not counted; --corners runs it";
            writeln!(stdout, "-    {name}  {why}")?;
            continue;
        }
        let judged = referee.judge(program, &sample.input, sample.answer.as_deref())?;
        if judged.fault.is_some() {
            tally.failed += 1;
        } else {
            tally.passed.push(&sample.input);
        }
        write!(stdout, "{}", row(&name, &judged, tally.failed <= MOST_EXPLAINED))?;
        if judged.fault.is_some() && tally.first_failure.is_none() {
            tally.first_failure = Some((name, judged));
        } else if tally.others.len() < MOST_KEPT {
            tally.others.push(judged);
        }
        if is_fail_fast && tally.failed > 0 {
            break;
        }
    }
    Ok(tally)
}

/// An answer file that a wrong program wrote would pass that program, and fail the mended one.
fn warn_of_wrong_answers(referee: &Referee, model: &dyn Model, samples: &[Sample]) {
    for sample in samples {
        let (Some(answer), [_, file]) = (&sample.answer, &sample.files[..]) else { continue };
        let Ok(read) = model.read(&sample.input) else { continue };
        let ours = model.answers(&read);
        if let Some(difference) =
            referee.difference(&sample.input, ours.as_bytes(), &tidied(answer))
        {
            let first_line = difference.text.lines().next().unwrap_or_default();
            eprintln!(
                "warning: {file:?} disagrees with our reference, and is used as it is: {first_line}"
            );
        }
    }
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
