//! What comes of trying an input.

use super::candidate::Candidate;
use super::doubt::Doubt;
use crate::judging::verdict::Judged;

pub enum Outcome {
    /// The program was not run.
    Rejected(Rejection),
    Passed(Judged),
    Failed(Judged, Option<Doubt>),
}

pub enum Rejection {
    /// The reference ended so, on an `assert` or though the input is tiny.
    Refused(String),
    /// The reference ran out of time or memory so, though the input is tiny.
    Hang(String),
    /// The reference's answer breaks this promise.
    IllegalAnswer(String),
    InDoubt,
}

pub struct Failure {
    pub candidate: Candidate,
    pub judged: Judged,
    pub doubt: Option<Doubt>,
    /// How it was found.
    pub history: String,
    pub is_repeatable: bool,
}

impl Outcome {
    pub fn judged(&self) -> Option<&Judged> {
        match self {
            Outcome::Passed(judged) | Outcome::Failed(judged, _) => Some(judged),
            Outcome::Rejected(_) => None,
        }
    }
}
