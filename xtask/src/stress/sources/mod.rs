//! Where the inputs come from: the `saved_cases`, a user's `generator`, or the `rounds` of a format.
//!
//! A round's input is a new one from the `schedule`, or an edit of one in the `corpus`.

mod corpus;
mod generator;
mod rounds;
mod saved_cases;
mod schedule;

pub use generator::Generator;
pub use rounds::Rounds;
pub use saved_cases::SavedCases;
pub use schedule::{Schedule, extremes_left_out};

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
