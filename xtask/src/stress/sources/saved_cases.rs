//! The cases as a source of inputs. They also test the format and the reference.

use super::InputSource;
use crate::format::{Board, Promise, check};
use crate::stress::candidate::{Candidate, MadeBy};
use crate::stress::plan::Plan;
use crate::stress::progress::Progress;
use crate::stress::reference::{Reference, check_agreement, insist_on};
use crate::stress::tester::Tester;
use anyhow::{Result, ensure};
use cases::{Case, shortened, with_line_ends};
use itertools::Itertools;

pub struct SavedCases<'a> {
    /// The smallest first, each with its name.
    all: Vec<(Candidate, String)>,
    tried: usize,
    progress: &'a Progress,
}

impl<'a> SavedCases<'a> {
    /// The reference goes through them all first: nothing that a wrong one says can be believed.
    ///
    /// The `tester` learns from them what a legal input and its answer look like.
    pub fn vetted(
        tester: &mut Tester,
        cases: &[Case],
        plan: &Plan,
        progress: &'a Progress,
    ) -> Result<Self> {
        // An input with no answer may be one that an earlier run saved, unless the guess came from it.
        let has_no_answers = cases.iter().all(|case| case.answer.is_none());
        let trusts_all = plan.are_cases_named || tester.problem.is_guessed() && has_no_answers;
        let mut all = Vec::new();
        for (case, boards) in those_that_fit(tester, cases, plan, progress)? {
            let name = format!("the case {:?}", case.name);
            // Line ends are made LF, as in the rounds: CRLF is tried by itself.
            let input = with_line_ends(&case.input, b"\n");
            let made_by = if case.answer.is_some() { MadeBy::Judge } else { MadeBy::Tool };
            let mut candidate = Candidate { input, boards, answer: None, made_by };
            progress.say(format!("the reference, on {name}"));
            candidate.answer = checked_answer(tester, case, &name, &candidate, progress)?;
            if let (Some(format), Some(boards), Some(answer)) =
                (tester.problem.format(), &candidate.boards, &candidate.answer)
            {
                if let Some(Promise { text, line, .. }) =
                    check::broken_by_answer(format, boards, answer)
                {
                    let breach = format!(
                        "the answer to {name} breaks the promise `{text}` on line {line} of the format"
                    );
                    ensure!(case.answer.is_none(), breach);
                    progress.print(&format!("note: {breach}, so it was left out"));
                    continue;
                }
                if case.answer.is_some() || trusts_all {
                    tester.observed.learn_answer(answer);
                    if tester.problem.is_guessed() {
                        tester.observed.learn_sides(boards);
                    }
                }
            }
            all.push((candidate, name));
        }
        Ok(SavedCases { all, tried: 0, progress })
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.all.iter().map(|(candidate, _)| candidate)
    }
}

impl InputSource for SavedCases<'_> {
    fn next(&mut self) -> Result<Option<(Candidate, String)>> {
        let Some((candidate, name)) = self.all.get(self.tried) else { return Ok(None) };
        self.tried += 1;
        self.progress.say(name.clone());
        Ok(Some((candidate.clone(), format!("on {name}, of {} bytes", candidate.input.len()))))
    }
}

/// A case, with its boards if there is a format to read it by.
type ReadCase<'a> = (&'a Case, Option<Vec<Board>>);

/// A case with an answer is the judge's, so there the format is at fault. A lone input is only skipped.
fn those_that_fit<'a>(
    tester: &Tester,
    cases: &'a [Case],
    plan: &Plan,
    progress: &Progress,
) -> Result<Vec<ReadCase<'a>>> {
    let mut fitting = Vec::new();
    for case in cases.iter().sorted_by_key(|case| case.input.len()) {
        let name = match case.files.first() {
            Some(file) => format!("the sample {}", shortened(file).display()),
            None => "the official sample".into(),
        };
        match tester.problem.checked(&name, &case.input, plan.has_corners) {
            Ok(boards) => fitting.push((case, boards)),
            Err(error) if case.answer.is_none() && !plan.are_cases_named => {
                progress.print(&format!("note: {error}; it has no answer, and was left out"))
            }
            Err(error) => return Err(error),
        }
    }
    Ok(fitting)
}

/// The reference's answer, which must agree with the case's own. Where it gives none, that own one.
fn checked_answer(
    tester: &Tester,
    case: &Case,
    name: &str,
    candidate: &Candidate,
    progress: &Progress,
) -> Result<Option<Vec<u8>>> {
    let Some(reply) = tester.reply_to_case(candidate)? else { return Ok(case.answer.clone()) };
    let own = insist_on(reply, name, &candidate.input)?;
    let agreement = check_agreement(tester.referee, case, &candidate.input, &own);
    match (agreement, tester.reference, &case.files[..]) {
        (Err(_), Some(Reference::Model(_)), [_, file]) => progress
            .print(&format!("warning: {file:?} disagrees with our reference, and is not used")),
        (agreement, ..) => agreement?,
    }
    Ok(Some(own))
}
