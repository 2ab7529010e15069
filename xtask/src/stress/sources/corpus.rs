//! Keeps the boards that the reference has answered, to make new rounds by editing them.
//!
//! On many problems nearly every random board has the same dull answer. Choosing an answer first,
//! and then a board that has it, gives a rare answer as many rounds as a common one.

use crate::format::{Board, Format, check, make, write};
use crate::stress::candidate::Candidate;
use cases::lines;
use fastrand::Rng;
use std::collections::{BTreeMap, HashSet};

/// A mistake is easy to see, and to shrink, on a board of up to this many cells.
const SMALL_BOARD: usize = 200;

/// A small board may come with long lists, and hundreds of those would fill the memory.
const MOST_BYTES: usize = 100_000;

/// Most edits of a board with many promises break one.
const MOST_TRIES: usize = 20;

#[derive(Default)]
pub struct Corpus {
    /// The small ones. The map is ordered, so that one seed gives one run.
    by_answer: BTreeMap<Vec<u8>, Vec<Board>>,
    largest: Option<Board>,
    /// The text of each edit so far.
    edits: HashSet<String>,
}

impl Corpus {
    pub fn file(&mut self, candidate: &Candidate, answer: Option<&[u8]>) {
        let answer = answer.unwrap_or_default();
        let boards = candidate.boards.as_deref().unwrap_or_default();
        let mut answers = Vec::from_iter(lines(answer).filter(|line| !line.is_empty()));
        // Which lines answer which board is known only if each has one.
        if answers.len() != boards.len() {
            answers = vec![if boards.len() == 1 { answer } else { b"" }; boards.len()];
        }
        for (board, answer) in boards.iter().zip(answers) {
            if (1..=SMALL_BOARD).contains(&board.tiles.len()) && candidate.input.len() <= MOST_BYTES
            {
                self.by_answer.entry(answer.into()).or_default().push(board.clone());
            }
            if self.largest.as_ref().is_none_or(|it| it.tiles.len() < board.tiles.len()) {
                self.largest = Some(board.clone());
            }
        }
    }

    /// A legal input that has not been made before: an edit of a small board, or of the largest.
    pub fn edit(&mut self, rng: &mut Rng, format: &Format, is_large: bool) -> Option<Vec<Board>> {
        for _ in 0..MOST_TRIES {
            let original = match rng.choice(self.by_answer.values()) {
                Some(boards) if !is_large => rng.choice(boards)?,
                _ => self.largest.as_ref()?,
            };
            let mut boards = vec![make::edited(format, rng, original)?];
            let is_changed = boards[0] != *original;
            format.recount(&mut boards);
            if is_changed
                && check::allows_input(format, &boards)
                && self.edits.insert(write::input(format, &boards))
            {
                return Some(boards);
            }
        }
        None
    }
}
