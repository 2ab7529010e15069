//! The `Likely cause` line: finds a classic mistake that gives the same answers as the program.

use super::Lab;
use super::survey::MOST_TIME;
use crate::format::Case;
use crate::judging::compare::{lines, words};
use crate::judging::verdict::{Judged, Verdict};
use crate::problems::model::{Maze, Mistake, Model, Prediction};
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use std::slice;

/// Inputs are run of two kinds: any, and those that some suspected mistake gets wrong.
const ORDINARY_RUNS: usize = 30;
const TELLING_RUNS: usize = 15;
const FEWEST_FAILURES: usize = 5;
const MOST_RUNS: usize = 100;
const MOST_CONSIDERED: usize = 4000;

/// Trying every mistake on a failing input of more cells would take seconds, so it comes last.
const FEW_CELLS: usize = 2500;

pub fn find(lab: &Lab) -> Result<Option<String>> {
    if !matches!(lab.failure.verdict(), Some(Verdict::WrongAnswer | Verdict::RuntimeError)) {
        return Ok(None);
    }
    let cause = match lab.inputs.model {
        _ if fails_only_together(lab)? => Some("state left from the previous case, since each case passes alone, and two together fail".into()),
        Some(model) => reproducing_mistake(lab, model)?,
        None => None,
    };
    Ok(cause.map(|cause| format!("Likely cause: {cause}.")))
}

fn fails_only_together(lab: &Lab) -> Result<bool> {
    let Lab { failure, cases, .. } = lab;
    // A program that stops early or runs its answers together also passes each case alone.
    let answers_each = lines(&failure.output).count() == lines(&failure.expected).count();
    if !(2..=MOST_RUNS).contains(&cases.len()) || !answers_each {
        return Ok(false);
    }
    let passes = |cases: &[Case]| -> Result<Option<bool>> {
        let mut cases = cases.to_vec();
        lab.inputs.format.recount(&mut cases);
        let judged = if lab.inputs.format.allows_input(&cases) {
            lab.try_on(&cases, lab.program.limits.time)?
        } else {
            None
        };
        Ok(judged.map(|judged| judged.fault.is_none()))
    };
    for case in cases {
        if passes(slice::from_ref(case))? != Some(true) {
            return Ok(false);
        }
    }
    // So does one whose arrays are too small for many cases, but two are not many.
    for pair in cases.windows(2).take(ORDINARY_RUNS) {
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
    fn agrees_with(&mut self, judged: &Judged, cases: &[Maze]) -> bool {
        let mut expected = String::new();
        for case in cases {
            match (self.mistake.predict)(case) {
                Prediction::Output(text) => expected += &text,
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

fn reproducing_mistake(lab: &Lab, model: &'static dyn Model) -> Result<Option<String>> {
    let suspects =
        model.mistakes().into_iter().map(|mistake| Suspect { mistake, output_when_lost: None });
    let mut suspects = suspects.collect_vec();
    let format = &lab.inputs.format;
    let failing = lab.cases.iter().map(|case| model.maze(case)).collect_vec();
    if lab.cases.iter().map(|case| case.size.cells()).sum::<usize>() <= FEW_CELLS {
        suspects.retain_mut(|suspect| suspect.agrees_with(lab.failure, &failing));
    }
    let has_one_story =
        |suspects: &[Suspect]| suspects.iter().map(|it| &it.mistake.explanation).all_equal();

    let rng = &mut Rng::with_seed(1);
    let probes = (0..MOST_CONSIDERED).flat_map(|_| lab.inputs.make_small(rng)).flatten();
    let (mut runs, mut failures) = (0, 0);
    for probe in
        probes.take(MOST_CONSIDERED).unique_by(|probe| format.write(slice::from_ref(probe)))
    {
        let is_settled = runs >= ORDINARY_RUNS + TELLING_RUNS
            && failures >= TELLING_RUNS
            && has_one_story(&suspects);
        if suspects.is_empty() || is_settled || runs == MOST_RUNS {
            break;
        }
        let cases = &[model.maze(&probe)];
        if runs >= ORDINARY_RUNS {
            let right = model.answer_to(&cases[0]);
            let predictions =
                suspects.iter().map(|it| (it.mistake.predict)(&cases[0])).collect_vec();
            let is_telling = match failures >= TELLING_RUNS && !has_one_story(&suspects) {
                true => !predictions.iter().all_equal(),
                false => predictions.iter().any(|prediction| !prediction.is(&right)),
            };
            if !is_telling {
                continue;
            }
        }
        let Some(judged) = lab.try_on(slice::from_ref(&probe), MOST_TIME)? else { continue };
        suspects.retain_mut(|suspect| suspect.agrees_with(&judged, cases));
        (runs, failures) = (runs + 1, failures + usize::from(judged.fault.is_some()));
    }
    if runs >= ORDINARY_RUNS && failures >= FEWEST_FAILURES && has_one_story(&suspects) {
        for mut suspect in suspects {
            if suspect.agrees_with(lab.failure, &failing) {
                return Ok(Some(suspect.mistake.explanation));
            }
        }
    }
    Ok(None)
}
