//! What each hint has to go by.

use crate::judging::{BuiltProgram, Judged};
use crate::stress::Tester;

/// A failure, and the means to look into it.
pub struct FailureContext<'a> {
    pub tester: &'a Tester<'a>,
    pub solution: &'a BuiltProgram,
    pub failure: &'a Judged,
    /// Other runs that are already made, passed or failed.
    pub others: &'a [Judged],
}
