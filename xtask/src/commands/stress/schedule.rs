//! Makes the new inputs of each round, from the seed.

use crate::format::Case;
use crate::format::make::Scale;
use crate::problems::Inputs;
use crate::problems::model::Model;
use anyhow::Result;
use fastrand::Rng;

#[derive(Clone, Copy)]
pub struct Schedule<'a> {
    pub inputs: &'a Inputs,
    pub seed: u64,
    pub rounds: u64,
    pub has_corners: bool,
    /// Set once the reference has been too slow.
    pub most_side: Option<usize>,
}

/// A new input for a round.
pub struct Draw {
    pub cases: Result<Vec<Case>>,
    /// A model's, if it was worked out ahead too.
    pub answer: Option<String>,
}

impl Schedule<'_> {
    /// `round` counts from 0.
    pub fn scale(self, round: u64) -> Scale {
        let scale = Scale::of_round(&self.inputs.format, round, self.rounds);
        self.most_side.map_or(scale, |side| scale.at_most(side))
    }

    /// Each try has a generator of its own, so it is the same whichever thread makes it, and when.
    pub fn rng(self, round: u64, tries: u64) -> Rng {
        let mixed = |seed: u64, part: u64| Rng::with_seed(seed).u64(..) ^ part;
        Rng::with_seed(mixed(mixed(mixed(self.seed, round), tries), 0))
    }

    /// It depends on no earlier answer, so it can be made ahead.
    pub fn first_draw(self, round: u64, model: Option<&dyn Model>) -> Draw {
        let mut draw = self.draw(&mut self.rng(round, 0), round);
        if let (Some(model), Ok(cases)) = (model, &draw.cases) {
            draw.answer = Some(model.answers(cases));
        }
        draw
    }

    pub fn draw(self, rng: &mut Rng, round: u64) -> Draw {
        let scale = self.scale(round);
        let loose = self.has_corners.then(|| self.inputs.with_corners(rng, scale));
        Draw { cases: loose.as_ref().unwrap_or(self.inputs).make(rng, round, scale), answer: None }
    }
}
