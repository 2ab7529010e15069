//! Builds a source under the first of the judge's standards that takes it, or says whose fault it is that none does.

use super::language::Standard;
use super::{Macros, Source, Strictness, Toolchain, advice, java};
use crate::judging::crash;
use crate::judging::run::{Limits, MIB, Program, Run, Runner, Supervised};
use crate::wording::{first_lines, text_of};
use anyhow::{Result, anyhow, ensure};
use console::style;
use itertools::Itertools;
use std::fs;
use std::path::Path;
use std::thread;

const MOST_ERROR_LINES: usize = 25;

/// The verdict CE, with the compiler's first errors.
#[derive(Debug, thiserror::Error)]
#[error("{} {name} does not compile\n{why}\n{errors}", style("CE").red())]
pub struct CompileError {
    name: String,
    /// Whole lines, or nothing.
    why: String,
    errors: String,
}

/// A build under one standard.
struct Attempt {
    source: Source,
    /// The program, or else the run in which the compiler refused it.
    built: Result<Program, Run>,
    /// A refusal is the source's fault only if the compiler says why, and builds an empty program.
    is_sources_fault: bool,
}

impl Attempt {
    fn messages(&self) -> String {
        self.built.as_ref().err().map_or(String::new(), messages_of)
    }

    fn shares_an_error_with(&self, other: &Attempt) -> bool {
        let others = other.messages();
        self.messages().lines().any(|line| line.contains("error:") && others.contains(line))
    }
}

/// Fails with a [`CompileError`] if none of the judge's standards compiles it.
pub fn build(source: &mut Source, runner: &dyn Runner, limits: Limits) -> Result<Program> {
    if let Some(binary) = &source.binary {
        let refusal = || compile_error(source, String::new(), "Cargo's messages are above.");
        return Ok(binary.build(limits)?.ok_or_else(refusal)?);
    }
    if source.language.toolchain == Toolchain::Gcc {
        source.macros = Macros(source.preprocessed(runner, "", &["-dM"])?.unwrap_or_default());
    }
    source.strictness = Strictness::of(source, runner)?;
    let standards = source.language.standards.as_ref().filter(|_| !source.has_own_flag("-std="));
    let mut attempts = vec![attempt_under(source, standards.map(|it| it.default), runner, limits)?];
    if let (Some(standards), Err(_)) = (standards, &attempts[0].built) {
        let default = &attempts[0];
        let (newer, older) = thread::scope(|scope| {
            // The two ways are tried side by side, and each needs a runner of its own.
            let older = scope.spawn(|| {
                attempts_under(source, standards.older, default, &Supervised::start()?, limits)
            });
            (attempts_under(source, standards.newer, default, runner, limits), older.join())
        });
        attempts.extend(newer?);
        attempts.extend(older.map_err(|_| anyhow!("the compiler could not be run"))??);
    }
    for attempt in &attempts {
        if let Ok(program) = &attempt.built {
            let refusing_standard =
                attempts[0].source.standard.filter(|_| attempts[0].is_sources_fault);
            *source = Source { refusing_standard, ..attempt.source.clone() };
            return Ok(program.clone());
        }
    }
    Err(why_none_built(source, &attempts))
}

/// Under the `standards` that lead one way from the `default`, as far as is needed.
fn attempts_under(
    source: &Source,
    standards: &[Standard],
    default: &Attempt,
    runner: &dyn Runner,
    limits: Limits,
) -> Result<Vec<Attempt>> {
    let Some((&furthest, nearer)) = standards.split_last() else { return Ok(Vec::new()) };
    let furthest = attempt_under(source, Some(furthest), runner, limits)?;
    // An error that both ends share, such as a typo, is there between them too, unless the source
    // asks which standard it has. Each of those would take a whole build to say so.
    if furthest.shares_an_error_with(default) && !source.text.contains("__cplusplus") {
        return Ok(vec![furthest]);
    }
    let mut attempts = Vec::new();
    for &standard in nearer {
        attempts.push(attempt_under(source, Some(standard), runner, limits)?);
        if attempts.iter().any(|attempt| attempt.built.is_ok()) {
            break;
        }
    }
    attempts.push(furthest);
    Ok(attempts)
}

fn attempt_under(
    source: &Source,
    standard: Option<Standard>,
    runner: &dyn Runner,
    limits: Limits,
) -> Result<Attempt> {
    let mut source = Source { standard, ..source.clone() };
    // Each standard has its own folder, so that no build overwrites another.
    if let Some(standard) = standard {
        source.folder.push(standard.name);
        fs::create_dir(&source.folder)?;
        fs::write(source.folder.join(&source.copy), &source.text)?;
    }
    let built = compile_under_its_name(&mut source, runner, limits)?;
    let mut is_sources_fault = false;
    if let Err(run) = &built {
        ensure!(run.usage.exceeded.is_none(), stopped(&source));
        is_sources_fault = !messages_of(run).is_empty()
            && source.rebuild(runner, source.language.least_program, &[], limits)?.is_some();
    }
    Ok(Attempt { source, built, is_sources_fault })
}

fn why_none_built(source: &Source, attempts: &[Attempt]) -> anyhow::Error {
    let (refusals, breakdowns): (Vec<_>, Vec<_>) =
        attempts.iter().partition(|attempt| attempt.is_sources_fault);
    // The standard with the fewest errors is the one that it was written for.
    let Some(best) = refusals.iter().min_by_key(|it| it.messages().matches("error:").count())
    else {
        return anyhow!(compilers_failure(source, &attempts[0]));
    };
    let mut why = advice::why(source, &best.messages()).map_or(String::new(), |why| why + "\n");
    if !breakdowns.is_empty() {
        let unknown_standards = breakdowns.iter().filter_map(|attempt| attempt.source.standard);
        let names = unknown_standards.map(|standard| standard.name).sorted().join(" or ");
        why += &format!(
            "This compiler is too old to know {names}, so a judge's may take more than it does.\n"
        );
    }
    compile_error(&best.source, why, &best.messages()).into()
}

/// Java's file must be named for its public class, and javac says which that is.
fn compile_under_its_name(
    source: &mut Source,
    runner: &dyn Runner,
    limits: Limits,
) -> Result<Result<Program, Run>> {
    let built = source.compile(runner, &[], limits)?;
    if source.language.toolchain == Toolchain::Javac
        && let Err(run) = &built
        && let Some(name) = java::wanted_file_name(&run.stderr)
    {
        fs::rename(source.folder.join(&source.copy), source.folder.join(name))?;
        source.copy = name.into();
        return source.compile(runner, &[], limits);
    }
    Ok(built)
}

fn compile_error(source: &Source, why: String, errors: &str) -> CompileError {
    let errors = past_warnings(errors).replace(&source.copy, &source.name);
    CompileError { name: source.name.clone(), why, errors: first_lines(&errors, MOST_ERROR_LINES) }
}

fn stopped(source: &Source) -> CompileError {
    let Limits { time, memory, .. } = source.compiler.limits;
    let (seconds, mib) = (time.as_secs(), memory / MIB);
    let why = format!("the compiler was stopped: it may take {seconds} s and {mib} MiB");
    compile_error(source, String::new(), &why)
}

fn compilers_failure(source: &Source, attempt: &Attempt) -> String {
    let (compiler, messages) = (Path::new(&source.compiler.path).display(), attempt.messages());
    let what = match &attempt.built {
        Err(run) if messages.is_empty() => {
            format!("failed and said nothing ({}).", crash::in_words(run))
        }
        _ => format!(
            "builds not even an empty program:\n{}",
            first_lines(&messages, MOST_ERROR_LINES)
        ),
    };
    format!(
        "{} has no verdict, since the compiler {compiler} {what}\nRepair it, or set {} to another.",
        source.name, source.language.variable
    )
}

fn messages_of(compiler: &Run) -> String {
    format!("{}{}", compiler.stderr, text_of(&compiler.stdout)).trim().into()
}

/// From the first error on, so that warnings do not push it out of view.
fn past_warnings(messages: &str) -> String {
    let first = messages.lines().position(|line| line.contains("error:")).unwrap_or(0);
    let is_warned = messages.lines().take(first).any(|line| line.contains("warning:"));
    messages.lines().skip(if is_warned { first } else { 0 }).join("\n")
}
