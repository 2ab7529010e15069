//! The inputs that may be tried on a program: a format, and what a model adds to it.

use super::model::Model;
use crate::format::make::{Phase, Scale};
use crate::format::{Case, Format};
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;

/// From this side up, the way from a knot to the goal is long enough to fill any memory.
const SMALLEST_KNOT: usize = 16;

/// Of the rounds that are large enough, one in this many has a knot.
const ROUNDS_A_KNOT: u64 = 4;

#[derive(Clone)]
pub struct Inputs {
    pub format: Format,
    pub model: Option<&'static dyn Model>,
    /// `--corners` may drop the promises after this line. A model cannot read what breaks the others.
    last_firm_line: usize,
}

impl Inputs {
    pub fn of_format(format: Format) -> Inputs {
        Inputs { format, model: None, last_firm_line: 0 }
    }

    pub fn of_model(model: &'static dyn Model) -> Result<Inputs> {
        let last_firm_line = model.facts().format.lines().count() + 1;
        Ok(Inputs { format: model.format()?, model: Some(model), last_firm_line })
    }

    /// The cases of one round. `round` counts from 0.
    pub fn make(&self, rng: &mut Rng, round: u64, scale: Scale) -> Result<Vec<Case>> {
        let is_for_knot = match scale.phase {
            // With no cases to fill it with, this round is free for a knot on the largest board.
            Phase::Fullest => !self.format.has_cases(),
            Phase::Largest | Phase::Repeated => false,
            _ => scale.side >= SMALLEST_KNOT && round.is_multiple_of(ROUNDS_A_KNOT),
        };
        if let Some(model) = self.model
            && is_for_knot
            && let Some(knot) = model.knot(rng, scale.side)
        {
            return self.format.read(&knot);
        }
        self.format.make(rng, scale)
    }

    /// A round in which mistakes are usually found.
    pub fn make_small(&self, rng: &mut Rng) -> Result<Vec<Case>> {
        let scale = Scale::small(&self.format, rng);
        self.make(rng, 0, scale)
    }

    /// For one round of `--corners`: with some promises dropped at random.
    pub fn with_corners(&self, rng: &mut Rng, scale: Scale) -> Inputs {
        // A large board past the bounds would overrun any program's arrays, which says nothing.
        let may_drop = |line: usize| {
            line > self.last_firm_line && (self.model.is_some() || scale.phase <= Phase::Tiny)
        };
        let lines = self
            .format
            .promises
            .iter()
            .filter(|it| !it.is_in_code())
            .map(|promise| promise.line)
            .dedup();
        let dropped = lines.filter(|&line| may_drop(line) && rng.bool()).collect_vec();
        Inputs {
            format: self.format.loosened(|it| !dropped.contains(&it.line) && !it.is_in_code()),
            ..self.clone()
        }
    }

    pub fn as_loose_as(&self, cases: &[Case]) -> Inputs {
        Inputs { format: self.format.as_loose_as(cases), ..self.clone() }
    }

    /// Whether `input` keeps every promise in the statement, its layout too.
    pub fn is_legal(&self, input: &str) -> bool {
        let is_as_written = |cases: &[Case]| {
            self.format.write(cases).split_whitespace().eq(input.split_whitespace())
        };
        self.format
            .read(input)
            .is_ok_and(|cases| is_as_written(&cases) && self.format.allows_input(&cases))
    }
}
