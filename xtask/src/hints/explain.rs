//! Puts the hints in order.

use super::busy_lines::{self, ProblemSize};
use super::line_counts::{self, CountedLine, Counts};
use super::probes::Probes;
use super::{
    CheckedBuild, FailureContext, io_mistakes, likely_cause, output, pattern, unset_local,
};
use crate::format::cells_in;
use crate::judging::{DOUBT_OF_CHECKER, Judged, Verdict};
use crate::problems::Problem;
use crate::wording::text_of;
use anyhow::Result;
use cases::{Comparison, answer_for};
use console::style;
use itertools::{Itertools, chain};

/// A line for each thing that was shown, the likeliest cause first.
pub fn explain(context: &FailureContext, checked: CheckedBuild) -> Result<String> {
    let hints = match doubt_of_checker(context) {
        Some(hints) => hints,
        None => of_program(context, checked)?,
    };
    Ok(hints.into_iter().map(|hint| format!("{}\n", style(hint).yellow())).collect())
}

/// All there is to say if the checker refuses the answer itself, since the program may be right.
fn doubt_of_checker(context: &FailureContext) -> Option<Vec<String>> {
    let (referee, Judged { input, answer, run, .. }) = (context.tester.referee, context.failure);
    if !referee.has_checker() || context.failure.verdict() != Some(Verdict::WrongAnswer) {
        return None;
    }
    let answer = &answer_for(&run.stdout, answer.as_ref()?);
    if Comparison::Lines.accepts(input, answer, &run.stdout) {
        // The verdict says so already.
        return Some(Vec::new());
    }
    // Without a reference it is from a file, which need not be laid out as an output is.
    let is_an_output = context.tester.reference.is_some();
    let is_refused = || matches!(referee.check(input, answer, answer), Ok((Some(_), _)));
    let hint = format!("The checker refuses the reference's output too. {DOUBT_OF_CHECKER}");
    (is_an_output && is_refused()).then_some(vec![hint])
}

fn of_program(context: &FailureContext, checked: CheckedBuild) -> Result<Vec<String>> {
    let reads_unset_local = unset_local::is_read(context)?;
    let probes = Probes::around(context.failure, context.tester)?;
    let probed = probes.iter().flat_map(|probes| &probes.runs).map(|probe| &probe.judged);
    let mut runs = chain(context.others, probed).collect_vec();
    let passing = runs.iter().filter(|run| run.fault.is_none()).map(|run| &run.input[..]);
    let diagnosis = checked.diagnosis(&context.failure.input, passing)?;

    let mut hints = Vec::new();
    // What lies outside a local array was never set either, but it is the index that is at fault.
    if reads_unset_local && !diagnosis.overruns_local_array {
        hints.push(unset_local::CAUSE.into());
    }
    hints.extend(diagnosis.only_on_failure);
    hints.extend(io_mistakes::find(context)?);
    let mut blind_spots = Vec::new();
    let verdict = context.failure.verdict();
    if verdict != Some(Verdict::WrongAnswer) {
        blind_spots.extend(diagnosis.blind_spot.as_deref());
    }
    if verdict.is_some_and(Verdict::is_tle_or_mle) || verdict == Some(Verdict::OutputLimit) {
        match line_counts::of(context)? {
            Counts::Taken(lines) => hints.extend(busiest_lines(context, &lines)),
            Counts::Failed(why) => blind_spots.push(why),
            Counts::OutOfReach => {}
        }
    } else if let Some(probes) = &probes {
        hints.extend(likely_cause::find(probes)?);
    }
    let boards = probes.as_ref().map(|probes| probes.failing_boards.len());
    runs.retain(|run| run.answer.is_some());
    hints.extend(output::descriptions(context, boards, &runs));
    hints.extend(probes.iter().flat_map(pattern::find));
    hints.extend(diagnosis.also_on_pass);
    if !blind_spots.is_empty() {
        let why = blind_spots.join(", and ");
        hints.push(format!("The tool could not look everywhere for the line at fault: {why}."));
    }
    Ok(hints)
}

fn busiest_lines(context: &FailureContext, lines: &[CountedLine]) -> Vec<String> {
    let Some(source) = &context.solution.source else { return Vec::new() };
    let size = match (cells(context), context.tester.problem) {
        (Some(cells), Problem::Ours(..)) => ProblemSize::OurCells(cells),
        (Some(cells), _) => ProblemSize::Cells(cells),
        (None, _) => ProblemSize::Bytes(context.failure.input.len()),
    };
    busy_lines::explain(&source.name, lines, size)
}

/// Of the failing input, if it has boards. With no format, a guess will do.
fn cells(context: &FailureContext) -> Option<usize> {
    let input = &context.failure.input;
    let count = |problem: &Problem| {
        problem.format().filter(|format| format.has_sides())?;
        Some(cells_in(&problem.read(input).ok()?))
    };
    match context.tester.problem {
        Problem::Unknown => count(&Problem::guessed_from(&[text_of(input)])?),
        problem => count(problem),
    }
}
