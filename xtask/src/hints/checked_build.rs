//! Runs a source's checked build, to find the line at fault. Its language says how that is made.

use crate::judging::{
    BuiltProgram, Checks, DEFAULT_MEMORY, Finding, Limits, MOST_OUTPUT, Program, Runner, Source,
    Supervised, evidence,
};
use crate::wording::{counted, printable, shown};
use anyhow::Result;
use std::thread::{self, JoinHandle};
use std::time::Duration;

const MOST_TIME: Duration = Duration::from_secs(2);

/// Of the inputs that pass, on which a finding is looked for again.
const MOST_PASSES: usize = 30;

/// It is made beside the tool's other work, if the program is a source in a language that has one.
pub struct CheckedBuild(Option<(&'static Checks, JoinHandle<Result<Option<CheckedProgram>>>)>);

struct CheckedProgram {
    /// Its own, since a runner does one thing at a time.
    runner: Supervised,
    source: Source,
    checks: &'static Checks,
    program: Program,
}

/// Each finding is a line for the report.
#[derive(Default)]
pub(super) struct Diagnosis {
    pub only_on_failure: Option<String>,
    pub also_on_pass: Option<String>,
    pub overruns_local_array: bool,
    /// Why the build could not be made, as the end of a sentence.
    pub blind_spot: Option<String>,
}

impl CheckedBuild {
    pub fn begin(solution: &BuiltProgram) -> CheckedBuild {
        let Some((source, checks)) = solution.source.clone().zip(solution.checks()) else {
            return CheckedBuild(None);
        };
        let Program { args, limits, .. } = solution.program.clone();
        // The checks take time and memory of their own.
        let limits = Limits::new(limits.time.min(MOST_TIME) * 3, limits.memory + DEFAULT_MEMORY);
        let build = move || {
            let runner = Supervised::start()?;
            // Some compilers, such as MinGW's, have no sanitizers.
            let program = source.build_checked(&runner, checks, limits)?;
            Ok(program.map(|it| CheckedProgram {
                runner,
                source,
                checks,
                program: it.with_args(args),
            }))
        };
        CheckedBuild(Some((checks, thread::spawn(build))))
    }

    /// What goes wrong on the `failing` input, told apart by whether it does on one of the `passing`.
    pub(super) fn diagnosis<'a>(
        self,
        failing: &[u8],
        passing: impl Iterator<Item = &'a [u8]>,
    ) -> Result<Diagnosis> {
        let blind_spot =
            self.0.as_ref().map(|(it, _)| format!("this compiler has no {}", it.plural));
        let Some(build) = self.finished()? else {
            return Ok(Diagnosis { blind_spot, ..Diagnosis::default() });
        };
        let (mut suspects, mut cleared) = (build.findings(failing)?, Vec::new());
        let overruns_local_array = suspects.iter().any(|it| it.overruns_local_array);
        let began = build.runner.clock();
        for input in passing.take(MOST_PASSES) {
            if suspects.is_empty() || build.runner.clock() - began > MOST_TIME {
                break;
            }
            let on_pass = build.findings(input)?;
            let is_cleared = |suspect: &mut Finding| {
                !suspect.is_never_harmless && on_pass.iter().any(|it| are_alike(it, suspect))
            };
            cleared.extend(suspects.extract_if(.., is_cleared));
        }
        let said =
            |finding| format!("{} (found by {})", build.placed(finding), build.checks.singular);
        let also = "That also happens on an input that passes, so it may be harmless.";
        Ok(Diagnosis {
            only_on_failure: suspects.first().map(said),
            also_on_pass: cleared.first().map(|finding| format!("{}. {also}", said(finding))),
            overruns_local_array,
            blind_spot: None,
        })
    }

    /// For a program that passed the `inputs`.
    pub fn print_any_warning<'a>(self, inputs: impl Iterator<Item = &'a [u8]>) -> Result<()> {
        let Some(build) = self.finished()? else { return Ok(()) };
        for input in inputs {
            let findings = build.findings(input)?;
            if let Some((finding, warning)) = findings.iter().find_map(|it| Some((it, it.warning?)))
            {
                let input = match evidence::cuts_input(input) {
                    true => format!("The input has {}.", counted(input.len(), "byte")),
                    false => shown(input) + "\n",
                };
                eprintln!("warning: {}. {warning}\n{input}", build.placed(finding));
                break;
            }
        }
        Ok(())
    }

    fn finished(self) -> Result<Option<CheckedProgram>> {
        self.0.and_then(|(_, building)| building.join().ok()).unwrap_or(Ok(None))
    }
}

impl CheckedProgram {
    fn findings(&self, input: &[u8]) -> Result<Vec<Finding>> {
        let mut program = self.program.clone();
        for &(name, value) in self.checks.variables {
            program.variables.push((name.into(), value.into()));
        }
        let run = self.runner.run(&program, input, MOST_OUTPUT)?;
        Ok((self.checks.findings_in)(&run.stderr, &self.source))
    }

    fn placed(&self, finding: &Finding) -> String {
        let line = finding.line.map_or(String::new(), |line| format!(":{line}"));
        printable(&format!("{}{line}: {}", self.source.name, finding.words))
    }
}

/// Their values and addresses may differ, but an index below 0 is not like one past the end.
fn are_alike(one: &Finding, other: &Finding) -> bool {
    let kind = |finding: &Finding| {
        let before_digits = |word| str::split(word, |c: char| c.is_ascii_digit()).take(1);
        String::from_iter(finding.words.split(' ').flat_map(before_digits))
    };
    one.line == other.line && kind(one) == kind(other)
}
