//! Rust's checked build. It panics at the first overflow, where a judge's build wraps round.

use super::{Checks, Finding, Source, first_place};

pub const OVERFLOW_CHECKS: Checks = Checks {
    singular: "an overflow check",
    plural: "overflow checks",
    flags: &[
        "-Coverflow-checks=on",
        // Cargo's dev profile turns these on, and they change what some programs do.
        "-Cdebug-assertions=off",
        // Unoptimised, it would not finish the largest inputs.
        "-Copt-level=1",
        // An overflow inside `sum` or `pow` gets its line from the backtrace. Without the last two
        // flags, two such calls in one function would share one panic, which has no line.
        "-Cdebuginfo=1",
        "-Cforce-unwind-tables=yes",
        "-Cpanic=abort",
        "-Cllvm-args=-enable-tail-merge=0",
    ],
    is_quick: true,
    variables: &[("RUST_BACKTRACE", "1")],
    findings_in,
};

const WARNING: &str = "A judge's build wraps round there, so an answer may be wrong. \
    If that is meant, write wrapping_add or the like.";

fn findings_in(stderr: &str, source: &Source) -> Vec<Finding> {
    // On Windows the paths have backslashes.
    let stderr = stderr.replace('\\', "/");
    let Some((_, panic)) = stderr.split_once(" panicked at ") else { return Vec::new() };
    let report = Vec::from_iter(panic.lines());
    let [place, message, ..] = report[..] else { return Vec::new() };
    if !(message.starts_with("attempt to ") && message.ends_with(" with overflow")) {
        return Vec::new();
    }
    let mut words = message.to_string();
    if place.starts_with("src/") && !place.starts_with(&source.copy) {
        words += &format!(", in {}", place.trim_end_matches(':'));
    }
    let line = first_place(&report, source).map(|(line, _)| line);
    vec![Finding {
        line,
        words,
        warning: Some(WARNING),
        is_never_harmless: false,
        overruns_local_array: false,
    }]
}
