//! Runs the rounds of `stress`: random inputs that keep the format, tiny ones first.

use super::tester::{Failure, Tester};
use crate::format::Case;
use crate::format::make::{Phase, Scale};
use crate::judging::reference::{Reference, Reply};
use crate::problems::Inputs;
use crate::wording::{counted, shown};
use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use std::sync::mpsc;
use std::thread;

/// Another thread makes inputs this far ahead, so the large ones are ready in time.
const ROUNDS_AHEAD: usize = 100;

/// Each time that the reference is too slow, the rounds get smaller. After this many, none will do.
const MOST_SETBACKS: usize = 8;

#[derive(Clone, Copy)]
struct Schedule<'a> {
    inputs: &'a Inputs,
    rounds: u64,
    has_corners: bool,
    /// Set once the reference has been too slow.
    most_side: Option<usize>,
}

struct Round {
    scale: Scale,
    cases: Result<Vec<Case>>,
    /// A model's, which is worked out on the other thread too.
    answer: Option<String>,
}

/// The inputs that the program never saw.
#[derive(Default)]
struct Waste {
    count: u64,
    first_reason: Option<String>,
}

enum Stop {
    Failed(Box<Failure>),
    ReferenceTooSlow { round: u64, side: usize, why: String },
    Finished,
}

pub fn first_failure(
    tester: &mut Tester,
    inputs: &Inputs,
    rounds: u64,
    has_corners: bool,
) -> Result<Option<Failure>> {
    let mut schedule = Schedule { inputs, rounds, has_corners, most_side: None };
    let (mut waste, mut next, mut setbacks) = (Waste::default(), 0, 0);
    let failure = loop {
        match run_from(next, tester, schedule, &mut waste)? {
            Stop::Failed(failure) => break Some(*failure),
            Stop::Finished => break None,
            Stop::ReferenceTooSlow { round, side, why } => {
                setbacks += 1;
                ensure!(
                    setbacks < MOST_SETBACKS,
                    "the reference is too slow even for the smallest rounds: it {why}"
                );
                let first_line = why.lines().next().unwrap_or_default();
                tester.progress.print(&format!(
                    "note: the reference is too slow for the large rounds, so they end here, and the rest are smaller: in round {} it {first_line}",
                    round + 1
                ));
                (schedule.most_side, next) = (Some((side * 2 / 3).max(2)), round);
            }
        }
    };
    if let Some(reason) = waste.first_reason {
        let is_most = failure.is_none() && 2 * waste.count > rounds;
        ensure!(
            !is_most,
            "{} of {rounds} inputs were thrown away, so this is no pass. State more of the problem's promises in its format.\nThe first: {reason}",
            waste.count
        );
        let reason = reason.lines().next().unwrap_or_default();
        tester.progress.print(&format!(
            "note: {} thrown away; the first: {reason}",
            counted(waste.count as usize, "input")
        ));
    }
    Ok(failure)
}

/// Returning ends the thread that makes the rounds.
fn run_from(
    first: u64,
    tester: &mut Tester,
    schedule: Schedule,
    waste: &mut Waste,
) -> Result<Stop> {
    let (seed, model) = (
        tester.seed,
        if let Reference::Model(model) = tester.reference { Some(*model) } else { None },
    );
    thread::scope(|scope| {
        let (sender, made) = mpsc::sync_channel(ROUNDS_AHEAD);
        let maker = scope.spawn(move || {
            (first..schedule.rounds).try_for_each(|round| {
                let (scale, cases) = schedule.make(seed, round);
                let answer = model.zip(cases.as_ref().ok()).map(|(model, it)| model.answers(it));
                sender.send(Round { scale, cases, answer }).ok()
            })
        });
        for (Round { scale, cases, answer }, round) in made.into_iter().zip(first..) {
            tester.progress.begin_round(round);
            let cases = match cases {
                Ok(cases) => cases,
                Err(error) => {
                    waste.add(error.to_string());
                    continue;
                }
            };
            let input = schedule.inputs.format.write(&cases);
            let reply = match answer {
                Some(answer) => Reply::Answer(answer.into()),
                None => tester.reference.reply(
                    &tester.referee.runner,
                    &cases,
                    &input,
                    tester.reference_time(),
                )?,
            };
            match reply {
                Reply::Answer(answer) => {
                    let history = format!("in round {}, on {} bytes", round + 1, input.len());
                    if let Some(failure) = tester.failure_on(input.as_bytes(), &answer, history)? {
                        return Ok(Stop::Failed(failure.into()));
                    }
                }
                Reply::Failed(how) => waste
                    .add(format!("the reference failed on it: {how}\n{}", shown(input.as_bytes()))),
                // A corner may send any program round in circles.
                Reply::Overwhelmed(how) if schedule.has_corners && scale.phase <= Phase::Tiny => {
                    waste.add(format!("the reference {how}\n{}", shown(input.as_bytes())))
                }
                Reply::Overwhelmed(how) => {
                    let why = format!("{how}\n{}", shown(input.as_bytes()));
                    return Ok(Stop::ReferenceTooSlow { round, side: scale.side, why });
                }
            }
        }
        if maker.join().is_err() {
            bail!("not every round could be made");
        }
        Ok(Stop::Finished)
    })
}

impl Schedule<'_> {
    /// Each round has a generator of its own, so it is the same whichever round the run began from.
    fn make(self, seed: u64, round: u64) -> (Scale, Result<Vec<Case>>) {
        let rng =
            &mut Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!round).u64(..));
        let scale = Scale::of_round(&self.inputs.format, round, self.rounds);
        let scale = self.most_side.map_or(scale, |side| scale.at_most(side));
        let loose = self.has_corners.then(|| self.inputs.with_corners(rng, scale));
        let cases = loose.as_ref().unwrap_or(self.inputs).make(rng, round, scale);
        (scale, cases)
    }
}

impl Waste {
    fn add(&mut self, reason: String) {
        self.count += 1;
        self.first_reason.get_or_insert(reason);
    }
}
