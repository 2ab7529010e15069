//! The classic mistake whose answers are the program's, on the failing input and dozens more.

use super::Inquiry;
use crate::judging::cases::lines;
use crate::judging::compare::words;
use crate::judging::verdict::{Judged, Verdict};
use crate::problems::model::{Instance, Mistake, Prediction, Problem, Scope, rounds};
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

pub fn find(inquiry: &Inquiry) -> Result<Option<String>> {
    let is_about_answers =
        matches!(inquiry.failure.verdict(), Some(Verdict::WrongAnswer | Verdict::RuntimeError));
    let Some(model) =
        inquiry.referee.model.filter(|_| is_about_answers && !inquiry.cases.is_empty())
    else {
        return Ok(None);
    };
    let cause = match passes_each_case_alone(inquiry, model)? {
        true => Some("state left from the previous case, since each case passes alone. Reset every array and queue".into()),
        false => reproducing_mistake(inquiry, model)?,
    };
    Ok(cause.map(|cause| format!("Likely cause: {cause}.")))
}

fn passes_each_case_alone(inquiry: &Inquiry, model: &'static dyn Problem) -> Result<bool> {
    let Inquiry { failure, cases, .. } = *inquiry;
    // A program that stops early or runs its answers together also passes each case alone.
    let answers_each = lines(&failure.output).count() == cases.len();
    if !(2..=MOST_RUNS).contains(&cases.len()) || !answers_each {
        return Ok(false);
    }
    for case in cases {
        if inquiry.try_on(model, slice::from_ref(case))?.fault.is_some() {
            return Ok(false);
        }
    }
    // So does one whose arrays are too small for many cases, but two are not many.
    for pair in cases.windows(2).take(ORDINARY_RUNS) {
        if inquiry.try_on(model, pair)?.fault.is_some() {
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
    fn agrees_with(&mut self, judged: &Judged, cases: &[Instance]) -> bool {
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

fn reproducing_mistake(inquiry: &Inquiry, model: &'static dyn Problem) -> Result<Option<String>> {
    let suspects =
        model.mistakes().into_iter().map(|mistake| Suspect { mistake, output_when_lost: None });
    let mut suspects = suspects.collect_vec();
    suspects.retain_mut(|suspect| suspect.agrees_with(inquiry.failure, inquiry.cases));
    let has_one_story =
        |suspects: &[Suspect]| suspects.iter().map(|it| &it.mistake.explanation).all_equal();

    let rng = &mut Rng::with_seed(1);
    let probes = (0..MOST_CONSIDERED).map(|_| rounds::small_case(model, rng, Scope::Statement));
    let (mut runs, mut failures) = (0, 0);
    for probe in probes.unique_by(|probe| model.write(slice::from_ref(probe))) {
        let is_settled = runs >= ORDINARY_RUNS + TELLING_RUNS
            && failures >= TELLING_RUNS
            && has_one_story(&suspects);
        if suspects.is_empty() || is_settled || runs == MOST_RUNS {
            break;
        }
        let cases = slice::from_ref(&probe);
        if runs >= ORDINARY_RUNS {
            let right = model.answers(cases);
            let predictions = suspects.iter().map(|it| (it.mistake.predict)(&probe)).collect_vec();
            let is_telling = match failures >= TELLING_RUNS && !has_one_story(&suspects) {
                true => !predictions.iter().all_equal(),
                false => predictions.iter().any(|prediction| !prediction.is(&right)),
            };
            if !is_telling {
                continue;
            }
        }
        let judged = inquiry.try_on(model, cases)?;
        suspects.retain_mut(|suspect| suspect.agrees_with(&judged, cases));
        (runs, failures) = (runs + 1, failures + usize::from(judged.fault.is_some()));
    }
    let is_proven =
        runs >= ORDINARY_RUNS && failures >= FEWEST_FAILURES && has_one_story(&suspects);
    Ok(suspects.pop().filter(|_| is_proven).map(|suspect| suspect.mistake.explanation))
}
