//! Runs the rounds of `stress`: random inputs that keep the format, tiny ones first.

use super::schedule::{Draw, Schedule};
use super::tester::{Failure, Tester};
use crate::format::Case;
use crate::format::make::{Phase, Scale};
use crate::judging::reference::{Reference, Reply};
use crate::problems::Inputs;
use crate::wording::{counted, shown};
use anyhow::{Result, bail, ensure};
use std::sync::mpsc;
use std::thread;

/// Another thread makes inputs this far ahead, so the large ones are ready in time.
const ROUNDS_AHEAD: usize = 100;

/// Each time that the reference is too slow, the rounds get smaller. After this many, none will do.
const MOST_SETBACKS: usize = 8;

/// An input that is thrown away is replaced: a few times by a new one, and then by edits, which
/// are far likelier to keep a promise that the format does not state.
const MOST_TRIES: u64 = 20;
const MOST_DRAWS: u64 = 4;

/// The inputs that the program never saw.
#[derive(Default)]
struct Waste {
    inputs: usize,
    first_reason: Option<String>,
    /// The rounds that ended with an edit in place of a new input, and those that ended with nothing.
    edited_rounds: u64,
    lost_rounds: u64,
}

/// What ends the rounds early.
enum Stop {
    Failed(Box<Failure>),
    ReferenceTooSlow { round: u64, side: usize, why: String },
}

/// What came of one input.
enum Try {
    Done,
    ThrownAway,
    /// It was not run, since a failure on it would be no better than the one that is held back.
    InDoubt,
    Stopped(Stop),
}

struct Rounds<'a, 'b> {
    tester: &'a mut Tester<'b>,
    schedule: Schedule<'a>,
    waste: Waste,
}

pub fn first_failure(
    tester: &mut Tester,
    inputs: &Inputs,
    count: u64,
    has_corners: bool,
) -> Result<Option<Failure>> {
    let schedule =
        Schedule { inputs, seed: tester.seed, rounds: count, has_corners, most_side: None };
    let mut rounds = Rounds { tester, schedule, waste: Waste::default() };
    let (mut next, mut setbacks) = (0, 0);
    let failure = loop {
        match rounds.run_from(next)? {
            None => break None,
            Some(Stop::Failed(failure)) => break Some(*failure),
            Some(Stop::ReferenceTooSlow { round, side, why }) => {
                setbacks += 1;
                ensure!(
                    setbacks < MOST_SETBACKS,
                    "the reference is too slow even for the smallest rounds: it {why}"
                );
                let first_line = why.lines().next().unwrap_or_default();
                rounds.tester.progress.print(&format!(
                    "note: the reference is too slow for the large rounds, so they end here, and the rest are smaller: in round {} it {first_line}",
                    round + 1
                ));
                (rounds.schedule.most_side, next) = (Some((side * 2 / 3).max(2)), round);
            }
        }
    };
    let Rounds { tester, waste, .. } = rounds;
    let Some(reason) = waste.first_reason else { return Ok(failure) };
    let lost = waste.lost_rounds;
    ensure!(
        failure.is_some() || tester.has_doubtful_failure() || 2 * lost <= count,
        "in {lost} of {count} rounds every input was thrown away, so this is no pass. State more of the problem's promises in its format.\nThe first: {reason}"
    );
    let (inputs, reason) =
        (counted(waste.inputs, "input"), reason.lines().next().unwrap_or_default());
    tester.progress.print(&format!("note: {inputs} thrown away; the first: {reason}"));
    if waste.edited_rounds + lost > 0 {
        let edited = counted(waste.edited_rounds as usize, "round");
        tester.progress.print(&format!("note: {edited} fell back on an edit of an earlier input, and {lost} found no input at all"));
    }
    Ok(failure)
}

impl Rounds<'_, '_> {
    /// Returning ends the thread that makes the rounds.
    fn run_from(&mut self, first: u64) -> Result<Option<Stop>> {
        let schedule = self.schedule;
        let model =
            if let Reference::Model(model) = self.tester.reference { Some(*model) } else { None };
        thread::scope(|scope| {
            let (sender, draws) = mpsc::sync_channel(ROUNDS_AHEAD);
            let maker = scope.spawn(move || {
                for round in first..schedule.rounds {
                    if sender.send(schedule.first_draw(round, model)).is_err() {
                        break;
                    }
                }
            });
            for (draw, round) in draws.into_iter().zip(first..) {
                self.tester.progress.begin_round(round);
                if let Some(stop) = self.play(round, draw)? {
                    return Ok(Some(stop));
                }
            }
            if maker.join().is_err() {
                bail!("not every round could be made");
            }
            Ok(None)
        })
    }

    /// Tries one input after another, until the reference answers one.
    fn play(&mut self, round: u64, first_draw: Draw) -> Result<Option<Stop>> {
        let (schedule, scale) = (self.schedule, self.schedule.scale(round));
        let is_small = scale.phase <= Phase::Tiny;
        let is_guided = is_small && round % 2 == 1 && !schedule.has_corners;
        let mut first_draw = Some(first_draw);
        for tries in 0..MOST_TRIES {
            let rng = &mut schedule.rng(round, tries + 1);
            let mut edit = None;
            if is_guided || tries >= MOST_DRAWS {
                edit = self.tester.archive.edit(rng, schedule.inputs, !is_small);
            }
            let is_fallback = edit.is_some() && !is_guided;
            let draw = match edit {
                Some(cases) => Draw { cases: Ok(cases), answer: None },
                None => first_draw.take().unwrap_or_else(|| schedule.draw(rng, round)),
            };
            let cases = match draw.cases {
                Ok(cases) => cases,
                // Making it has had hundreds of tries already.
                Err(error) => {
                    self.waste.add(error.to_string());
                    break;
                }
            };
            match self.try_input(round, scale, &cases, draw.answer)? {
                Try::Stopped(stop) => return Ok(Some(stop)),
                // Where nearly every answer is in doubt, more tries would only cost time.
                Try::InDoubt if !is_small || tries + 1 >= MOST_DRAWS => return Ok(None),
                Try::ThrownAway | Try::InDoubt => {}
                Try::Done => {
                    self.waste.edited_rounds += u64::from(is_fallback);
                    return Ok(None);
                }
            }
        }
        self.waste.lost_rounds += 1;
        Ok(None)
    }

    fn try_input(
        &mut self,
        round: u64,
        scale: Scale,
        cases: &[Case],
        answer: Option<String>,
    ) -> Result<Try> {
        let (tester, format) = (&mut *self.tester, &self.schedule.inputs.format);
        let input = format.write(cases);
        let reply = match answer {
            Some(answer) => Reply::Answer(answer.into()),
            None => tester.reference.reply(
                tester.referee.runner,
                format,
                cases,
                &input,
                tester.reference_time(),
            )?,
        };
        let with_input = |how: &str| format!("{how}\n{}", shown(input.as_bytes()));
        let answer = match reply {
            Reply::Answer(answer) => answer,
            Reply::Refused(why) => {
                self.waste.add(with_input(&why));
                return Ok(Try::ThrownAway);
            }
            // A corner may send any program round in circles.
            Reply::Overwhelmed(how) if self.schedule.has_corners && scale.phase <= Phase::Tiny => {
                self.waste.add(with_input(&format!("the reference {how}")));
                return Ok(Try::ThrownAway);
            }
            Reply::Overwhelmed(how) => {
                let (side, why) = (scale.side, with_input(&how));
                return Ok(Try::Stopped(Stop::ReferenceTooSlow { round, side, why }));
            }
        };
        let doubt = tester.doubt(cases, &answer);
        if doubt.is_some() && tester.has_doubtful_failure() {
            return Ok(Try::InDoubt);
        }
        tester.archive.file(cases, &answer);
        let history = format!("in round {}, on {} bytes", round + 1, input.len());
        Ok(match tester.failure_on(input.as_bytes(), &answer, doubt, history)? {
            Some(failure) => Try::Stopped(Stop::Failed(failure.into())),
            None => Try::Done,
        })
    }
}

impl Waste {
    fn add(&mut self, reason: String) {
        self.inputs += 1;
        self.first_reason.get_or_insert(reason);
    }
}
