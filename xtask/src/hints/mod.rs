//! What there is to say of a failure. A cause is named only when an experiment confirms it, since a
//! wrong guess costs a learner an evening. Otherwise a line says only what was seen.

mod busy_lines;
mod checked_build;
mod io_mistakes;
mod likely_cause;
mod line_counts;
mod output;
mod pattern;
mod probes;
mod unset_local;

pub use checked_build::CheckedBuild;

use crate::format::cells_in;
use crate::judging::built_program::BuiltProgram;
use crate::judging::referee::DOUBT_OF_CHECKER;
use crate::judging::verdict::{Judged, Verdict};
use crate::problems::Problem;
use crate::stress::Tester;
use crate::wording::text_of;
use anyhow::Result;
use busy_lines::ProblemSize;
use cases::{Comparison, answer_for};
use console::style;
use itertools::{Itertools, chain};
use line_counts::{CountedLine, Counts};
use probes::Probes;

/// A failure, and the means to look into it.
pub struct FailureContext<'a> {
    pub tester: &'a Tester<'a>,
    pub solution: &'a BuiltProgram,
    pub failure: &'a Judged,
    /// Other runs that are already made, passed or failed.
    pub others: &'a [Judged],
}

impl FailureContext<'_> {
    /// A line for each thing that was shown, the likeliest cause first.
    pub fn hints(&self, checked: CheckedBuild) -> Result<String> {
        let hints = match self.doubt_of_checker() {
            Some(hints) => hints,
            None => self.of_program(checked)?,
        };
        Ok(hints.into_iter().map(|hint| format!("{}\n", style(hint).yellow())).collect())
    }

    /// All there is to say if the checker refuses the answer itself, since the program may be right.
    fn doubt_of_checker(&self) -> Option<Vec<String>> {
        let (referee, Judged { input, answer, run, .. }) = (self.tester.referee, self.failure);
        if !referee.has_checker() || self.failure.verdict() != Some(Verdict::WrongAnswer) {
            return None;
        }
        let answer = &answer_for(&run.stdout, answer.as_ref()?);
        if Comparison::Lines.accepts(input, answer, &run.stdout) {
            // The verdict says so already.
            return Some(Vec::new());
        }
        // Without a reference it is from a file, which need not be laid out as an output is.
        let is_an_output = self.tester.reference.is_some();
        let is_refused = || matches!(referee.check(input, answer, answer), Ok((Some(_), _)));
        let hint = format!("The checker refuses the reference's output too. {DOUBT_OF_CHECKER}");
        (is_an_output && is_refused()).then_some(vec![hint])
    }

    fn of_program(&self, checked: CheckedBuild) -> Result<Vec<String>> {
        let reads_unset_local = unset_local::is_read(self)?;
        let probes = Probes::around(self.failure, self.tester)?;
        let probed = probes.iter().flat_map(|probes| &probes.runs).map(|probe| &probe.judged);
        let mut runs = chain(self.others, probed).collect_vec();
        let passing = runs.iter().filter(|run| run.fault.is_none()).map(|run| &run.input[..]);
        let diagnosis = checked.diagnosis(&self.failure.input, passing)?;

        let mut hints = Vec::new();
        // What lies outside a local array was never set either, but it is the index that is at fault.
        if reads_unset_local && !diagnosis.overruns_local_array {
            hints.push(unset_local::CAUSE.into());
        }
        hints.extend(diagnosis.only_on_failure);
        hints.extend(io_mistakes::find(self)?);
        let mut blind_spots = Vec::new();
        let verdict = self.failure.verdict();
        if verdict != Some(Verdict::WrongAnswer) {
            blind_spots.extend(diagnosis.blind_spot.as_deref());
        }
        if verdict.is_some_and(Verdict::is_tle_or_mle) || verdict == Some(Verdict::OutputLimit) {
            match line_counts::of(self)? {
                Counts::Taken(lines) => hints.extend(self.busy_lines(&lines)),
                Counts::Failed(why) => blind_spots.push(why),
                Counts::OutOfReach => {}
            }
        } else if let Some(probes) = &probes {
            hints.extend(likely_cause::find(probes)?);
        }
        let boards = probes.as_ref().map(|probes| probes.failing_boards.len());
        runs.retain(|run| run.answer.is_some());
        hints.extend(output::descriptions(self, boards, &runs));
        hints.extend(probes.iter().flat_map(pattern::find));
        hints.extend(diagnosis.also_on_pass);
        if !blind_spots.is_empty() {
            let why = blind_spots.join(", and ");
            hints.push(format!("The tool could not look everywhere for the line at fault: {why}."));
        }
        Ok(hints)
    }

    fn busy_lines(&self, lines: &[CountedLine]) -> Vec<String> {
        let Some(source) = &self.solution.source else { return Vec::new() };
        let size = match (self.cells(), self.tester.problem) {
            (Some(cells), Problem::Ours(..)) => ProblemSize::OurCells(cells),
            (Some(cells), _) => ProblemSize::Cells(cells),
            (None, _) => ProblemSize::Bytes(self.failure.input.len()),
        };
        busy_lines::explain(&source.name, lines, size)
    }

    /// Of the failing input, if it has boards. With no format, a guess will do.
    fn cells(&self) -> Option<usize> {
        let input = &self.failure.input;
        let count = |problem: &Problem| {
            problem.format().filter(|format| format.has_sides())?;
            Some(cells_in(&problem.read(input).ok()?))
        };
        match self.tester.problem {
            Problem::Unknown => count(&Problem::guessed_from(&[text_of(input)])?),
            problem => count(problem),
        }
    }
}
