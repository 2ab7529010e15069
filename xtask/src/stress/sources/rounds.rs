//! The rounds: random inputs that keep the format, tiny ones first.

use super::corpus::Corpus;
use super::schedule::Schedule;
use super::{InputSource, SavedCases};
use crate::problems::Model;
use crate::stress::candidate::Candidate;
use crate::stress::outcome::{Cause, Outcome, Rejection};
use crate::stress::plan::Plan;
use crate::stress::progress::Progress;
use crate::stress::reference::Reference;
use crate::stress::tester::Tester;
use anyhow::{Context, Result};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Another thread makes inputs this far ahead, so the large ones are ready in time. That saves about
/// a fifth of a run where the boards are large.
const ROUNDS_AHEAD: usize = 100;

/// An input that is thrown away is replaced: a few times by a new one, and then by edits, which
/// are far likelier to keep a promise that the format does not state.
const MOST_TRIES: u64 = 20;
const MOST_DRAWS: u64 = 4;

pub struct Rounds<'a> {
    schedule: Schedule,
    progress: &'a Progress,
    first_draws: Receiver<Result<Candidate>>,
    corpus: Corpus,
    /// From 0.
    round: u64,
    /// How many of this round's inputs were rejected.
    tries: u64,
    /// This round's, until it is used.
    first_draw: Option<Result<Candidate>>,
}

impl<'a> Rounds<'a> {
    pub fn new(
        tester: &Tester,
        plan: &Plan,
        cases: &SavedCases,
        progress: &'a Progress,
    ) -> Result<Self> {
        let schedule = Schedule::new(tester.problem, plan)?;
        let mut corpus = Corpus::default();
        for case in cases.candidates() {
            corpus.file(case, case.answer.as_deref());
        }
        let model =
            if let Some(Reference::Model(model)) = tester.reference { Some(*model) } else { None };
        let first_draws = made_ahead(schedule.clone(), model);
        Ok(Rounds { schedule, progress, first_draws, corpus, round: 0, tries: 0, first_draw: None })
    }

    fn end_round(&mut self) {
        (self.round, self.tries) = (self.round + 1, 0);
    }

    /// The next input of this round. Every second small round is an edit, if one can be made.
    fn draw(&mut self) -> Result<Candidate> {
        let (format, is_small) = (&self.schedule.format, self.schedule.is_small(self.round));
        let is_for_edit = is_small && self.round % 2 == 1 && !self.schedule.has_corners;
        let rng = &mut self.schedule.rng(self.round, self.tries + 1);
        let mut edit = None;
        if is_for_edit || self.tries >= MOST_DRAWS {
            edit = self.corpus.edit(rng, format, !is_small);
        }
        if let Some(boards) = edit {
            return Ok(Candidate::of(format, boards));
        }
        let new =
            || self.schedule.draw(rng, self.round).map(|boards| Candidate::of(format, boards));
        self.first_draw.take().unwrap_or_else(new)
    }
}

impl InputSource for Rounds<'_> {
    fn next(&mut self) -> Result<Option<(Candidate, String)>> {
        while self.round < self.schedule.rounds {
            if self.tries == 0 {
                self.progress.begin_round(self.round);
                let draw = self.first_draws.recv().ok().context("not every round could be made")?;
                self.first_draw = Some(draw);
            }
            // A draw that fails has had hundreds of tries already.
            if self.tries < MOST_TRIES
                && let Ok(candidate) = self.draw()
            {
                let (round, bytes) = (self.round + 1, candidate.input.len());
                return Ok(Some((candidate, format!("in round {round}, on {bytes} bytes"))));
            }
            self.end_round();
        }
        Ok(None)
    }

    fn observe(&mut self, candidate: &Candidate, outcome: &Outcome) -> Result<()> {
        let is_cheap_to_retry = self.schedule.is_small(self.round) && self.tries + 1 < MOST_DRAWS;
        match outcome {
            Outcome::Passed(judged) | Outcome::Failed(judged, _) => {
                self.corpus.file(candidate, judged.answer.as_deref());
                self.end_round();
            }
            // Where nearly every answer is in doubt, more tries would only cost time.
            Outcome::Rejected(Rejection { cause: Cause::InDoubt, .. }) if !is_cheap_to_retry => {
                self.end_round()
            }
            Outcome::Rejected(_) => self.tries += 1,
        }
        Ok(())
    }
}

/// The first new input of each round. Those depend on no earlier answer, so a thread makes them.
///
/// It also answers them, if a model is the reference. It ends when the receiver is dropped.
fn made_ahead(
    schedule: Schedule,
    answering_model: Option<&'static dyn Model>,
) -> Receiver<Result<Candidate>> {
    let (sender, receiver) = mpsc::sync_channel(ROUNDS_AHEAD);
    thread::spawn(move || {
        for round in 0..schedule.rounds {
            let draw = schedule.draw(&mut schedule.rng(round, 0), round).map(|boards| {
                let answer = answering_model.map(|model| model.answers(&boards).into());
                Candidate { answer, ..Candidate::of(&schedule.format, boards) }
            });
            if sender.send(draw).is_err() {
                break;
            }
        }
    });
    receiver
}
