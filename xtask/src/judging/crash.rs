//! A crash in words.

use super::run::{Bytes, Exit, MIB, Run};

const STACK_OVERFLOW: &str = "stack overflow: a recursion that is too deep, or a huge local array";
const BAD_ACCESS: &str = "bad memory access, such as an index far out of range";
const DIVISION_BY_ZERO: &str = "division by zero";
const ABORTED: &str = "it aborted, as on a failed assertion or an uncaught exception";
const ILLEGAL: &str = "illegal instruction, as when a function ends without returning its value";

/// Windows reports a crash as a status.
const STATUSES: [(u32, &str); 7] = [
    (0xC000_00FD, STACK_OVERFLOW),
    (0xC000_0005, BAD_ACCESS),
    (0xC000_0094, DIVISION_BY_ZERO),
    (0xC000_008E, DIVISION_BY_ZERO),
    (0xC000_0409, ABORTED),
    (0xC000_001D, ILLEGAL),
    (0xC000_0135, "a DLL that it needs was not found"),
];

/// Linux and macOS agree on these numbers.
const SIGNALS: [(i32, &str); 5] = [
    (SEGMENTATION_FAULT, BAD_ACCESS),
    (8, DIVISION_BY_ZERO),
    (6, ABORTED),
    (4, ILLEGAL),
    (5, ILLEGAL),
];
const SEGMENTATION_FAULT: i32 = 11;

/// The status that the program chose for itself, if it did not crash.
pub fn own_status(exit: Exit) -> Option<i32> {
    match exit {
        Exit::Status(status) if STATUSES.iter().all(|it| it.0 != status as u32) => Some(status),
        _ => None,
    }
}

pub fn in_words(exit: Exit) -> String {
    let (words, code) = match exit {
        Exit::Signal(signal) => {
            (SIGNALS.iter().find(|it| it.0 == signal).map(|it| it.1), format!("signal {signal}"))
        }
        Exit::Status(status) => match STATUSES.iter().find(|it| it.0 == status as u32) {
            Some(&(status, words)) => (Some(words), format!("status {status:#X}")),
            None => return format!("exit status: {status}"),
        },
    };
    format!("{} ({code})", words.unwrap_or("it was killed"))
}

/// Unix reports one as any bad access, but by then the stack has filled the memory. Rust says so.
pub fn stack_overflow(run: &Run, stack: Bytes) -> Option<String> {
    let is_full = run.usage.peak_memory >= stack / 10 * 9;
    let has_overflowed = match run.usage.exit {
        Exit::Status(0) => false,
        Exit::Signal(SEGMENTATION_FAULT) if is_full => true,
        _ => run.stderr.contains("has overflowed its stack"),
    };
    let size = if is_full { format!(" (it filled {} MiB)", stack / MIB) } else { String::new() };
    has_overflowed.then(|| format!("{STACK_OVERFLOW}{size}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_statuses_are_put_in_words() {
        let words = |status: u32| in_words(Exit::Status(status as i32));
        assert!(words(0xC000_00FD).starts_with("stack overflow"));
        assert!(words(0xC000_0005).starts_with("bad memory access"));
        assert_eq!(words(0xC000_0094), "division by zero (status 0xC0000094)");
        assert_eq!(words(3), "exit status: 3");
    }
}
