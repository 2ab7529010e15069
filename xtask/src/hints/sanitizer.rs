//! Runs the failing input once more under the C compiler's sanitizers, to find the line at fault.

use super::Inquiry;
use crate::judging::run::{DEFAULT_MEMORY, Limits, MIB};
use crate::judging::source::Toolchain;
use crate::wording::printable;
use anyhow::Result;
use std::time::Duration;

const MOST_TIME: Duration = Duration::from_secs(2);
const FLAGS: [&str; 4] = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub fn first_finding(inquiry: &Inquiry) -> Result<Option<String>> {
    let Inquiry { trial, subject, failure, .. } = *inquiry;
    let referee = trial.referee;
    let Some(source) = subject.source.as_ref().filter(|it| it.language.toolchain == Toolchain::Gcc)
    else {
        return Ok(None);
    };
    // The checks take time and memory of their own.
    let Limits { time, memory, .. } = subject.program.limits;
    let limits = Limits::new(time.min(MOST_TIME).saturating_mul(3), memory + DEFAULT_MEMORY);
    // Some compilers, such as MinGW's, have no sanitizers.
    let Some(program) = source.rebuild(referee.runner, &source.text, &FLAGS, limits)? else {
        return Ok(None);
    };
    let mut program = program.with_args(&subject.program.args);
    program.variables.push(("UBSAN_OPTIONS".into(), "print_stacktrace=1".into()));
    program.variables.push(("ASAN_OPTIONS".into(), "detect_leaks=0".into()));
    let run = referee.runner.run(&program, &failure.input, 64 * MIB)?;
    let finding = parse(&run.stderr, &source.copy);
    // The checks make every frame larger, so this says nothing of the program as it is judged.
    let finding = finding.filter(|(_, words)| words != "stack-overflow");
    Ok(finding.map(|(line, words)| {
        printable(&format!("{}:{line}: {words} (found by a sanitizer)", source.name))
    }))
}

/// The finding's words, and the first line of `file` that it leads through.
fn parse(report: &str, file: &str) -> Option<(u32, String)> {
    let (index, words) = report.lines().enumerate().find_map(|(index, line)| {
        let undefined = line.split_once("runtime error: ").map(|(_, words)| words.to_string());
        let address = line
            .split_once("ERROR: AddressSanitizer: ")
            .and_then(|(_, rest)| rest.split(' ').next());
        Some((index, undefined.or(address.map(in_words))?))
    })?;
    let line = report.lines().skip(index).find_map(|line| {
        let (_, rest) = line.split_once(&format!("{file}:"))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })?;
    Some((line, words))
}

fn in_words(kind: &str) -> String {
    match kind {
        "SEGV" => "bad memory access".into(),
        _ if kind.contains("buffer-") => format!("{kind}: an index is out of range"),
        _ => kind.into(),
    }
}
