//! The checked build of C and C++, under the compiler's sanitizers.

use super::{Checks, Finding, Source, first_place};

pub const SANITIZERS: Checks = Checks {
    singular: "a sanitizer",
    plural: "sanitizers",
    // `-Og` keeps the source's lines apart, and runs a program that uses the STL several times as
    // fast as `-O0`. `-g1` has the line numbers, and is quicker to build than `-g`.
    flags: &[
        "-Og",
        "-g1",
        "-fno-common",
        "-fsanitize=address,undefined",
        "-fsanitize-recover=address",
    ],
    is_quick: false,
    variables: &[
        ("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=0"),
        ("ASAN_OPTIONS", "detect_leaks=0:halt_on_error=0"),
    ],
    findings_in,
};

/// A stray read gets none, since it is often harmless.
const WARNING_OF_A_WRITE: &str =
    "It writes out of bounds there, so a judge may give RE or WA. Is the array too small?";

/// What an unset `int` and `long long` hold in this build, under GCC and under clang.
const UNSET_VALUES: [&str; 4] =
    ["-16843010", "-72340172838076674", "-1431655766", "-6148914691236517206"];

/// What may follow an array's element where it is written to.
const WRITES: [&str; 9] = ["=", "+=", "-=", "*=", "|=", "&=", "^=", "++", "--"];

fn findings_in(stderr: &str, source: &Source) -> Vec<Finding> {
    let lines = Vec::from_iter(stderr.lines());
    let mut findings =
        Vec::from_iter((0..lines.len()).filter_map(|at| finding_at(&lines[at..], source)));
    // What lies outside an array was never set either, but it is the index that is at fault.
    findings.dedup_by(|later, earlier| later.line == earlier.line && later.is_never_harmless);
    findings
}

/// The one that the `report` begins with, if any.
fn finding_at(report: &[&str], source: &Source) -> Option<Finding> {
    let undefined = report[0].split_once("runtime error: ").map(|(_, words)| words);
    let address = report[0].split_once("ERROR: AddressSanitizer: ");
    let words = undefined.or(address.and_then(|(_, rest)| rest.split(' ').next()))?;
    let (line, column) = first_place(report, source)?;
    let is_write_out_of_bounds = match undefined {
        // This check sees an index that lands in the next row, but not what is done with it.
        Some(words) => {
            let code = source.text.lines().nth(line - 1).and_then(|it| it.get(column - 1..));
            words.contains("out of bounds") && code.is_some_and(is_written_to)
        }
        None => {
            words.contains("buffer-") && report.get(1).is_some_and(|it| it.starts_with("WRITE"))
        }
    };
    let was_never_set =
        words.starts_with("load of value") || UNSET_VALUES.iter().any(|it| words.contains(it));
    let overruns_local_array = words.contains("stack-buffer");
    let words = match words {
        // The checks make every frame larger, so this says nothing of the program as it is judged.
        "stack-overflow" => return None,
        "SEGV" => "bad memory access".into(),
        _ if words.contains("buffer-") => format!("{words}: an index is out of range"),
        _ if was_never_set => format!("it reads a value that was never set: {words}"),
        _ => words.into(),
    };
    let warning = is_write_out_of_bounds.then_some(WARNING_OF_A_WRITE);
    Some(Finding {
        line: Some(line),
        words,
        warning,
        is_never_harmless: was_never_set,
        overruns_local_array,
    })
}

/// `code` begins inside an element such as `a[i][j].x`: at its start, or at one of its brackets.
fn is_written_to(code: &str) -> bool {
    let mut depth = 0_usize;
    let after = code.trim_start_matches(|c: char| {
        match c {
            '[' => depth += 1,
            ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > 0 || c.is_alphanumeric() || "]_. ".contains(c)
    });
    WRITES.iter().any(|sign| after.starts_with(sign)) && !after.starts_with("==")
}
