//! A program of the user's that judges an output, in testlib's way or in Kattis's.

use super::run::{Exit, MIB, Program, Run, Runner};
use super::verdict::abnormal_end;
use crate::wording::{first_lines, last_lines};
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

/// How testlib's messages begin when it does not give full marks.
const REFUSALS: [&str; 5] =
    ["wrong answer", "wrong output format", "partially correct", "unexpected eof", "points"];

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

impl Checker {
    /// `Err` is the checker's own failure, which says nothing of the output.
    pub fn rule(
        &self,
        runner: &Runner,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Ruling> {
        let paths =
            ["input.txt", "output.txt", "answer.txt"].map(|name| runner.folder().join(name));
        paths
            .iter()
            .zip([input, output, answer])
            .try_for_each(|(path, bytes)| fs::write(path, bytes))?;
        match self {
            Checker::Testlib(program) => {
                by_testlib(program, &runner.run(&program.with_args(paths), b"", MIB)?)
            }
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
                by_kattis(program, &run, &String::from_utf8_lossy(&message))
            }
        }
    }
}

fn by_testlib(checker: &Program, run: &Run) -> Result<Ruling> {
    let (said, stdout) = (said_in(run), String::from_utf8_lossy(&run.stdout));
    let messages = [run.stderr.trim(), stdout.trim()].map(str::to_lowercase);
    let is_full = |message: &String| {
        let points =
            message.strip_prefix("points ").and_then(|rest| rest.split_whitespace().next());
        points.is_some_and(|points| points.parse() == Ok(1.0))
    };
    let refuses = messages
        .iter()
        .any(|it| REFUSALS.iter().any(|words| it.starts_with(words)) && !is_full(it));
    let has_broken = !refuses && BREAKDOWNS.iter().any(|words| run.stderr.contains(words));
    let says_fail = run.stderr.trim_start().starts_with("FAIL");
    let status = match run.usage.exit {
        Exit::Status(status) if run.usage.excess.is_none() => Some(status),
        _ => None,
    };
    match status {
        Some(status @ (KATTIS_ACCEPTS | KATTIS_REJECTS)) => {
            bail!(
                "the checker exited with {status}, as a Kattis output validator does; give it with --validator"
            )
        }
        Some(0) if !refuses && !says_fail => return Ok(Ruling::Accepted(said)),
        Some(7) if messages.iter().any(is_full) => return Ok(Ruling::Accepted(said)),
        // Status 2 is testlib's for a malformed output, and also Python's for a missing script.
        Some(status @ 0..)
            if status != 3 && refuses
                || status == 1 && !has_broken
                || status == 2 && run.stderr.is_empty() =>
        {
            return Ok(Ruling::Refused(format!(
                "the checker refused it, with status {status}\n{said}"
            )));
        }
        _ => {}
    }
    bail!("the checker failed: {}\n{said}", how_it_ended(checker, run))
}

fn by_kattis(validator: &Program, run: &Run, message: &str) -> Result<Ruling> {
    let said = format!("{}\n{}", first_lines(message, 5), said_in(run)).trim().to_string();
    match run.usage.exit {
        _ if run.usage.excess.is_some() => {}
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
    let stdout = first_lines(String::from_utf8_lossy(&run.stdout).trim(), 2);
    format!("{stdout}\n{}", last_lines(&run.stderr, 3)).trim().into()
}

fn how_it_ended(program: &Program, run: &Run) -> String {
    abnormal_end(program.limits, run).map_or("exit status: 0".into(), |fault| fault.text)
}
