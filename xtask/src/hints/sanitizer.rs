//! Runs a C or C++ source under the compiler's sanitizers, to find the line at fault.

use crate::judging::run::{DEFAULT_MEMORY, Limits, MOST_OUTPUT, Program, Runner, Supervised};
use crate::judging::source::{Source, Toolchain};
use crate::judging::subject::Subject;
use crate::wording::printable;
use anyhow::Result;
use std::thread::{self, JoinHandle};
use std::time::Duration;

const MOST_TIME: Duration = Duration::from_secs(2);

/// Of the inputs that pass, on which a finding is looked for again.
const MOST_PASSES: usize = 30;

/// `-Og` keeps the source's lines apart, and runs a program that uses the STL several times as fast as `-O0`.
/// `-g1` has the line numbers, and is quicker to build than `-g`.
const FLAGS: [&str; 5] =
    ["-Og", "-g1", "-fno-common", "-fsanitize=address,undefined", "-fsanitize-recover=address"];

const NEVER_SET: &str = "it reads a value that was never set";

/// What may follow an array's element where it is written to.
const WRITES: [&str; 9] = ["=", "+=", "-=", "*=", "|=", "&=", "^=", "++", "--"];

/// A build with the sanitizers, which goes on beside the tool's other work.
pub struct Sanitized(Option<JoinHandle<Result<Option<Build>>>>);

struct Build {
    /// Its own, since a runner does one thing at a time.
    runner: Supervised,
    source: Source,
    program: Program,
}

struct Finding {
    /// In the source, from 1.
    line: usize,
    words: String,
    is_write_out_of_bounds: bool,
}

/// Each finding is a line for the report.
#[derive(Default)]
pub(super) struct Diagnosis {
    pub only_on_failure: Option<String>,
    pub also_on_pass: Option<String>,
    /// Whether it is C or C++, and yet could not be run under the sanitizers.
    pub is_blind: bool,
}

impl Sanitized {
    pub fn begin(subject: &Subject) -> Sanitized {
        let source = subject.source.clone().filter(|it| it.language.toolchain == Toolchain::Gcc);
        let Program { args, limits, .. } = subject.program.clone();
        // The checks take time and memory of their own.
        let limits = Limits::new(limits.time.min(MOST_TIME) * 3, limits.memory + DEFAULT_MEMORY);
        let build = move |source: Source| {
            let runner = Supervised::start()?;
            // Some compilers, such as MinGW's, have no sanitizers.
            let program = source.rebuild(&runner, &source.text, &FLAGS, limits)?;
            Ok(program.map(|program| Build { runner, source, program: program.with_args(args) }))
        };
        Sanitized(source.map(|source| thread::spawn(move || build(source))))
    }

    /// What goes wrong on the `failing` input, told apart by whether it does on one of the `passing`.
    pub(super) fn diagnosis<'a>(
        self,
        failing: &[u8],
        passing: impl Iterator<Item = &'a [u8]>,
    ) -> Result<Diagnosis> {
        let is_blind = self.0.is_some();
        let Some(build) = self.finished()? else {
            return Ok(Diagnosis { is_blind, ..Diagnosis::default() });
        };
        let (mut suspects, mut cleared) = (build.findings(failing)?, Vec::new());
        // The checks make every frame larger, so this says nothing of the program as it is judged.
        suspects.retain(|finding| finding.words != "stack-overflow");
        let began = build.runner.clock();
        for input in passing.take(MOST_PASSES) {
            if suspects.is_empty() || build.runner.clock() - began > MOST_TIME {
                break;
            }
            let on_pass = build.findings(input)?;
            // To pass with a value that was never set is only luck.
            let is_cleared = |suspect: &mut Finding| {
                !suspect.words.starts_with(NEVER_SET)
                    && on_pass.iter().any(|it| it.is_like(suspect))
            };
            cleared.extend(suspects.extract_if(.., is_cleared));
        }
        let said = |finding| format!("{} (found by a sanitizer)", build.placed(finding));
        let also = "That also happens on an input that passes, so it may be harmless.";
        Ok(Diagnosis {
            only_on_failure: suspects.first().map(said),
            also_on_pass: cleared.first().map(|finding| format!("{}. {also}", said(finding))),
            is_blind: false,
        })
    }

    /// A warning, if it writes out of bounds on one of the `inputs`. A stray read is often harmless.
    pub fn overrun<'a>(self, inputs: impl Iterator<Item = &'a [u8]>) -> Result<Option<String>> {
        let Some(build) = self.finished()? else { return Ok(None) };
        for input in inputs {
            let findings = build.findings(input)?;
            if let Some(write) = findings.iter().find(|finding| finding.is_write_out_of_bounds) {
                return Ok(Some(format!(
                    "{}. It writes out of bounds there, so a judge may give RE or WA. Is the array too small?",
                    build.placed(write)
                )));
            }
        }
        Ok(None)
    }

    fn finished(self) -> Result<Option<Build>> {
        self.0.and_then(|building| building.join().ok()).unwrap_or(Ok(None))
    }
}

impl Build {
    /// In the order in which they happen.
    fn findings(&self, input: &[u8]) -> Result<Vec<Finding>> {
        let mut program = self.program.clone();
        let options = [("UBSAN_OPTIONS", "print_stacktrace=1"), ("ASAN_OPTIONS", "detect_leaks=0")];
        for (name, own) in options {
            program.variables.push((name.into(), format!("{own}:halt_on_error=0").into()));
        }
        let report = self.runner.run(&program, input, MOST_OUTPUT)?.stderr;
        let lines = Vec::from_iter(report.lines());
        let mut findings =
            Vec::from_iter((0..lines.len()).filter_map(|at| self.finding_at(&lines[at..])));
        // What lies outside an array was never set either, but it is the index that is at fault.
        findings.dedup_by(|later, earlier| {
            later.line == earlier.line && later.words.starts_with(NEVER_SET)
        });
        Ok(findings)
    }

    /// The one that the `report` begins with, if any, at the first line of the source that it leads through.
    fn finding_at(&self, report: &[&str]) -> Option<Finding> {
        let undefined = report[0].split_once("runtime error: ").map(|(_, words)| words);
        let address = report[0].split_once("ERROR: AddressSanitizer: ");
        let words = undefined.or(address.and_then(|(_, rest)| rest.split(' ').next()))?;
        let file = format!("{}:", self.source.copy);
        let (_, place) = report.iter().find_map(|line| line.split_once(&file))?;
        let mut numbers =
            place.split(|c: char| !c.is_ascii_digit()).map_while(|it| it.parse().ok());
        let (line, column) = (numbers.next()?, numbers.next().unwrap_or(1));
        let is_write_out_of_bounds = match undefined {
            // This check sees an index that lands in the next row, but not what is done with it.
            Some(words) => {
                let code =
                    self.source.text.lines().nth(line - 1).and_then(|it| it.get(column - 1..));
                words.contains("out of bounds") && code.is_some_and(is_written_to)
            }
            None => {
                words.contains("buffer-") && report.get(1).is_some_and(|it| it.starts_with("WRITE"))
            }
        };
        let words = match words {
            "SEGV" => "bad memory access".into(),
            _ if words.contains("buffer-") => format!("{words}: an index is out of range"),
            _ if words.starts_with("load of value") => format!("{NEVER_SET}: {words}"),
            _ => words.into(),
        };
        Some(Finding { line, words, is_write_out_of_bounds })
    }

    fn placed(&self, finding: &Finding) -> String {
        printable(&format!("{}:{}: {}", self.source.name, finding.line, finding.words))
    }
}

impl Finding {
    /// Its values and addresses may differ, but an index below 0 is not like one past the end.
    fn is_like(&self, other: &Finding) -> bool {
        let kind = |finding: &Finding| {
            let before_digits = |word| str::split(word, |c: char| c.is_ascii_digit()).take(1);
            String::from_iter(finding.words.split(' ').flat_map(before_digits))
        };
        self.line == other.line && kind(self) == kind(other)
    }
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
