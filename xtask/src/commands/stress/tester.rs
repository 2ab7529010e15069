//! Tries the program on one input after another, wherever they come from.

use super::progress::Progress;
use crate::cases::with_line_ends;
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
    pub referee: &'a Referee,
    pub program: &'a Program,
    pub reference: &'a Reference,
    pub seed: u64,
    pub progress: Progress,
    pub passes: Vec<Judged>,
    /// A sample that passed, or else any input that did, with its answer.
    pub sample: Option<(Vec<u8>, Vec<u8>)>,
    has_reference_printed: bool,
    /// How many answers were empty before the first that was not.
    blank_answers: usize,
    /// A failure on an empty answer. It counts once the reference has shown that it can print.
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
        referee: &'a Referee,
        program: &'a Program,
        reference: &'a Reference,
        seed: u64,
        progress: Progress,
    ) -> Self {
        Tester {
            referee,
            program,
            reference,
            seed,
            progress,
            passes: Vec::new(),
            sample: None,
            has_reference_printed: false,
            blank_answers: 0,
            held_back: None,
        }
    }

    pub fn reference_time(&self) -> Duration {
        self.program.limits.time.max(LEAST_REFERENCE_TIME)
    }

    /// `history` says where the input came from.
    pub fn failure_on(
        &mut self,
        input: &[u8],
        answer: &[u8],
        history: String,
    ) -> Result<Option<Failure>> {
        if is_blank(answer) && !self.has_reference_printed {
            self.blank_answers += 1;
            ensure!(self.blank_answers < MOST_BLANK_ANSWERS, NEVER_PRINTS);
            if self.held_back.is_none() {
                self.held_back = self.try_on(input, answer, history)?;
            }
            return Ok(None);
        }
        self.has_reference_printed = true;
        match self.held_back.take() {
            Some(failure) => Ok(Some(failure)),
            None => self.try_on(input, answer, history),
        }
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

    pub fn check_that_reference_prints(&self) -> Result<()> {
        ensure!(self.has_reference_printed, NEVER_PRINTS);
        Ok(())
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
