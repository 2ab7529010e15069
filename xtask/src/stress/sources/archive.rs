//! Keeps the cases that the reference has answered, to make new rounds by editing them.
//!
//! On many problems nearly every random board has the same dull answer. Choosing an answer first,
//! and then a case that has it, gives a rare answer as many rounds as a common one.

use crate::format::{Case, Format};
use crate::stress::trial::Candidate;
use cases::lines;
use fastrand::Rng;
use std::collections::{BTreeMap, HashSet};

/// A mistake is easy to see, and to shrink, on a board of up to this many cells.
const SMALL_CASE: usize = 200;

/// A small board may come with long lists, and hundreds of those would fill the memory.
const MOST_BYTES: usize = 100_000;

/// Most edits of a case with many promises break one.
const MOST_TRIES: usize = 20;

#[derive(Default)]
pub struct Archive {
    /// The small ones. The map is ordered, so that one seed gives one run.
    by_answer: BTreeMap<Vec<u8>, Vec<Case>>,
    largest: Option<Case>,
    /// The text of each edit so far.
    edits: HashSet<String>,
}

impl Archive {
    pub fn file(&mut self, candidate: &Candidate, answer: Option<&[u8]>) {
        let answer = answer.unwrap_or_default();
        let cases = candidate.cases.as_deref().unwrap_or_default();
        let mut answers = Vec::from_iter(lines(answer).filter(|line| !line.is_empty()));
        // Which lines answer which case is known only if each has one.
        if answers.len() != cases.len() {
            answers = vec![if cases.len() == 1 { answer } else { b"" }; cases.len()];
        }
        for (case, answer) in cases.iter().zip(answers) {
            if (1..=SMALL_CASE).contains(&case.tiles.len()) && candidate.input.len() <= MOST_BYTES {
                self.by_answer.entry(answer.into()).or_default().push(case.clone());
            }
            if self.largest.as_ref().is_none_or(|it| it.tiles.len() < case.tiles.len()) {
                self.largest = Some(case.clone());
            }
        }
    }

    /// A legal input that has not been made before: an edit of a small case, or of the largest.
    pub fn edit(&mut self, rng: &mut Rng, format: &Format, is_large: bool) -> Option<Vec<Case>> {
        for _ in 0..MOST_TRIES {
            let original = match rng.choice(self.by_answer.values()) {
                Some(cases) if !is_large => rng.choice(cases)?,
                _ => self.largest.as_ref()?,
            };
            let mut cases = vec![format.edited(rng, original)?];
            let is_changed = cases[0] != *original;
            format.recount(&mut cases);
            if is_changed && format.allows_input(&cases) && self.edits.insert(format.write(&cases))
            {
                return Some(cases);
            }
        }
        None
    }
}
