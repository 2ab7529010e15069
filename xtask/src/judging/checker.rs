//! A program of the user's that judges an output, in testlib's way or in Kattis's.

use super::run::{Exit, MIB, Program, Run, Runner};
use super::verdict::abnormal_end;
use crate::wording::{first_lines, last_lines, printable, text_of};
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::fs;
use std::path::MAIN_SEPARATOR_STR;

/// What an interpreter prints when it is the checker that broke. Most then exit with 1, as a refusal does.
const BREAKDOWNS: [&str; 8] = [
    "Traceback (most recent call last)",
    "SyntaxError",
    "IndentationError",
    "TabError",
    "Exception in thread",
    "Cannot find module",
    "Could not find or load main class",
    "No such file or directory",
];

/// How testlib's messages begin when it refuses an output. `_pc(n)` says the third, with any status.
const REFUSALS: [&str; 4] =
    ["wrong answer", "wrong output format", "partially correct", "unexpected eof"];

/// Testlib's statuses for a malformed output, and for a score in points.
const MALFORMED: i32 = 2;
const POINTS: i32 = 7;

const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;

pub enum Checker {
    Testlib(Program),
    Kattis(Program),
}

/// Each has the checker's message.
pub enum Ruling {
    Accepted(String),
    Refused(String),
}

/// What a line of testlib's says. Where several lines speak, the last of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TestlibMessage {
    FullPoints,
    Refusal,
    OwnFailure,
}

impl Checker {
    /// With no `answer`, the output stands as that too. `Err` is the checker's own failure.
    pub fn rule(
        &self,
        runner: &dyn Runner,
        input: &[u8],
        output: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Ruling> {
        let paths =
            ["input.txt", "output.txt", "answer.txt"].map(|name| runner.folder().join(name));
        paths
            .iter()
            .zip([input, output, answer.unwrap_or(output)])
            .try_for_each(|(path, bytes)| fs::write(path, bytes))?;
        match self {
            Checker::Testlib(program) => by_testlib(
                program,
                &runner.run(&program.with_args(paths), b"", MIB)?,
                answer.is_some(),
            ),
            Checker::Kattis(program) => {
                let feedback = tempfile::tempdir_in(runner.folder())?;
                let mut folder = OsString::from(feedback.path());
                folder.push(MAIN_SEPARATOR_STR);
                let run = runner.run(
                    &program.with_args([&paths[0], &paths[2]]).with_args([folder]),
                    output,
                    MIB,
                )?;
                let message =
                    fs::read(feedback.path().join("judgemessage.txt")).unwrap_or_default();
                by_kattis(program, &run, &text_of(&message))
            }
        }
    }
}

/// Goes by the message, on whichever line it stands, and only then by the status.
fn by_testlib(checker: &Program, run: &Run, has_answer: bool) -> Result<Ruling> {
    let stdout = text_of(&run.stdout);
    let lines = run.stderr.lines().chain(stdout.lines()).map(str::trim);
    let message = lines.filter_map(|line| Some((message_in(line)?, printable(line)))).max();
    let mut said = said_in(run);
    if let Some((_, line)) = &message
        && !said.contains(line)
    {
        said = format!("{line}\n{said}");
    }
    let status = match run.usage.exit {
        Exit::Status(status @ 0..) if run.usage.exceeded.is_none() => Some(status),
        _ => None,
    };
    let has_broken = BREAKDOWNS.iter().any(|words| run.stderr.contains(words));
    let is_accepted = match (message.map(|(kind, _)| kind), status) {
        (Some(TestlibMessage::Refusal), Some(_)) => false,
        // Testlib reads the answer first, and calls one that is illegal a failure of its own.
        (Some(TestlibMessage::OwnFailure), Some(_)) if !has_answer => false,
        (Some(TestlibMessage::FullPoints), Some(0 | POINTS)) | (None, Some(0)) => true,
        (None, Some(1)) if !has_broken => false,
        // Python also exits with 2 for a missing script, but says so.
        (None, Some(MALFORMED)) if run.stderr.is_empty() => false,
        (None, Some(status @ (KATTIS_ACCEPTS | KATTIS_REJECTS))) => bail!(
            "the checker exited with {status}, as a Kattis output validator does; give it with --validator, or as the validator in problem.toml"
        ),
        _ => bail!("the checker failed: {}\n{said}", how_it_ended(checker, run)),
    };
    if is_accepted {
        return Ok(Ruling::Accepted(said));
    }
    let status = status.unwrap_or_default();
    Ok(Ruling::Refused(format!("the checker refused it, with status {status}\n{said}")))
}

fn message_in(line: &str) -> Option<TestlibMessage> {
    let lower = line.to_lowercase();
    if line.split([' ', ':']).next() == Some("FAIL") {
        return Some(TestlibMessage::OwnFailure);
    } else if REFUSALS.iter().any(|words| lower.starts_with(words)) {
        return Some(TestlibMessage::Refusal);
    }
    let points: f64 = lower.strip_prefix("points ")?.split(' ').next()?.parse().ok()?;
    Some(if points == 1.0 { TestlibMessage::FullPoints } else { TestlibMessage::Refusal })
}

fn by_kattis(validator: &Program, run: &Run, message: &str) -> Result<Ruling> {
    let said = format!("{}\n{}", first_lines(message, 5), said_in(run)).trim().to_string();
    match run.usage.exit {
        _ if run.usage.exceeded.is_some() => {}
        Exit::Status(KATTIS_ACCEPTS) => return Ok(Ruling::Accepted(said)),
        Exit::Status(KATTIS_REJECTS) => {
            return Ok(Ruling::Refused(format!("the validator refused it\n{said}")));
        }
        _ => {}
    }
    let end = how_it_ended(validator, run);
    bail!(
        "the validator failed: {end}, but it must exit with {KATTIS_ACCEPTS} or {KATTIS_REJECTS}\n{said}"
    )
}

fn said_in(run: &Run) -> String {
    let stdout = first_lines(text_of(&run.stdout).trim(), 2);
    format!("{stdout}\n{}", last_lines(&run.stderr, 3)).trim().into()
}

fn how_it_ended(program: &Program, run: &Run) -> String {
    abnormal_end(program.limits, run).map_or("exit status: 0".into(), |fault| fault.text)
}
