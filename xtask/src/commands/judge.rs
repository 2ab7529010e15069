//! `judge`: a verdict for each case.

use crate::commands::Outcome;
use crate::invocation::repeated;
use crate::judging::cases::{self, Answers, Case};
use crate::judging::run::in_mib;
use crate::judging::subject::Subject;
use crate::judging::verdict::{self, Judged, Referee};
use crate::judging::{evidence, instances};
use crate::project::Project;
use crate::wording::{counted, last_lines, printable};
use anyhow::{Result, anyhow, bail, ensure};
use console::{Alignment, measure_text_width, pad_str, style};
use std::io::{self, Write};
use std::path::PathBuf;

/// Later failures get only their verdict, to keep the report short.
const MOST_EXPLAINED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, without the .rs
    problem: String,
    /// A folder of NAME.in files, each with NAME.out or NAME.ans, or one input [default: samples/PROBLEM]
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

pub fn run(project: &Project, args: Args) -> Result<Outcome> {
    let problem = &project.problem(&args.problem)?.name;
    let referee = args.subject.rules.referee(problem)?;
    let samples = project.samples(problem);
    let path = args.cases.as_ref().unwrap_or(&samples);
    let has_reference = args.cases.is_some() && referee.model.is_some();
    let answers = if has_reference { Answers::Optional } else { Answers::Required };
    let found = cases::read(path, answers).map_err(|error| anyhow!(error))?;
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    ensure!(
        !found.cases.is_empty(),
        "there are no cases in {path:?}: it needs NAME.in with NAME.out"
    );
    let spares_corners = !args.corners
        && !args.subject.is_the_projects()
        && same_file::is_same_file(path, &samples).unwrap_or(false);
    let tests = found.cases.into_iter().map(|case| prepare(&referee, case, spares_corners));
    let tests = tests.collect::<Result<Vec<_>>>()?;
    let program = args.subject.program(project, problem)?;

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
        let judged = verdict::of(&referee, &program, &test.input, &test.answer)?;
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
    writeln!(stdout, "\nThe first failure is {}.", test.name)?;
    writeln!(stdout, "{}\nTo repeat this run:\n{}", evidence::sections(&judged), repeated(&[]))?;
    Ok(Outcome::Failed)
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
