//! The rounds: random inputs that keep the format, tiny ones first.

use super::archive::Archive;
use super::schedule::Schedule;
use super::{Samples, Source};
use crate::format::make::Phase;
use crate::problems::model::Model;
use crate::stress::Plan;
use crate::stress::progress::Progress;
use crate::stress::reference::Reference;
use crate::stress::trial::{Candidate, Outcome, Rejection, Trial};
use crate::wording::{counted, shown};
use anyhow::{Context, Result, ensure};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Another thread makes inputs this far ahead, so the large ones are ready in time.
const ROUNDS_AHEAD: usize = 100;

/// Each time that the reference is too slow, the rounds get smaller. After this many, none will do.
const MOST_SETBACKS: usize = 8;

/// An input that is thrown away is replaced: a few times by a new one, and then by edits, which
/// are far likelier to keep a promise that the format does not state.
const MOST_TRIES: u64 = 20;
const MOST_DRAWS: u64 = 4;

pub struct Rounds<'a> {
    schedule: Schedule,
    progress: &'a Progress,
    /// The one that gives the answers, which can then be worked out ahead too.
    answering_model: Option<&'static dyn Model>,
    first_draws: Receiver<Result<Candidate>>,
    archive: Archive,
    /// From 0.
    round: u64,
    /// How many of this round's inputs were rejected.
    tries: u64,
    /// This round's, until it is used.
    first_draw: Option<Result<Candidate>>,
    /// Whether the latest input is an edit in place of a new one.
    is_fallback: bool,
    setbacks: usize,
    waste: Waste,
}

/// The inputs that the program never saw.
#[derive(Default)]
struct Waste {
    inputs: usize,
    first_reason: Option<String>,
    /// The rounds that ended with an edit in place of a new input, and those that ended with nothing.
    edited_rounds: u64,
    lost_rounds: u64,
}

impl<'a> Rounds<'a> {
    pub fn new(
        trial: &Trial,
        plan: &Plan,
        samples: &Samples,
        progress: &'a Progress,
    ) -> Result<Self> {
        let schedule = Schedule::new(trial.problem, plan)?;
        let mut archive = Archive::default();
        for sample in samples.candidates() {
            archive.file(sample, sample.answer.as_deref().unwrap_or_default());
        }
        let answering_model =
            if let Reference::Model(model) = trial.reference { Some(*model) } else { None };
        Ok(Rounds {
            first_draws: made_ahead(schedule.clone(), 0, answering_model),
            schedule,
            progress,
            answering_model,
            archive,
            round: 0,
            tries: 0,
            first_draw: None,
            is_fallback: false,
            setbacks: 0,
            waste: Waste::default(),
        })
    }

    pub fn finish(self, has_failure: bool) -> Result<()> {
        let Some(reason) = self.waste.first_reason else { return Ok(()) };
        let (lost, count) = (self.waste.lost_rounds, self.schedule.rounds);
        ensure!(
            has_failure || 2 * lost <= count,
            "in {lost} of {count} rounds every input was thrown away, so this is no pass. State more of the problem's promises in its format.\nThe first: {reason}"
        );
        let (inputs, reason) =
            (counted(self.waste.inputs, "input"), reason.lines().next().unwrap_or_default());
        self.progress.print(&format!("note: {inputs} thrown away; the first: {reason}"));
        if self.waste.edited_rounds + lost > 0 {
            let edited = counted(self.waste.edited_rounds as usize, "round");
            self.progress.print(&format!("note: {edited} fell back on an edit of an earlier input, and {lost} found no input at all"));
        }
        Ok(())
    }

    fn is_small(&self) -> bool {
        self.schedule.scale(self.round).phase <= Phase::Tiny
    }

    fn end_round(&mut self) {
        (self.round, self.tries) = (self.round + 1, 0);
    }

    /// The next input of this round.
    fn draw(&mut self) -> Result<Candidate> {
        let (format, is_small) = (&self.schedule.format, self.is_small());
        let is_guided = is_small && self.round % 2 == 1 && !self.schedule.has_corners;
        let rng = &mut self.schedule.rng(self.round, self.tries + 1);
        let mut edit = None;
        if is_guided || self.tries >= MOST_DRAWS {
            edit = self.archive.edit(rng, format, !is_small);
        }
        self.is_fallback = edit.is_some() && !is_guided;
        if let Some(cases) = edit {
            return Ok(Candidate::of(format, cases));
        }
        let new = || self.schedule.draw(rng, self.round).map(|cases| Candidate::of(format, cases));
        self.first_draw.take().unwrap_or_else(new)
    }

    fn throw_away(&mut self, why: &str, candidate: &Candidate) {
        self.waste.add(format!("{why}\n{}", shown(&candidate.input)));
        self.tries += 1;
    }

    /// Begins this round again, with it and all the later ones smaller.
    fn set_back(&mut self, how: &str, candidate: &Candidate) -> Result<()> {
        self.setbacks += 1;
        ensure!(
            self.setbacks < MOST_SETBACKS,
            "the reference is too slow even for the smallest rounds: it {how}\n{}",
            shown(&candidate.input)
        );
        self.progress.print(&format!(
            "note: the reference is too slow for the large rounds, so they end here, and the rest are smaller: in round {} it {}",
            self.round + 1,
            how.lines().next().unwrap_or_default()
        ));
        self.schedule.most_side = Some((self.schedule.scale(self.round).side * 2 / 3).max(2));
        self.first_draws = made_ahead(self.schedule.clone(), self.round, self.answering_model);
        self.tries = 0;
        Ok(())
    }
}

impl Source for Rounds<'_> {
    fn next(&mut self) -> Result<Option<(Candidate, String)>> {
        while self.round < self.schedule.rounds {
            if self.tries == 0 {
                self.progress.begin_round(self.round);
                let draw = self.first_draws.recv().ok().context("not every round could be made")?;
                self.first_draw = Some(draw);
            }
            if self.tries < MOST_TRIES {
                match self.draw() {
                    Ok(candidate) => {
                        let (round, bytes) = (self.round + 1, candidate.input.len());
                        return Ok(Some((
                            candidate,
                            format!("in round {round}, on {bytes} bytes"),
                        )));
                    }
                    // Making it has had hundreds of tries already.
                    Err(error) => self.waste.add(error.to_string()),
                }
            }
            self.waste.lost_rounds += 1;
            self.end_round();
        }
        Ok(None)
    }

    fn observe(&mut self, candidate: &Candidate, outcome: &Outcome) -> Result<()> {
        let rejection = match outcome {
            Outcome::Rejected(rejection) => rejection,
            Outcome::Passed(judged) | Outcome::Failed(judged, _) => {
                self.archive.file(candidate, judged.answer.as_deref().unwrap_or_default());
                self.waste.edited_rounds += u64::from(self.is_fallback);
                self.end_round();
                return Ok(());
            }
        };
        match rejection {
            Rejection::Refused(how) => {
                self.throw_away(&format!("the reference failed on it: {how}"), candidate)
            }
            Rejection::IllegalAnswer(promise) => {
                self.throw_away(&format!("its answer breaks `{promise}`"), candidate)
            }
            // A corner may send any program round in circles.
            Rejection::Overwhelming(how) if self.schedule.has_corners && self.is_small() => {
                self.throw_away(&format!("the reference {how}"), candidate)
            }
            Rejection::Overwhelming(how) => self.set_back(how, candidate)?,
            Rejection::InDoubt if self.is_small() && self.tries + 1 < MOST_DRAWS => self.tries += 1,
            // Where nearly every answer is in doubt, more tries would only cost time.
            Rejection::InDoubt => self.end_round(),
        }
        Ok(())
    }
}

/// The first new input of each round. Those depend on no earlier answer, so a thread makes them.
///
/// It ends when the receiver is dropped.
fn made_ahead(
    schedule: Schedule,
    first_round: u64,
    answering_model: Option<&'static dyn Model>,
) -> Receiver<Result<Candidate>> {
    let (sender, receiver) = mpsc::sync_channel(ROUNDS_AHEAD);
    thread::spawn(move || {
        for round in first_round..schedule.rounds {
            let draw = schedule.draw(&mut schedule.rng(round, 0), round).map(|cases| {
                let answer = answering_model.map(|model| model.answers(&cases).into());
                Candidate { answer, ..Candidate::of(&schedule.format, cases) }
            });
            if sender.send(draw).is_err() {
                break;
            }
        }
    });
    receiver
}

impl Waste {
    fn add(&mut self, reason: String) {
        self.inputs += 1;
        self.first_reason.get_or_insert(reason);
    }
}
