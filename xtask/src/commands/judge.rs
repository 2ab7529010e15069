//! `judge`: a verdict for each case.

use crate::commands::Outcome;
use crate::commands::target::{Home, Target};
use crate::invocation::repeated;
use crate::judging::cases::{Answers, Sample, tidied};
use crate::judging::entry::{self, Role};
use crate::judging::hints::{self, Inquiry};
use crate::judging::referee::Referee;
use crate::judging::reference::{NEVER_PRINTS, Reference, is_blank};
use crate::judging::run::in_mib;
use crate::judging::subject::Subject;
use crate::judging::verdict::Judged;
use crate::judging::{evidence, own_input};
use crate::problems::Inputs;
use crate::project::Project;
use crate::wording::{counted, last_lines, printable, text_of};
use anyhow::{Result, bail, ensure};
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
    /// A right program, to answer the inputs that have no answer
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Also hold your program to the samples that are beyond the statement
    #[arg(long)]
    corners: bool,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(project: Option<&Project>, mut args: Args) -> Result<Outcome> {
    let target = Target::of(project, args.problem.take(), &mut args.subject.file)?;
    let can_answer = args.reference.is_some() || target.model.is_some() && args.cases.is_some();
    let mut cases = target.cases(
        args.cases.as_deref(),
        if can_answer { Answers::Optional } else { Answers::Required },
    )?;
    match target.unknown_name(project) {
        Some(error) if cases.is_empty() => bail!("{error}; and there are no cases in this folder"),
        Some(_) => eprintln!(
            "note: {:?} is none of our problems, so output is compared line by line",
            target.name.as_deref().unwrap_or_default()
        ),
        None => {}
    }
    ensure!(
        !cases.is_empty(),
        "there are no cases in {:?}: it needs NAME.in with NAME.out, or give --cases PATH",
        target.folder()
    );

    let referee = &args.subject.rules.referee(target.model)?;
    let own = args
        .reference
        .as_ref()
        .map(|named| entry::helper(named, Role::Reference, &referee.runner))
        .transpose()?;
    let reference = own
        .map(|program| Reference::Program(program.into()))
        .or(target.model.map(Reference::Model));
    warn_of_wrong_answers(referee, &cases)?;
    reference.iter().try_for_each(|reference| answer_the_rest(referee, reference, &mut cases))?;
    let entry = &args.subject.build(project, target.name.as_deref(), referee)?;
    hints::warnings(entry).iter().for_each(|warning| eprintln!("warning: {warning}"));

    let inputs = target.model.map(Inputs::of_model).transpose()?;
    let are_samples = matches!(&target.home, Home::Samples(folder) if args.cases.as_ref().is_none_or(|path| {
        same_file::is_same_file(path, folder).unwrap_or(false)
    }));
    let statement =
        inputs.as_ref().filter(|_| are_samples && !args.corners && !args.subject.is_the_projects());
    let width =
        cases.iter().map(|case| measure_text_width(&printable(&case.name))).max().unwrap_or(0);
    let (mut stdout, mut passed, mut failed) = (io::stdout(), 0, 0);
    let (mut first_failure, mut others) = (None, Vec::new());
    for case in &cases {
        let name = pad_str(&printable(&case.name), width, Alignment::Left, None).into_owned();
        if statement.is_some_and(|inputs| !inputs.is_legal(&text_of(&case.input))) {
            writeln!(
                stdout,
                "-    {name}  beyond the statement, so not counted; --corners runs it"
            )?;
            continue;
        }
        let judged = referee.judge(
            &entry.program,
            &case.input,
            case.answer.as_deref().unwrap_or_default(),
        )?;
        *if judged.fault.is_some() { &mut failed } else { &mut passed } += 1;
        write!(stdout, "{}", row(&name, &judged, failed <= MOST_EXPLAINED))?;
        if judged.fault.is_some() && first_failure.is_none() {
            first_failure = Some((name, judged));
        } else if others.len() < MOST_KEPT {
            others.push(judged);
        }
        if args.fail_fast && failed > 0 {
            break;
        }
    }
    let stopped = if args.fail_fast && failed > 0 { ", and --fail-fast stopped there" } else { "" };
    writeln!(stdout, "{passed} of {} passed{stopped}", counted(passed + failed, "case"))?;
    let Some((name, failure)) = &first_failure else { return Ok(Outcome::Passed) };
    let supply = inputs.as_ref().zip(reference.as_ref());
    let hints = Inquiry { referee, entry, failure, others: &others, supply }.hints()?;
    write!(stdout, "\nThe first failure is {}.\n{hints}", name.trim_end())?;
    writeln!(stdout, "{}\nTo repeat this run:\n{}", evidence::sections(failure), repeated(&[]))?;
    Ok(Outcome::Failed)
}

/// An answer file that a wrong program wrote would pass that program, and fail the mended one.
fn warn_of_wrong_answers(referee: &Referee, cases: &[Sample]) -> Result<()> {
    for case in cases {
        if let (Some(model), Some(answer), [_, file]) =
            (referee.model, &case.answer, &case.files[..])
            && let Ok(read) = own_input::read(&referee.runner, model, &case.input)?
            && let Some(difference) =
                referee.difference(&case.input, model.answers(&read).as_bytes(), &tidied(answer))
        {
            let first_line = difference.text.lines().next().unwrap_or_default();
            eprintln!(
                "warning: {file:?} disagrees with our reference, and is used as it is: {first_line}"
            );
        }
    }
    Ok(())
}

fn answer_the_rest(referee: &Referee, reference: &Reference, cases: &mut [Sample]) -> Result<()> {
    let mut answers = Vec::new();
    for Sample { name, input, answer, .. } in cases.iter_mut().filter(|case| case.answer.is_none())
    {
        answers.push(answer.insert(reference.answer(
            &referee.runner,
            &format!("the case {name:?}"),
            input,
        )?));
    }
    let is_silent = !answers.is_empty() && answers.iter().all(|answer| is_blank(answer));
    ensure!(!is_silent || matches!(reference, Reference::Model(_)), NEVER_PRINTS);
    Ok(())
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
