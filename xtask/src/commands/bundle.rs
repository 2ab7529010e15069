//! `bundle`: one source file that a judge compiles, checked before it is handed over.

use crate::bundler::compile::{Compiled, Executable, Rejection, Rustc};
use crate::bundler::{Contents, SyntaxError, assemble, files_of};
use crate::commands::{Outcome, problem_called};
use crate::destination::{Content, Destination};
use crate::judging::cases::{self, Answers, Case, Cases};
use crate::judging::run::{Limits, Program};
use crate::judging::subject::Rules;
use crate::judging::verdict::{self, Referee};
use crate::project::{Project, default_rustc};
use crate::wording::{counted, last_lines};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

/// Only a guard against hanging: most of the checks run unoptimised builds.
const SAMPLE_TIME_LIMIT: Duration = Duration::from_secs(20);

/// In bytes. Luogu's is not in its documentation, so it is taken at its lowest.
const SOURCE_LIMITS: [(&str, usize); 4] =
    [("Luogu", 50_000), ("Codeforces", 64 << 10), ("Hydro", 128 << 10), ("AtCoder", 512 << 10)];

#[derive(clap::Args)]
pub struct Args {
    /// A file in src/bin without the .rs, or a judge's number or title, such as P1825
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
    #[arg(long, conflicts_with_all = ["rustc", "checker"])]
    no_check: bool,
    #[command(flatten)]
    rules: Rules,
}

struct Checker<'a> {
    project: &'a Project,
    problem: &'a str,
    rustc: Rustc,
    referee: Referee,
    samples: Vec<Case>,
}

pub fn run(project: &Project, args: Args) -> Result<Outcome> {
    let problem = &problem_called(&args.problem, Some(project))?;
    let own_edition = project.problem(problem)?.edition.as_str();
    let folder = project.samples(problem);
    let precious = project
        .source_files()
        .chain(files_of(project, problem))
        .chain(args.rustc.clone())
        .chain(args.rules.files());
    let output =
        args.output.map(|path| Destination::new(path, Content::Rust, precious)).transpose()?;
    if args.no_check {
        let contents = Contents { stand_ins: !args.keep_crates, only_what_is_used: true };
        let source = assemble(project, project.problem(problem)?.src_path.as_ref(), contents)?;
        hand_over(&source, output, args.keep_crates)?;
        eprintln!(
            "{problem}: {} bytes, not checked: it was neither compiled nor run",
            source.len()
        );
        return Ok(Outcome::Passed);
    }
    let found = if folder.exists() {
        cases::read(&folder, Answers::Required)
    } else {
        Ok(Cases::default())
    };
    let Cases { cases: samples, notes } = found.map_err(|error| anyhow!(error))?;
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    let rustc =
        Rustc { path: args.rustc.unwrap_or_else(default_rustc), stack: args.rules.memory(problem) };
    let mut editions = rustc.editions()?;
    if args.keep_crates {
        editions.drain(..editions.len() - 1); // AtCoder has the newest.
    }
    let edition =
        *editions.iter().find(|&&it| it == own_edition).unwrap_or(&editions[editions.len() - 1]);
    let checker =
        Checker { project, problem, rustc, referee: args.rules.referee(problem)?, samples };

    let source = match checker.working_bundle(edition, args.keep_crates)? {
        Ok(source) => source,
        Err(reason) => {
            eprintln!("error: {reason}\nNothing was written.");
            return Ok(Outcome::Failed);
        }
    };
    for other in editions.clone().into_iter().filter(|&other| other != edition) {
        if let Some(fault) = checker.fault_in_edition(&source, other)? {
            editions.retain(|&it| it != other);
            eprintln!(
                "warning: a judge that uses edition {other} will not take this file: {fault}"
            );
        }
    }
    hand_over(&source, output, args.keep_crates)?;
    let samples = match checker.samples.len() {
        0 => "no samples to run; compiles".into(),
        count => format!("{} passed", counted(count, "sample")),
    };
    eprintln!("{problem}: {} bytes, {samples} in Rust {}", source.len(), editions.join(", "));
    Ok(Outcome::Passed)
}

fn hand_over(source: &str, output: Option<Destination>, keep_crates: bool) -> Result<()> {
    for (judge, limit) in SOURCE_LIMITS {
        if source.len() > limit && (judge == "AtCoder" || !keep_crates) {
            eprintln!("warning: the file is over {judge}'s source limit of {limit} bytes");
        }
    }
    match output {
        Some(file) => file.write(source)?,
        None => io::stdout().write_all(source.as_bytes())?,
    }
    Ok(())
}

impl Checker<'_> {
    /// The source, or why there is none that compiles and passes the samples.
    fn working_bundle(&self, edition: &str, keep_crates: bool) -> Result<Result<String, String>> {
        let pruned = Contents { stand_ins: !keep_crates, only_what_is_used: true };
        let whole = Contents { only_what_is_used: false, ..pruned };
        let (source, compiled) = match self.build(edition, pruned) {
            // Pruning goes by names, so it can miss what a macro defines. Try with everything.
            Ok((_, Err(_))) => self.build(edition, whole)?,
            Err(error) if error.is::<SyntaxError>() => return Ok(Err(error.to_string())),
            built => built?,
        };
        let rejection = match compiled {
            Ok(executable) => return Ok(self.failed_sample(&executable)?.map_or(Ok(source), Err)),
            Err(rejection) => rejection,
        };
        let with_real_crates = Contents { stand_ins: false, ..whole };
        let lacks_a_stand_in = !keep_crates
            && (is_missing_from_a_crate(&rejection)
                || self.build(edition, with_real_crates)?.1.is_ok());
        let reason = if lacks_a_stand_in {
            let names = culprits(&rejection);
            format!("{names} has no stand-in; --keep-crates leaves the real crates in, for AtCoder")
        } else {
            "the bundle does not compile".into()
        };
        Ok(Err(format!("{reason}\n\n{}", rejection.text)))
    }

    /// The source, and what the compiler made of it.
    fn build(&self, edition: &str, contents: Contents) -> Result<(String, Compiled)> {
        let source = assemble(
            self.project,
            self.project.problem(self.problem)?.src_path.as_ref(),
            contents,
        )?;
        let compiled = match contents.stand_ins {
            true => self.rustc.compile(&source, edition, true)?,
            false => self.rustc.compile_with_crates(self.project, &source, edition)?,
        };
        Ok((source, compiled))
    }

    /// Why `source`, built as it would be with no `-O`, fails in `edition`.
    fn fault_in_edition(&self, source: &str, edition: &str) -> Result<Option<String>> {
        match self.rustc.compile(source, edition, false)? {
            Ok(executable) => self.failed_sample(&executable),
            Err(rejection) => Ok(Some(rejection.text.lines().next().unwrap_or_default().into())),
        }
    }

    fn failed_sample(&self, executable: &Executable) -> Result<Option<String>> {
        let limits = Limits { time: SAMPLE_TIME_LIMIT, memory: self.rustc.stack };
        let program = Program::at(&executable.path, limits);
        for Case { name, input, answer } in &self.samples {
            let judged =
                verdict::of(&self.referee, &program, input, answer.as_deref().unwrap_or_default())?;
            if let Some(fault) = judged.fault {
                let stderr = last_lines(&judged.run.stderr, 10);
                let text =
                    format!("sample {name:?} gets {}: {}\n{stderr}", fault.verdict, fault.text);
                return Ok(Some(text.trim_end().into()));
            }
        }
        Ok(None)
    }
}

/// Some features, such as `fastout`, are missing from the real crate too until they are turned on.
fn is_missing_from_a_crate(rejection: &Rejection) -> bool {
    let prefixes = [
        "unresolved import `proconio::",
        "unresolved import `itertools::",
        "cannot find attribute",
    ];
    rejection.errors.iter().any(|error| prefixes.iter().any(|it| error.message.starts_with(it)))
}

/// The names that the compiler's errors point at.
fn culprits(rejection: &Rejection) -> String {
    let quoted = rejection.errors.iter().filter_map(|error| error.message.split('`').nth(1));
    let names = quoted.unique().take(5).map(|name| format!("`{name}`")).join(", ");
    if names.is_empty() { "a feature used here".into() } else { names }
}
