//! `judge`: a verdict for each pair of files.

use crate::commands::Outcome;
use crate::judging::cases;
use crate::judging::compare;
use crate::judging::run::in_mib;
use crate::judging::subject::Subject;
use crate::judging::verdict::{self, Judged};
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Result, ensure};
use console::style;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, without the .rs
    problem: String,
    /// A folder of NAME.in files, each with NAME.out or NAME.ans [default: samples/PROBLEM]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(project: &Project, args: Args) -> Result<Outcome> {
    let problem = &project.problem(&args.problem)?.name;
    let folder = args.cases.unwrap_or_else(|| project.samples(problem));
    let cases = cases::read_all(&folder)?;
    ensure!(!cases.is_empty(), "there are no cases in {folder:?}: it needs NAME.in with NAME.out");
    let program = args.subject.program(project, problem)?;

    let width = cases.iter().map(|case| console::measure_text_width(&case.name)).max().unwrap_or(0);
    let (mut stdout, mut passed) = (io::stdout(), 0);
    for case in &cases {
        let Judged { run, fault } = verdict::of(problem, &program, &case.input, &case.answer)?;
        let verdict =
            fault.as_ref().map_or(style("AC").green(), |fault| style(fault.verdict).red());
        let name = compare::excerpt(&case.name, 1);
        let name = console::pad_str(&name, width, console::Alignment::Left, None);
        let (millis, memory) = (run.report.time.as_millis(), in_mib(run.report.peak_memory));
        writeln!(stdout, "{verdict:<3}  {name}  {millis:>5} ms  {memory:>10}")?;
        for line in fault.iter().flat_map(|fault| fault.mistake.text.lines()) {
            writeln!(stdout, "     {line}")?;
        }
        passed += usize::from(fault.is_none());
    }
    writeln!(stdout, "{passed} of {} passed", counted(cases.len(), "case"))?;
    Ok(if passed == cases.len() { Outcome::Passed } else { Outcome::Failed })
}
