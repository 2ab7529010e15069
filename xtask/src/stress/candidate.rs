//! An input to try.

use crate::format::{Board, Format, cells_in, write};

#[derive(Clone)]
pub struct Candidate {
    pub input: Vec<u8>,
    /// `None` if there is no format to read it by.
    pub boards: Option<Vec<Board>>,
    /// If it is known already.
    pub answer: Option<Vec<u8>>,
    pub made_by: MadeBy,
}

/// The earlier in this list, the surer it is that the statement allows the input.
#[derive(Clone, Copy, PartialEq)]
pub enum MadeBy {
    /// It came with its answer.
    Judge,
    /// With a generator.
    User,
    /// A saved input with no answer counts as this, since an earlier run may have saved it.
    Tool,
}

impl Candidate {
    /// One that the tool made.
    pub fn of(format: &Format, boards: Vec<Board>) -> Candidate {
        let input = write::input(format, &boards).into();
        Candidate { input, boards: Some(boards), answer: None, made_by: MadeBy::Tool }
    }

    /// The cells count too, since a board with no grid takes the same few bytes whatever its size.
    pub fn size(&self) -> usize {
        self.input.len().saturating_add(self.boards.as_deref().map_or(0, cells_in))
    }
}
