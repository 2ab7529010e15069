//! Says in words why a program crashed, and tells a stack overflow from other crashes.

use super::run::{Bytes, Exit, Limits, MIB, MOST_OUTPUT, Program, Run, Runner, most_stack};
use anyhow::Result;

const BAD_ACCESS: &str = "bad memory access";
const ABORTED: &str = "it aborted";
const ILLEGAL: &str = "illegal instruction";

/// Windows reports a crash as a status.
const STATUSES: [(u32, &str); 7] = [
    (0xC000_00FD, "stack overflow; on Windows the stack's size is set when a program is linked"),
    (0xC000_0005, BAD_ACCESS),
    (0xC000_0094, "division by zero"),
    (0xC000_008E, "division by zero"),
    (0xC000_0409, ABORTED),
    (0xC000_001D, ILLEGAL),
    (0xC000_0135, "a DLL that it needs was not found"),
];

/// Linux and macOS agree on these numbers.
const SIGNALS: [(i32, &str); 5] = [
    (11, BAD_ACCESS),
    (8, "a division by zero, or one that overflows"),
    (6, ABORTED),
    (4, ILLEGAL),
    (5, "a trap"),
];
pub const SEGMENTATION_FAULT: Exit = Exit::Signal(11);

/// Enough for any local array that a compiler will lay out.
const MORE_STACK: Bytes = 2048 * MIB;

/// MinGW's `abort` ends a program with this status, as `return 3` does. Only its last words tell.
const MINGW_ABORT: (Exit, [&str; 3]) = (
    Exit::Status(3),
    ["Assertion failed", "terminate called", "requested the Runtime to terminate"],
);

/// The status that the program chose for itself, if it did not crash.
pub fn own_status(run: &Run) -> Option<i32> {
    let Exit::Status(status) = run.usage.exit else { return None };
    let has_crashed = has_aborted_on_mingw(run) || STATUSES.iter().any(|it| it.0 == status as u32);
    (!has_crashed).then_some(status)
}

fn has_aborted_on_mingw(run: &Run) -> bool {
    let (exit, last_words) = MINGW_ABORT;
    run.usage.exit == exit && last_words.iter().any(|words| run.stderr.contains(words))
}

pub fn in_words(run: &Run) -> String {
    let (words, code) = match run.usage.exit {
        Exit::Signal(signal) => {
            (SIGNALS.iter().find(|it| it.0 == signal).map(|it| it.1), format!("signal {signal}"))
        }
        Exit::Status(status) => match STATUSES.iter().find(|it| it.0 == status as u32) {
            Some(&(status, words)) => (Some(words), format!("status {status:#X}")),
            None if has_aborted_on_mingw(run) => (Some(ABORTED), format!("status {status}")),
            None => return format!("exit status: {status}"),
        },
    };
    format!("{} ({code})", words.unwrap_or("it was killed"))
}

/// Rust and Java say so themselves.
pub fn reports_stack_overflow(run: &Run) -> bool {
    let phrases = ["has overflowed its stack", "java.lang.StackOverflowError"];
    run.usage.exit != Exit::Status(0) && phrases.iter().any(|it| run.stderr.contains(it))
}

/// Unix reports a stack overflow as any bad access. Only a run with another stack can tell.
pub fn shown_stack_overflow(
    runner: &dyn Runner,
    program: &Program,
    input: &[u8],
    crash: &Run,
) -> Result<Option<String>> {
    if crash.usage.exit != SEGMENTATION_FAULT {
        return Ok(None);
    }
    let Limits { memory, stack, .. } = program.limits;
    let stack = stack.min(most_stack());
    let with_stack = |stack: Bytes, memory: Bytes| {
        let program =
            Program { limits: Limits { stack, memory, ..program.limits }, ..program.clone() };
        runner.run(&program, input, MOST_OUTPUT).map(|run| run.usage)
    };
    let evidence = if crash.usage.peak_memory >= stack / 10 * 9 {
        // An array that is overrun fills the same memory whatever the stack.
        let smaller = with_stack(stack / 4, memory)?;
        let is_sooner = smaller.exit == SEGMENTATION_FAULT
            && smaller.peak_memory + stack / 2 < crash.usage.peak_memory;
        is_sooner.then(|| {
            format!("it filled {} MiB of stack, and crashes sooner with less", stack / MIB)
        })
    } else {
        let larger = with_stack(stack + MORE_STACK, memory + MORE_STACK)?;
        let is_cured = larger.exit == Exit::Status(0) && most_stack() > stack;
        is_cured.then(|| {
            format!("it needs over {} MiB of stack, and does not crash with more", stack / MIB)
        })
    };
    Ok(evidence.map(|evidence| format!("stack overflow: {evidence}")))
}

/// A whole line, if the program had less stack than a judge would give it.
pub fn stack_shortfall(limits: Limits) -> Option<String> {
    let (given, asked) = (most_stack() / MIB, limits.stack / MIB);
    (given < asked).then(|| {
        format!("This system allows a stack of only {given} MiB, not the {asked} MiB asked for.")
    })
}
