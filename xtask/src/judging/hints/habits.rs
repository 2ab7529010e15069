//! Habits that fail a program whatever its search does.

use super::Inquiry;
use crate::judging::cases::lines;
use crate::judging::crash::own_status;
use crate::judging::run::Excess;
use crate::judging::source::Toolchain;
use crate::judging::subject::Entry;
use crate::judging::verdict::{Judged, Verdict};
use anyhow::Result;
use itertools::Itertools;
use std::fs;

/// On this many cells, even trying every path takes no time.
const TINY: usize = 30;

pub fn find(inquiry: &Inquiry) -> Result<Option<String>> {
    let Inquiry { entry, failure, cases, .. } = *inquiry;
    // A habit shows on every input, so the official sample must show it too.
    let shows_on_sample = |shows: fn(&Judged) -> bool| -> Result<bool> {
        let Some(model) = inquiry.referee.model else { return Ok(true) };
        Ok(shows(&inquiry.try_on(model, &model.official_cases()?)?))
    };
    if let Some(place) = call(entry, "freopen", &["stdin", "stdout"])
        && shows_on_sample(|judged| judged.fault.is_some())?
    {
        return Ok(Some(format!(
            "{place}: freopen is left in, but a judge uses stdin and stdout. Remove it."
        )));
    }
    if let Some(status) = status_after_right_answer(inquiry) {
        return Ok(Some(format!(
            "The output is right, but the exit status is {status}: main must return 0."
        )));
    }
    if wraps_right_answer(failure) && shows_on_sample(wraps_right_answer)? {
        let cause = match call(entry, "system", &["pause"]).filter(|_| cfg!(windows)) {
            Some(place) => format!("system(\"pause\") at {place} prints some"),
            None => "remove any prompt or debugging text".into(),
        };
        return Ok(Some(format!(
            "The right answer is there, but with other text around it: {cause}."
        )));
    }
    let cells: usize = cases.iter().map(|case| case.rows * case.cols).sum();
    if failure.verdict() == Some(Verdict::TimeLimit) && (1..=TINY).contains(&cells) {
        let advice = match failure.run.usage.excess {
            Some(Excess::Clock) => "It is waiting for something that will not come",
            _ => "Look for a loop with no way out, a cell never marked as seen, or a missing pop",
        };
        return Ok(Some(format!(
            "On a board this small it is not slow: it never stops. {advice}."
        )));
    }
    Ok(None)
}

/// What may pass here and fail on a judge.
pub fn warning(entry: &Entry) -> Option<String> {
    let place = call(entry, "system", &["pause"])?;
    Some(format!("{place}: remove system(\"pause\"), which is a runtime error on some judges"))
}

/// `file:line` of a call to a C library `function` with one of `arguments`, if it was compiled in.
fn call(entry: &Entry, function: &str, arguments: &[&str]) -> Option<String> {
    let source = entry.source.as_ref().filter(|it| it.language.toolchain == Toolchain::Gcc)?;
    let index = source.text.lines().position(|line| {
        let code = line.split("//").next().unwrap_or_default().to_lowercase();
        code.contains(function) && arguments.iter().any(|argument| code.contains(argument))
    })?;
    // The executable names what it calls, and so knows of `/* */` and `#ifndef ONLINE_JUDGE`.
    let executable = fs::read(&entry.program.path).ok()?;
    let name = format!("{function}\0");
    let is_called = executable.windows(name.len()).any(|bytes| bytes == name.as_bytes());
    is_called.then(|| format!("{}:{}", source.name, index + 1))
}

fn status_after_right_answer(inquiry: &Inquiry) -> Option<i32> {
    let Judged { input, answer, output, run, .. } = inquiry.failure;
    let has_crashed =
        ["panicked at", "Traceback", "Exception"].iter().any(|it| run.stderr.contains(it));
    let is_right = inquiry.referee.difference(input, answer, output).is_none();
    let is_only_status =
        inquiry.failure.verdict() == Some(Verdict::RuntimeError) && !has_crashed && is_right;
    own_status(run.usage.exit).filter(|_| is_only_status)
}

/// Whether the output is the answer with more before it, after it, or on lines of its own.
fn wraps_right_answer(judged: &Judged) -> bool {
    fn atoms(text: &str) -> Vec<&str> {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
            .filter(|it| !it.is_empty())
            .collect()
    }
    let Judged { answer, output, .. } = judged;
    let ink = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
    let expected = atoms(answer);
    let is_of_a_kind = |atom: &&str| atom.parse::<i64>().is_ok() || expected.contains(atom);
    let found = atoms(output).into_iter().filter(is_of_a_kind).collect_vec();
    let mut printed = lines(output);
    let ends_lines = lines(answer).all(|line| printed.any(|it| atoms(it).ends_with(&atoms(line))));
    judged.verdict() == Some(Verdict::WrongAnswer)
        && ink(output) > ink(answer)
        && (found.starts_with(&expected)
            || found.ends_with(&expected)
            || ends_lines && printed.next().is_none())
}
