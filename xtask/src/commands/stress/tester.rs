//! Tries the program on one input after another, wherever they come from.

use super::archive::Archive;
use super::doubt::{Doubt, Familiar};
use super::plan::Plan;
use super::progress::Progress;
use crate::cases::with_line_ends;
use crate::format::Case;
use crate::judging::referee::Referee;
use crate::judging::reference::{NEVER_PRINTS, Reference, is_blank};
use crate::judging::run::Program;
use crate::judging::verdict::{Judged, Verdict};
use anyhow::{Result, ensure};
use std::time::Duration;

/// Some answers are rightly empty, but not the first so many.
const MOST_BLANK_ANSWERS: usize = 50;

/// Of the runs that pass, for the hints to compare with.
const MOST_KEPT: usize = 5;

/// A reference may be a brute force, so on an input that we make it gets at least this long.
const LEAST_REFERENCE_TIME: Duration = Duration::from_secs(2);

pub struct Tester<'a> {
    pub referee: &'a Referee<'a>,
    pub program: &'a Program,
    pub reference: &'a Reference,
    pub plan: &'a Plan,
    pub seed: u64,
    pub familiar: Familiar,
    pub archive: Archive,
    pub progress: Progress,
    pub passes: Vec<Judged>,
    pub samples_tried: usize,
    /// A sample that passed, or else any input that did, with its answer.
    pub sample: Option<(Vec<u8>, Vec<u8>)>,
    has_reference_printed: bool,
    /// How many answers were empty before the first that was not.
    blank_answers: usize,
    /// The first failure on an input that is in doubt, or before the reference printed anything.
    held_back: Option<Failure>,
}

pub struct Failure {
    pub judged: Judged,
    /// How it was found.
    pub history: String,
    pub is_repeatable: bool,
    /// Whether the input is a case that came with its answer, and so is surely legal.
    pub is_official: bool,
}

impl<'a> Tester<'a> {
    pub fn new(
        referee: &'a Referee<'a>,
        program: &'a Program,
        reference: &'a Reference,
        plan: &'a Plan,
        seed: u64,
        progress: Progress,
    ) -> Self {
        Tester {
            referee,
            program,
            reference,
            plan,
            seed,
            familiar: Familiar::default(),
            archive: Archive::default(),
            progress,
            passes: Vec::new(),
            samples_tried: 0,
            sample: None,
            has_reference_printed: false,
            blank_answers: 0,
            held_back: None,
        }
    }

    pub fn reference_time(&self) -> Duration {
        self.program.limits.time.max(LEAST_REFERENCE_TIME)
    }

    /// A model makes only legal inputs, so those are never in doubt.
    pub fn doubt(&self, cases: &[Case], answer: &[u8]) -> Option<Doubt> {
        let inputs = self.plan.inputs.as_ref().filter(|inputs| inputs.model.is_none())?;
        self.familiar.doubt(&inputs.format, cases, answer)
    }

    pub fn doubt_about(&self, judged: &Judged) -> Option<Doubt> {
        self.doubt(&self.plan.cases_in(&judged.input)?, &judged.answer)
    }

    /// Whether one more failure on an input that is in doubt would add nothing.
    pub fn has_doubtful_failure(&self) -> bool {
        self.held_back.is_some()
    }

    /// A failure that is in `doubt` is held back, in the hope of a better one.
    ///
    /// `history` says where the input came from.
    pub fn failure_on(
        &mut self,
        input: &[u8],
        answer: &[u8],
        doubt: Option<Doubt>,
        history: String,
    ) -> Result<Option<Failure>> {
        self.has_reference_printed |= !is_blank(answer);
        if !self.has_reference_printed {
            self.blank_answers += 1;
            ensure!(self.blank_answers < MOST_BLANK_ANSWERS, NEVER_PRINTS);
        } else if doubt.is_none() {
            return self.try_on(input, answer, history);
        }
        if self.held_back.is_none() {
            self.held_back = self.try_on(input, answer, history)?;
        }
        Ok(None)
    }

    /// For an answer that is known to be right.
    pub fn try_on(
        &mut self,
        input: &[u8],
        answer: &[u8],
        history: String,
    ) -> Result<Option<Failure>> {
        self.has_reference_printed |= !is_blank(answer);
        let judged = self.referee.judge(self.program, input, answer)?;
        if judged.fault.is_none() {
            self.sample.get_or_insert_with(|| (input.into(), answer.into()));
            self.passes.extend((self.passes.len() < MOST_KEPT).then_some(judged));
            return Ok(None);
        }
        // A TLE has already been seen twice.
        let is_repeatable = judged.verdict() == Some(Verdict::TimeLimit)
            || self.referee.judge_once(self.program, input, answer)?.fails_like(&judged);
        Ok(Some(Failure { judged, history, is_repeatable, is_official: false }))
    }

    /// The failure that was held back, for when no better one was found.
    pub fn last_resort(&mut self) -> Result<Option<Failure>> {
        ensure!(self.has_reference_printed, NEVER_PRINTS);
        Ok(self.held_back.take())
    }

    /// A judge's data may have been made on Windows.
    pub fn warn_of_crlf(&self) -> Result<()> {
        let Some((input, answer)) = &self.sample else { return Ok(()) };
        if let Some(verdict) =
            self.referee.judge(self.program, &with_line_ends(input, b"\r\n"), answer)?.verdict()
        {
            eprintln!(
                "warning: it gets {verdict} on a sample that it passes, once that has CRLF line ends, as some judges' data has"
            );
        }
        Ok(())
    }
}
