//! Runs the reference and the program on the samples, before any round.

use super::tester::{Failure, Tester};
use crate::cases::{Sample, tidied, with_line_ends};
use crate::format::Promise;
use crate::judging::hints::route_advice;
use crate::judging::reference::{Reference, is_blank};
use crate::wording::{shown, text_of};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;

pub fn first_failure(tester: &mut Tester, cases: &[Sample]) -> Result<Option<Failure>> {
    // The reference goes through them all first: nothing that a wrong one says can be believed.
    let cases = cases.iter().sorted_by_key(|case| case.input.len());
    let answered: Vec<_> =
        cases.map(|case| answered(tester, case).map(|it| (case, it))).try_collect()?;
    let answered = without_illegal_answers(tester, answered)?;
    let mut sample = None;
    for (case, (input, answer)) in answered {
        let name = name_of(case);
        tester.progress.say(name.clone());
        let history = format!("on {name}, of {} bytes", input.len());
        let failure = match case.answer {
            Some(_) => tester.try_on(&input, &answer, history)?,
            None => {
                let cases = tester.plan.cases_in(&input).unwrap_or_default();
                tester.failure_on(&input, &answer, tester.doubt(&cases, &answer), history)?
            }
        };
        if let Some(failure) = failure {
            return Ok(Some(Failure { is_official: case.answer.is_some(), ..failure }));
        }
        sample.get_or_insert((input, answer));
    }
    tester.sample = sample.or(tester.sample.take());
    Ok(None)
}

/// A sample, with its input and its answer as they are used.
type Answered<'a> = (&'a Sample, (Vec<u8>, Vec<u8>));

/// Also learns from the rest what a legal input and its answer look like.
fn without_illegal_answers<'a>(
    tester: &mut Tester,
    all: Vec<Answered<'a>>,
) -> Result<Vec<Answered<'a>>> {
    let (plan, mut legal) = (tester.plan, Vec::new());
    // An input with no answer may be one that an earlier run saved, unless the guess came from it.
    let has_no_answers = all.iter().all(|(case, _)| case.answer.is_none());
    let trusts_all = plan.are_cases_named || plan.is_guessed() && has_no_answers;
    for (case, (input, answer)) in all {
        if let Some(Promise { text, line, .. }) = plan.broken_by_answer(&input, &answer) {
            let breach = format!(
                "the answer to {} breaks the promise `{text}` on line {line} of the format",
                name_of(case)
            );
            ensure!(case.answer.is_none(), breach);
            tester.progress.print(&format!("note: {breach}, so it was left out"));
            continue;
        }
        if let Some(cases) = plan.cases_in(&input) {
            tester.archive.file(&cases, &answer);
            if case.answer.is_some() || trusts_all {
                tester.familiar.learn_answer(&answer);
                if plan.is_guessed() {
                    tester.familiar.learn_sides(&cases);
                }
            }
        }
        tester.samples_tried += 1;
        legal.push((case, (input, answer)));
    }
    Ok(legal)
}

/// The input and its answer. Line ends are made LF, as in the rounds: CRLF has a trial of its own.
fn answered(tester: &Tester, case: &Sample) -> Result<(Vec<u8>, Vec<u8>)> {
    let (name, input) = (name_of(case), with_line_ends(&case.input, b"\n"));
    tester.progress.say(format!("the reference, on {name}"));
    let own = tester.reference.answer(tester.referee.runner, &name, &input)?;
    let Some(answer) = &case.answer else { return Ok((input, own)) };
    let Some(fault) = tester.referee.check(&input, answer, &own)?.0 else {
        return Ok((input, own));
    };
    if let (Reference::Model(_), [_, file]) = (tester.reference, &case.files[..]) {
        tester
            .progress
            .print(&format!("warning: {file:?} disagrees with our reference, and is not used"));
        return Ok((input, own));
    }
    let silence =
        is_blank(&own).then(|| "It printed nothing; it must print its answer to stdout.".into());
    let advice =
        silence.or(route_advice(tester.referee, &text_of(&tidied(answer)), &text_of(&own)));
    let advice = advice.map_or(String::new(), |advice| advice + "\n");
    bail!("the reference fails {name}: {}\n{advice}{}", fault.text, shown(&input))
}

fn name_of(case: &Sample) -> String {
    format!("the case {:?}", case.name)
}
