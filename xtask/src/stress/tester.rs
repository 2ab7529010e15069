//! Tries one input: asks the reference, runs the program, and gives the outcome.
//!
//! Every input that the search, the shrinker or a hint tries goes through [`Tester::run`].

use super::budget::{InputSize, LEAST_PART, ReferenceBudget};
use super::candidate::{Candidate, MadeBy};
use super::doubt::{Doubt, Observations};
use super::outcome::{Cause, Outcome, Rejection};
use super::reference::{LEAST_TIME, Reference, Reply};
use crate::format::check;
use crate::judging::{Limits, Program, Referee, Verdict};
use crate::problems::Problem;
use anyhow::Result;
use std::cell::RefCell;
use std::time::Duration;

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub referee: &'a Referee<'a>,
    pub program: &'a Program,
    /// With none, an input has an answer only if it came with one.
    pub reference: Option<&'a Reference>,
    pub(super) observed: Observations,
    budget: RefCell<ReferenceBudget>,
}

#[derive(Clone, Copy)]
pub struct RunOptions {
    /// The program's.
    pub limits: Limits,
    /// Whether an input is run though it is in doubt.
    pub takes_doubtful: bool,
    /// Whether a failure must be fit to report, which may take more runs.
    pub is_for_report: bool,
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'a Problem,
        referee: &'a Referee,
        program: &'a Program,
        reference: Option<&'a Reference>,
    ) -> Self {
        Tester {
            problem,
            referee,
            program,
            reference,
            observed: Observations::default(),
            budget: RefCell::default(),
        }
    }

    /// One run of any input, under the program's own limits.
    pub fn usual_options(&self) -> RunOptions {
        RunOptions { limits: self.program.limits, takes_doubtful: true, is_for_report: false }
    }

    /// Whether an input that the tool makes could fail in this way.
    pub fn can_show(&self, verdict: Option<Verdict>) -> bool {
        self.reference.is_some()
            || self.referee.has_checker()
            || verdict != Some(Verdict::WrongAnswer)
    }

    pub fn clock(&self) -> Duration {
        self.referee.runner.clock()
    }

    pub fn run(&self, candidate: &Candidate, options: RunOptions) -> Result<Outcome> {
        let limit = self.reference_limit(candidate.made_by != MadeBy::Tool);
        let size = InputSize::of(candidate);
        let time_given = self.budget.borrow().time_for(size, limit);
        let answer = match self.answer_to(candidate, size, time_given)?.transpose() {
            Ok(answer) => answer,
            Err(rejection) => return Ok(Outcome::Rejected(rejection)),
        };
        let answer = answer.as_deref();
        let doubt = self.doubt_about(candidate, answer);
        if doubt.is_some() && !options.takes_doubtful {
            return Ok(Outcome::Rejected(Rejection::new(Cause::InDoubt, "")));
        }
        let program = &Program { limits: options.limits, ..self.program.clone() };
        let judged = match options.is_for_report {
            true => self.referee.judge(program, &candidate.input, answer)?,
            false => self.referee.judge_once(program, &candidate.input, answer)?,
        };
        if judged.fault.is_none() {
            return Ok(Outcome::Passed(judged));
        }

        // The budget may have given the reference too little time, or none. Before the program is blamed
        // it gets more, since it may yet rule the input out with an `assert`.
        let fair_time = if options.is_for_report { limit } else { limit.mul_f64(LEAST_PART) };
        if answer.is_none() && time_given.is_none_or(|time| time < fair_time) {
            match self.answer_to(candidate, size, Some(fair_time))?.transpose() {
                Err(rejection) => return Ok(Outcome::Rejected(rejection)),
                Ok(None) => {}
                Ok(answer) => return self.run(&Candidate { answer, ..candidate.clone() }, options),
            }
        }
        Ok(Outcome::Failed(judged, doubt))
    }

    fn reference_limit(&self, must_finish: bool) -> Duration {
        if must_finish { Limits::LOOSE.time } else { self.program.limits.time.max(LEAST_TIME) }
    }

    pub(super) fn reply_to_case(&self, case: &Candidate) -> Result<Option<Reply>> {
        let size = InputSize::of(case);
        // A brute force need not finish a large case that has its answer already.
        let limit = self.reference_limit(size.is_tiny() || case.made_by != MadeBy::Judge);
        let time = self.budget.borrow().time_for(size, limit);
        self.reply_to(case, size, time)
    }

    /// `None` if there is no reference, or it gets no `time`, or the input is too much for it.
    fn reply_to(
        &self,
        candidate: &Candidate,
        size: InputSize,
        time: Option<Duration>,
    ) -> Result<Option<Reply>> {
        let (Some(reference), Some(time)) = (self.reference, time) else { return Ok(None) };
        let (boards, began) = (candidate.boards.as_deref(), self.clock());
        let reply = reference.reply(self.referee.runner, &candidate.input, boards, time)?;
        let taken = self.clock() - began;
        let Err(mut rejection) = reply else {
            self.budget.borrow_mut().note_answer(size, taken);
            return Ok(Some(reply));
        };
        match rejection.cause {
            Cause::OverLimit => self.budget.borrow_mut().note_time_out(size, taken.min(time)),
            Cause::Crashed if size.is_tiny() => rejection.cause = Cause::Refused,
            Cause::Crashed => _ = self.observed.first_crash.set(rejection.detail.clone()),
            _ => {}
        }
        // A larger input may well be legal, and only fill the reference's stack or make it slow.
        let is_ruled_out = size.is_tiny() || rejection.cause == Cause::Refused;
        Ok(is_ruled_out.then_some(Err(rejection)))
    }

    /// The answer that came with the input, or else the [reply](Self::reply_to), if it keeps the promises.
    fn answer_to(
        &self,
        candidate: &Candidate,
        size: InputSize,
        time: Option<Duration>,
    ) -> Result<Option<Reply>> {
        if let Some(answer) = &candidate.answer {
            return Ok(Some(Ok(answer.clone())));
        }
        let reply = self.reply_to(candidate, size, time)?;
        if let (Some(format), Some(boards)) = (self.problem.format(), &candidate.boards)
            && let Some(Ok(answer)) = &reply
            && let Some(promise) = check::broken_by_answer(format, boards, answer)
        {
            return Ok(Some(Err(Rejection::new(Cause::IllegalAnswer, &promise.text))));
        }
        Ok(reply)
    }

    fn doubt_about(&self, candidate: &Candidate, answer: Option<&[u8]>) -> Option<Doubt> {
        match (self.problem, candidate.made_by) {
            (Problem::Written(format, _) | Problem::Guessed(format, _), MadeBy::Tool) => {
                self.observed.doubt(format, candidate.boards.as_ref()?, answer)
            }
            // For our six, the format says all that the statement does.
            _ => None,
        }
    }
}
