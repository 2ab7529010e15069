//! The one loop: it tries the inputs of one source after another, until the program fails.

use super::candidate::{Candidate, MadeBy};
use super::coverage::{Coverage, RunCounts};
use super::doubt::Doubt;
use super::outcome::{Cause, Failure, Outcome, Rejection};
use super::plan::Plan;
use super::progress::Progress;
use super::reference::NEVER_PRINTS;
use super::shrink::shrunk;
use super::sources::{Generator, InputSource, Rounds, SavedCases};
use super::tester::{RunOptions, Tester};
use crate::judging::{Judged, Verdict};
use crate::wording::shown;
use anyhow::{Result, ensure};
use cases::{is_blank, with_line_ends};

/// Some answers are rightly empty, but not the first so many.
const MOST_BLANK_ANSWERS: usize = 50;

/// Of the runs that pass, for the hints to compare with.
const MOST_KEPT: usize = 5;

pub struct SearchResult {
    /// The first, made as small as it can be.
    pub failure: Option<Failure>,
    /// A few of the runs that passed.
    pub passes: Vec<Judged>,
    pub coverage: Coverage,
    /// The cases that were run before the rounds.
    pub cases: RunCounts,
    pub rounds: RunCounts,
}

struct Search<'a, 'b> {
    tester: &'a mut Tester<'b>,
    progress: &'a Progress,
    coverage: Coverage,
    passes: Vec<Judged>,
    /// The first failure that may not be the program's fault, kept in the hope of a better one.
    doubtful_failure: Option<Failure>,
    has_reference_printed: bool,
    /// How many answers were empty before the first that was not.
    blank_answers: usize,
}

pub fn search(tester: &mut Tester, plan: &Plan) -> Result<SearchResult> {
    let progress = &Progress::new(plan.rounds)?;
    let mut first = SavedCases::vetted(tester, &plan.first, plan, progress)?;
    let mut last = SavedCases::vetted(tester, &plan.last, plan, progress)?;
    let mut search = Search {
        coverage: Coverage::new(tester.problem.format()),
        tester,
        progress,
        passes: Vec::new(),
        doubtful_failure: None,
        has_reference_printed: false,
        blank_answers: 0,
    };
    let mut failure = search.first_failure(&mut first)?;
    let cases = search.coverage.runs_since(RunCounts::default());
    if failure.is_none() {
        failure = search.in_rounds(plan, &first)?;
    }
    let rounds = search.coverage.runs_since(cases);
    if failure.is_none() {
        failure = search.first_failure(&mut last)?;
    }
    if failure.is_none() {
        ensure!(search.has_reference_printed || search.blank_answers == 0, NEVER_PRINTS);
        failure = search.doubtful_failure.take();
    }
    let failure = failure.map(|failure| shrunk(search.tester, failure, progress)).transpose()?;
    if failure.is_none() {
        search.check_is_a_pass(rounds.answered + rounds.unanswered, plan.rounds as usize)?;
        search.warn_of_crlf(last.candidates().chain(first.candidates()).next())?;
    }
    Ok(SearchResult { failure, passes: search.passes, coverage: search.coverage, cases, rounds })
}

impl Search<'_, '_> {
    fn first_failure(&mut self, source: &mut dyn InputSource) -> Result<Option<Failure>> {
        while let Some((candidate, where_found)) = source.next()? {
            // One more failure that is in doubt would add nothing.
            let takes_doubtful = self.doubtful_failure.is_none();
            let options =
                RunOptions { takes_doubtful, is_for_report: true, ..self.tester.usual_options() };
            let outcome = self.tester.run(&candidate, options)?;
            source.observe(&candidate, &outcome)?;
            self.coverage.add(&candidate, &outcome);
            if let Some(answer) = outcome.judged().and_then(|judged| judged.answer.as_ref()) {
                self.note_answer(candidate.made_by, answer)?;
            }
            match outcome {
                Outcome::Passed(judged) if self.passes.len() < MOST_KEPT => {
                    self.passes.push(judged)
                }
                Outcome::Passed(_) => {}
                Outcome::Rejected(rejection) => self.note_rejection(&candidate, rejection),
                Outcome::Failed(judged, doubt) => {
                    let has_only_blank_answers = !self.has_reference_printed
                        && judged.answer.is_some()
                        && candidate.made_by != MadeBy::Judge;
                    let is_believed = doubt.is_none() && !has_only_blank_answers;
                    let failure = self.repeated(candidate, judged, doubt, where_found)?;
                    if is_believed {
                        return Ok(Some(failure));
                    }
                    self.doubtful_failure.get_or_insert(failure);
                }
            }
        }
        Ok(None)
    }

    fn note_rejection(&mut self, candidate: &Candidate, Rejection { cause, detail }: Rejection) {
        self.tester.observed.has_reference_refused |= cause == Cause::Refused;
        if cause == Cause::OverLimit && self.coverage.rejected[&cause].inputs == 1 {
            let input = shown(&candidate.input);
            self.progress.print(&format!(
                "note: this input is thrown away, since the reference {detail}\n{input}\n"
            ));
        }
    }

    fn note_answer(&mut self, made_by: MadeBy, answer: &[u8]) -> Result<()> {
        if made_by == MadeBy::User {
            self.tester.observed.learn_answer(answer);
        }
        self.has_reference_printed |= !is_blank(answer);
        if !self.has_reference_printed && made_by != MadeBy::Judge {
            self.blank_answers += 1;
            ensure!(self.blank_answers < MOST_BLANK_ANSWERS, NEVER_PRINTS);
        }
        Ok(())
    }

    /// The failure, once it is known whether another run fails in the same way.
    fn repeated(
        &self,
        mut candidate: Candidate,
        judged: Judged,
        doubt: Option<Doubt>,
        where_found: String,
    ) -> Result<Failure> {
        candidate.answer = judged.answer.clone();
        // A TLE has already been seen twice.
        let mut is_repeatable = judged.verdict() == Some(Verdict::TimeLimit);
        if !is_repeatable {
            let again = self.tester.run(&candidate, self.tester.usual_options())?;
            is_repeatable = again.judged().is_some_and(|again| again.fails_like(&judged));
        }
        Ok(Failure { candidate, judged, doubt, where_found, is_repeatable })
    }

    fn in_rounds(&mut self, plan: &Plan, cases: &SavedCases) -> Result<Option<Failure>> {
        let Some(program) = &plan.generator else {
            return self.first_failure(&mut Rounds::new(self.tester, plan, cases, self.progress)?);
        };
        let mut generator = Generator::new(self.tester, program, plan, self.progress);
        let mut failure = self.first_failure(&mut generator)?;
        // With no format there is no shrinking, but more seeds may give a shorter failure.
        while let Some(shortest) = failure.as_ref().filter(|it| it.candidate.boards.is_none()) {
            generator.look_for_shorter_than(shortest.candidate.input.len());
            match self.first_failure(&mut generator)? {
                Some(shorter) if shorter.is_repeatable => failure = Some(shorter),
                Some(_) => {}
                None => break,
            }
        }
        generator.warn_of_repeats();
        Ok(failure)
    }

    /// Fails if so many inputs were thrown away that finding no failure says little.
    fn check_is_a_pass(&self, rounds_run: usize, rounds: usize) -> Result<()> {
        let why = self.coverage.first_rejection.as_ref();
        let first = why.map_or(String::new(), |why| format!("\nThe first: {why}"));
        let lost = rounds - rounds_run;
        ensure!(
            2 * lost <= rounds,
            "in {lost} of {rounds} rounds every input was thrown away, so this is no pass. State more of the problem's promises in its format.{first}"
        );
        Ok(())
    }

    /// A judge's data may have been made on Windows. With no `case`, any input that passed will do.
    fn warn_of_crlf(&self, case: Option<&Candidate>) -> Result<()> {
        let (input, answer) = match (case, self.passes.first()) {
            (Some(case), _) => (&case.input, case.answer.clone()),
            (None, Some(passed)) => (&passed.input, passed.answer.clone()),
            (None, None) => return Ok(()),
        };
        let input = with_line_ends(input, b"\r\n");
        let candidate = Candidate { input, boards: None, answer, made_by: MadeBy::User };
        let options = RunOptions { is_for_report: true, ..self.tester.usual_options() };
        if let Some(verdict) =
            self.tester.run(&candidate, options)?.judged().and_then(Judged::verdict)
        {
            self.progress.print(&format!(
                "warning: it gets {verdict} on a sample that it passes, once that has CRLF line ends, as some judges' data has"
            ));
        }
        Ok(())
    }
}
