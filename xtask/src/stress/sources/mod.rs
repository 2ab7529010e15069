//! Where the inputs come from: the cases, the rounds that a format allows, or a generator.

mod corpus;
mod generator;
mod rounds;
mod saved_cases;
pub mod schedule;

pub(super) use {generator::Generator, rounds::Rounds, saved_cases::SavedCases};

use crate::stress::candidate::Candidate;
use crate::stress::outcome::Outcome;
use anyhow::Result;

pub trait InputSource {
    /// An input, and where it is from, as in "in round 3, on 22 bytes". `None` at the end.
    fn next(&mut self) -> Result<Option<(Candidate, String)>>;

    /// Hears what came of the last input.
    fn observe(&mut self, _: &Candidate, _: &Outcome) -> Result<()> {
        Ok(())
    }
}
