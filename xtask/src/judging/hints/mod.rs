//! Why a program failed, said only where there is evidence: a wrong guess costs a learner an evening.

mod habits;
mod likely_cause;
mod sanitizer;

pub use habits::warning;

use super::subject::Entry;
use super::verdict::{self, Judged, Referee};
use crate::problems::model::{Instance, Problem};
use anyhow::Result;
use console::style;

/// A failure, and the means to look into it.
pub struct Inquiry<'a> {
    pub referee: &'a Referee,
    pub entry: &'a Entry,
    pub failure: &'a Judged,
    /// Those in the failing input. Empty if there is no model to read it.
    pub cases: &'a [Instance],
}

impl Inquiry<'_> {
    /// Up to two lines.
    pub fn hints(&self) -> Result<String> {
        let hints = match habits::find(self)? {
            Some(habit) => [Some(habit), None],
            None => [likely_cause::find(self)?, sanitizer::first_finding(self)?],
        };
        Ok(hints.into_iter().flatten().map(|hint| format!("{}\n", style(hint).yellow())).collect())
    }

    /// The program's run on other `cases`.
    fn try_on(&self, model: &'static dyn Problem, cases: &[Instance]) -> Result<Judged> {
        verdict::of_one_run(
            self.referee,
            &self.entry.program,
            &model.write(cases),
            &model.answers(cases),
        )
    }
}
