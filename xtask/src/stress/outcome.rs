//! What comes of trying an input.

use super::candidate::Candidate;
use super::doubt::Doubt;
use crate::judging::Judged;

pub enum Outcome {
    /// The program was not run.
    Rejected(Rejection),
    Passed(Judged),
    Failed(Judged, Option<Doubt>),
}

/// Why an input has no answer that the program could be held to.
pub struct Rejection {
    pub cause: Cause,
    /// How the reference ended, or the promise that its answer breaks.
    pub detail: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// An `assert` ended the reference, or ours cannot read the input.
    Refused,
    /// The reference crashed in any other way. On a tiny input, the tester takes that for a refusal.
    Crashed,
    /// The reference ran out of time or memory.
    OverLimit,
    IllegalAnswer,
    InDoubt,
}

pub struct Failure {
    pub candidate: Candidate,
    pub judged: Judged,
    pub doubt: Option<Doubt>,
    /// Such as "in round 3, on 22 bytes".
    pub where_found: String,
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

impl Rejection {
    pub fn new(cause: Cause, detail: impl Into<String>) -> Rejection {
        Rejection { cause, detail: detail.into() }
    }
}
