//! The inputs that a program of the user's prints, one for each seed.

use super::InputSource;
use crate::judging::{Program, Runner, output_of};
use crate::problems::Problem;
use crate::stress::candidate::{Candidate, MadeBy};
use crate::stress::outcome::{Cause, Outcome, Rejection};
use crate::stress::plan::Plan;
use crate::stress::progress::Progress;
use crate::stress::tester::Tester;
use crate::wording::{counted, shown};
use anyhow::{Context, Result, bail, ensure};
use cases::plain;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// How far to look for a shorter failure.
const SEEDS_AFTER_A_FAILURE: u64 = 100;

/// A generator may print nothing now and then, but not for all of its first seeds.
const MOST_SILENT_SEEDS: u64 = 10;

pub struct Generator<'a> {
    runner: &'a dyn Runner,
    problem: &'a Problem,
    program: &'a Program,
    plan: &'a Plan,
    progress: &'a Progress,
    /// How many rounds have begun, and how many there are to be.
    begun: u64,
    end: u64,
    /// In bytes. An input of this length or more is not tried.
    too_long: usize,
    hasher: RandomState,
    distinct_inputs: HashSet<u64>,
}

impl<'a> Generator<'a> {
    pub fn new(
        tester: &Tester<'a>,
        program: &'a Program,
        plan: &'a Plan,
        progress: &'a Progress,
    ) -> Self {
        Generator {
            runner: tester.referee.runner,
            problem: tester.problem,
            program,
            plan,
            progress,
            begun: 0,
            end: plan.rounds,
            too_long: usize::MAX,
            hasher: RandomState::new(),
            distinct_inputs: HashSet::new(),
        }
    }

    pub fn look_for_shorter_than(&mut self, bytes: usize) {
        self.too_long = bytes;
        self.end = self.end.min(self.begun + SEEDS_AFTER_A_FAILURE);
    }

    pub fn warn_of_repeats(&self) {
        let (distinct, rounds) = (self.distinct_inputs.len(), self.begun);
        if 2 * distinct as u64 <= rounds && rounds > 1 {
            let inputs = counted(distinct, "distinct input");
            self.progress.print(&format!(
                "warning: the generator gave only {inputs} in {rounds} rounds; is its last argument its seed?"
            ));
        }
    }

    /// That of the latest round.
    fn seed(&self) -> u64 {
        self.plan.seed.wrapping_add(self.begun - 1)
    }
}

impl InputSource for Generator<'_> {
    fn next(&mut self) -> Result<Option<(Candidate, String)>> {
        while self.begun < self.end {
            self.progress.begin_round(self.begun);
            self.begun += 1;
            let seed = self.seed();
            let run = output_of(self.runner, &self.program.with_args([seed.to_string()]), b"")
                .with_context(|| format!("the generator failed on seed {seed}"))?;
            let input = plain(&run.stdout);
            if input.trim_ascii().is_empty() && self.distinct_inputs.is_empty() {
                ensure!(
                    self.begun < MOST_SILENT_SEEDS.min(self.end),
                    "the generator printed nothing; it must print an input to stdout"
                );
                continue;
            }
            self.distinct_inputs.insert(self.hasher.hash_one(&input));
            if input.len() >= self.too_long {
                continue;
            }
            let name = format!("the generator's input for seed {seed}");
            let boards = self.problem.checked(&name, &input, self.plan.has_corners)?;
            let where_found = match boards {
                Some(_) => format!("on the generator's seed {seed}, of {} bytes", input.len()),
                None => format!("on the generator's seed {seed}, the shortest failure found"),
            };
            let candidate = Candidate { input, boards, answer: None, made_by: MadeBy::User };
            return Ok(Some((candidate, where_found)));
        }
        Ok(None)
    }

    /// The user vouches for these inputs, so a reference that refuses one is at fault.
    fn observe(&mut self, candidate: &Candidate, outcome: &Outcome) -> Result<()> {
        if let Outcome::Rejected(Rejection { cause: Cause::Refused, detail }) = outcome {
            bail!(
                "the reference failed on seed {}: {detail}\n{}",
                self.seed(),
                shown(&candidate.input)
            );
        }
        Ok(())
    }
}
