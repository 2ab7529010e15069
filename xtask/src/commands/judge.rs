//! `judge`: a verdict for each case.

use crate::commands::{Outcome, problem_called};
use crate::invocation::repeated;
use crate::judging::cases::{self, Answers, Case};
use crate::judging::hints::{self, Inquiry};
use crate::judging::run::in_mib;
use crate::judging::subject::Subject;
use crate::judging::verdict::{self, Judged, Referee};
use crate::judging::{evidence, instances};
use crate::problems::model::Problem;
use crate::project::Project;
use crate::wording::{counted, last_lines, printable};
use anyhow::{Result, anyhow, bail, ensure};
use console::{Alignment, measure_text_width, pad_str, style};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Later failures get only their verdict, to keep the report short.
const MOST_EXPLAINED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin without the .rs, or a judge's number or title, such as P1825
    problem: String,
    /// A folder of NAME.in files, each with NAME.out or NAME.ans, or one input [default: samples/PROBLEM, or the official sample]
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Also hold your program to the samples that are beyond the statement
    #[arg(long)]
    corners: bool,
    #[command(flatten)]
    subject: Subject,
}

/// A case that is ready to run.
struct Test {
    name: String,
    input: String,
    answer: String,
    is_beyond_statement: bool,
}

pub fn run(project: Option<&Project>, args: Args) -> Result<Outcome> {
    let problem = &match problem_called(&args.problem, project) {
        // Outside the checkout, the user's own cases need no problem of ours.
        Err(_) if project.is_none() && args.cases.is_some() => {
            eprintln!(
                "note: {:?} is none of our problems, so output is compared line by line",
                args.problem
            );
            args.problem
        }
        problem => problem?,
    };
    let referee = args.subject.rules.referee(problem)?;
    let samples = project.map(|project| project.samples(problem));
    let cases = match args.cases.as_ref().or(samples.as_ref()) {
        Some(path) => cases_at(path, args.cases.is_some() && referee.model.is_some())?,
        None => Vec::from_iter(referee.model.map(official_case)),
    };
    let are_samples = samples.is_some_and(|samples| {
        args.cases.is_none_or(|path| same_file::is_same_file(path, samples).unwrap_or(false))
    });
    let spares_corners = are_samples && !args.corners && !args.subject.is_the_projects();
    let tests = cases.into_iter().map(|case| prepare(&referee, case, spares_corners));
    let tests = tests.collect::<Result<Vec<_>>>()?;
    let entry = &args.subject.build(project, problem, &referee.runner)?;
    hints::warning(entry).inspect(|warning| eprintln!("warning: {warning}"));

    let width = tests.iter().map(|test| measure_text_width(&test.name)).max().unwrap_or(0);
    let (mut stdout, mut passed, mut failed, mut first_failure) = (io::stdout(), 0, 0, None);
    for test in &tests {
        let name = pad_str(&test.name, width, Alignment::Left, None);
        if test.is_beyond_statement {
            writeln!(
                stdout,
                "-    {name}  beyond the statement, so not counted; --corners runs it"
            )?;
            continue;
        }
        let judged = verdict::of(&referee, &entry.program, &test.input, &test.answer)?;
        let verdict =
            judged.verdict().map_or(style("AC".into()).green(), |it| style(it.to_string()).red());
        let (millis, memory) =
            (judged.run.usage.time.as_millis(), in_mib(judged.run.usage.peak_memory));
        writeln!(stdout, "{verdict:<3}  {name}  {millis:>5} ms  {memory:>10}")?;
        if judged.fault.is_none() {
            judged.remark.lines().try_for_each(|line| writeln!(stdout, "     {line}"))?;
            passed += 1;
            continue;
        }
        failed += 1;
        if failed <= MOST_EXPLAINED {
            brief(&judged).lines().try_for_each(|line| writeln!(stdout, "     {line}"))?;
        }
        first_failure.get_or_insert((test, judged));
    }
    writeln!(stdout, "{passed} of {} passed", counted(passed + failed, "case"))?;
    let Some((test, judged)) = first_failure else { return Ok(Outcome::Passed) };
    let cases = match referee.model {
        Some(model) => instances::read(&referee.runner, model, &test.input)?.unwrap_or_default(),
        None => Vec::new(),
    };
    let hints = Inquiry { referee: &referee, entry, failure: &judged, cases: &cases }.hints()?;
    write!(stdout, "\nThe first failure is {}.\n{hints}", test.name)?;
    writeln!(stdout, "{}\nTo repeat this run:\n{}", evidence::sections(&judged), repeated(&[]))?;
    Ok(Outcome::Failed)
}

fn cases_at(path: &Path, has_reference: bool) -> Result<Vec<Case>> {
    let answers = if has_reference { Answers::Optional } else { Answers::Required };
    let found = cases::read(path, answers).map_err(|error| anyhow!(error))?;
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    ensure!(
        !found.cases.is_empty(),
        "there are no cases in {path:?}: it needs NAME.in with NAME.out"
    );
    Ok(found.cases)
}

fn official_case(model: &dyn Problem) -> Case {
    Case { name: "statement".into(), input: model.facts().official_input.into(), answer: None }
}

/// Asks the model for an answer that is missing, and, if `spares_corners`, whether the input is legal.
fn prepare(referee: &Referee, case: Case, spares_corners: bool) -> Result<Test> {
    let Case { name, input, mut answer } = case;
    let mut is_beyond_statement = false;
    if let Some(model) = referee.model.filter(|_| spares_corners || answer.is_none()) {
        match instances::read(&referee.runner, model, &input)? {
            Ok(cases) => {
                is_beyond_statement = spares_corners && !model.is_legal(&input, &cases);
                answer.get_or_insert_with(|| model.answers(&cases));
            }
            Err(fault) if answer.is_none() => {
                bail!("the case {name:?} has no answer, and the reference cannot read it: {fault}")
            }
            Err(_) => is_beyond_statement = true,
        }
    }
    Ok(Test {
        name: printable(&name),
        input,
        answer: answer.unwrap_or_default(),
        is_beyond_statement,
    })
}

fn brief(judged: &Judged) -> String {
    let text = judged.fault.as_ref().map_or("", |fault| &fault.text);
    format!("{text}\n{}", last_lines(&judged.run.stderr, 2))
}
