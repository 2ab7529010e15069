//! Which inputs a run of `stress` is to try.

use crate::judging::Program;
use cases::Case;

#[derive(Default)]
pub struct Plan {
    /// The cases to run before the rounds, and after them.
    pub first: Vec<Case>,
    pub last: Vec<Case>,
    /// Whether `--cases` named them, and so vouches even for an input that has no answer.
    pub are_cases_named: bool,
    pub seed: u64,
    pub rounds: u64,
    pub has_corners: bool,
    /// It makes the rounds in the format's place.
    pub generator: Option<Program>,
}
