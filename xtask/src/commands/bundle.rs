//! `bundle`: one source file that a judge compiles, checked before it is handed over.

use crate::bundler::{
    BundleCheck, CASE_TIME_LIMIT, CheckedBundle, Contents, Refusal, Rustc, SMALLEST_LIMIT,
    assemble, is_compacted,
};
use crate::commands::flags::RuleFlags;
use crate::commands::{Status, set_up};
use crate::destination::Destination;
use crate::judging::Supervised;
use crate::project::{Project, default_rustc};
use crate::setup::{CommandLine, Settings, Setup, problem_called};
use crate::stress::{LEAST_TIME, Reference};
use crate::wording::counted;
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// In bytes.
const SOURCE_LIMITS: [(&str, usize); 4] = [
    ("Luogu", SMALLEST_LIMIT),
    ("Codeforces", 64 << 10),
    ("Hydro", 128 << 10),
    ("AtCoder", 512 << 10),
];

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin, by its name or its path, or a judge's number or title, such as P1825
    problem: String,
    /// Write the submission here instead of to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Use the real proconio and itertools, which AtCoder has, instead of stand-ins
    #[arg(long)]
    keep_crates: bool,
    /// Check with this compiler, such as the version a judge has
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Write the file at once, without compiling or running it
    #[arg(long, conflicts_with_all = ["rustc", "checker", "validator"])]
    no_check: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(project: &Project, args: Args) -> Result<Status> {
    let problem = &match problem_called(&args.problem, Some(project)) {
        Err(_) if Path::new(&args.problem).is_file() => bail!(
            "{:?} is not in src/bin. A plain solution, such as one in examples/, is submitted as it stands",
            args.problem
        ),
        called => called?,
    };
    let output = args.output.clone().map(|path| Destination::new(path, "-o")).transpose()?;
    let (source, summary) = match submission(project, problem, &args) {
        Err(error) if error.is::<Refusal>() => {
            eprintln!("error: {error}\nNothing was written.");
            return Ok(Status::Failed);
        }
        made => made?,
    };
    if is_compacted(&source) {
        eprintln!(
            "note: the file would pass {SMALLEST_LIMIT} bytes, so the library's comments, indentation and empty lines are left out"
        );
    }
    for (judge, limit) in SOURCE_LIMITS {
        if source.len() > limit && (judge == "AtCoder" || !args.keep_crates) {
            eprintln!("warning: the file is over {judge}'s source limit of {limit} bytes");
        }
    }
    match output {
        Some(file) => file.write(&source)?,
        None => io::stdout().write_all(source.as_bytes())?,
    }
    eprintln!("{problem}: {} bytes, {summary}", source.len());
    Ok(Status::Passed)
}

/// The file's text, and how it was checked.
fn submission(project: &Project, problem: &str, args: &Args) -> Result<(String, String)> {
    let target = project.problem(problem)?;
    let main = target.src_path.as_ref();
    if args.no_check {
        let contents = Contents { stand_ins: !args.keep_crates, only_what_is_used: true };
        return Ok((
            assemble(project, main, contents)?,
            "not checked: it was neither compiled nor run".into(),
        ));
    }
    let flags = Settings { time_limit: Some(CASE_TIME_LIMIT), ..args.rules.settings() };
    let command_line =
        CommandLine { problem: Some(problem.into()), flags, ..CommandLine::default() };
    // As for `cargo test`, only the problem's own folder counts, wherever the tool is run.
    let Setup { model, settings, our_cases, cases, .. } =
        set_up(command_line, &project.samples(problem), Some(project))?;
    let mut cases = Vec::from_iter(our_cases.into_iter().chain(cases));
    eprint!("{}", settings.taken);
    let rustc = Rustc {
        path: args.rustc.clone().unwrap_or_else(default_rustc),
        stack: settings.limits(model).stack,
    };
    let runner = &Supervised::start()?;
    let referee = settings.referee(model, runner)?;
    if let Some(reference) = Reference::chosen(settings.reference.as_ref(), None, runner)? {
        reference.check_and_complete(&referee, &mut cases, LEAST_TIME)?;
    }
    let check = BundleCheck {
        project,
        problem,
        main,
        rustc,
        referee,
        cases: &cases,
        keep_crates: args.keep_crates,
    };
    let CheckedBundle { source, editions, remarks } =
        check.checked_bundle(target.edition.as_str())?;
    remarks.iter().for_each(|remark| eprintln!("{remark}"));
    let cases = match cases.len() {
        0 => {
            eprintln!(
                "warning: the submission was never run, since there are no samples in samples/{problem}"
            );
            "no samples to run; compiles".into()
        }
        count => format!("{} passed", counted(count, "sample")),
    };
    Ok((source, format!("{cases} in Rust {}", editions.join(", "))))
}
