//! The `Likely cause` line: finds a classic mistake that gives the same answers as the program.

use super::probes::{MOST_TIME, Probes};
use crate::format::{Board, cells_in, check};
use crate::judging::{Judged, Verdict, lines, words};
use crate::problems::{Maze, Mistake, Model, Prediction};
use anyhow::Result;
use itertools::Itertools;
use std::slice;
use std::time::Duration;

const STALE_STATE: &str =
    "state left from the previous case, since each case passes alone, and two together fail";

/// Inputs are run of two kinds: any, and those that some suspected mistake gets wrong.
const ORDINARY_RUNS: usize = 30;
const REVEALING_RUNS: usize = 15;
const FEWEST_FAILURES: usize = 5;
const MOST_RUNS: usize = 100;

/// Trying every mistake on a failing input of more cells would take seconds, so it comes last.
const FEW_CELLS: usize = 2500;

pub fn find(probes: &Probes) -> Result<Option<String>> {
    if !matches!(probes.failure.verdict(), Some(Verdict::WrongAnswer | Verdict::RuntimeError)) {
        return Ok(None);
    }
    let cause = match probes.tester.problem.model() {
        _ if fails_only_together(probes)? => Some(STALE_STATE.into()),
        Some(model) => reproducing_mistake(probes, model)?,
        None => None,
    };
    Ok(cause.map(|cause| format!("Likely cause: {cause}.")))
}

fn fails_only_together(probes: &Probes) -> Result<bool> {
    let Probes { failure, failing_boards: boards, format, .. } = probes;
    // A program that stops early or runs its answers together also passes each board alone.
    let answers_each = lines(&failure.output).count() == lines(&failure.expected).count();
    if !(2..=MOST_RUNS).contains(&boards.len()) || !answers_each {
        return Ok(false);
    }
    let passes = |boards: &[Board]| -> Result<Option<bool>> {
        let mut boards = boards.to_vec();
        format.recount(&mut boards);
        if !check::allows_input(format, &boards) {
            return Ok(None);
        }
        Ok(probes.run(&boards, Duration::MAX)?.map(|judged| judged.fault.is_none()))
    };
    for board in boards {
        if passes(slice::from_ref(board))? != Some(true) {
            return Ok(false);
        }
    }
    // So does one whose arrays are too small for many boards, but two are not many.
    for pair in boards.windows(2).take(ORDINARY_RUNS) {
        if passes(pair)? == Some(false) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A mistake that has agreed with the program so far.
struct Suspect {
    mistake: Mistake,
    /// What the program printed when the mistake first left it lost.
    output_when_lost: Option<String>,
}

impl Suspect {
    fn agrees_with(&mut self, judged: &Judged, mazes: &[Maze]) -> bool {
        let mut expected = String::new();
        for maze in mazes {
            match (self.mistake.predict)(maze) {
                Prediction::OutputOrCrash(_) if judged.verdict() == Some(Verdict::RuntimeError) => {
                    return true;
                }
                Prediction::Output(text) | Prediction::OutputOrCrash(text) => expected += &text,
                Prediction::Lines(count) => return lines(&judged.output).count() == count,
                Prediction::Lost => {
                    let first = self.output_when_lost.get_or_insert_with(|| judged.output.clone());
                    return judged.fault.is_some() && *first == judged.output;
                }
            }
        }
        words(&expected).eq(words(&judged.output))
    }
}

fn reproducing_mistake(probes: &Probes, model: &dyn Model) -> Result<Option<String>> {
    let mistakes = model.mistakes().into_iter();
    let mut suspects =
        mistakes.map(|mistake| Suspect { mistake, output_when_lost: None }).collect_vec();
    let failing = probes.failing_boards.iter().map(|board| model.maze(board)).collect_vec();
    if cells_in(&probes.failing_boards) <= FEW_CELLS {
        suspects.retain_mut(|suspect| suspect.agrees_with(probes.failure, &failing));
    }

    let (mut runs, mut failures) = (0, 0);
    for boards in probes.inputs().filter(|boards| boards.len() == 1) {
        let has_enough_failures = failures >= REVEALING_RUNS;
        let is_settled = runs >= ORDINARY_RUNS + REVEALING_RUNS
            && has_enough_failures
            && share_one_explanation(&suspects);
        if suspects.is_empty() || is_settled || runs == MOST_RUNS {
            break;
        }
        let maze = model.maze(&boards[0]);
        if runs >= ORDINARY_RUNS {
            let mut predictions = suspects.iter().map(|suspect| (suspect.mistake.predict)(&maze));
            let is_revealing = if has_enough_failures && !share_one_explanation(&suspects) {
                !predictions.all_equal()
            } else {
                let right = model.answer_to(&maze);
                predictions.any(|prediction| !prediction.is(&right))
            };
            if !is_revealing {
                continue;
            }
        }
        let known = probes.runs.iter().find(|probe| probe.boards == boards).map(|it| &it.judged);
        let new = if known.is_none() { probes.run(&boards, MOST_TIME)? } else { None };
        let Some(judged) = known.or(new.as_ref()) else { continue };
        suspects.retain_mut(|suspect| suspect.agrees_with(judged, slice::from_ref(&maze)));
        runs += 1;
        failures += usize::from(judged.fault.is_some());
    }
    if runs >= ORDINARY_RUNS && failures >= FEWEST_FAILURES && share_one_explanation(&suspects) {
        for mut suspect in suspects {
            if suspect.agrees_with(probes.failure, &failing) {
                return Ok(Some(suspect.mistake.explanation));
            }
        }
    }
    Ok(None)
}

fn share_one_explanation(suspects: &[Suspect]) -> bool {
    suspects.iter().map(|suspect| &suspect.mistake.explanation).all_equal()
}
