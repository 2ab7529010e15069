//! Where an input has blank lines, and how a format learns that from the samples.
//!
//! A program may rely on them, so the inputs that are made must have them too.

use super::{Board, Format, Line, Repeat};
use anyhow::Result;
use std::collections::BTreeSet;

/// The blank lines that a format writes.
#[derive(Clone, Default)]
pub struct Blanks {
    /// Places among the lines of one board. One past the last is after the board.
    pub before_lines: BTreeSet<usize>,
    pub between_boards: bool,
    pub after_floors: bool,
}

/// A place in a layout where there could be a blank line, or in a row, a blank.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    BeforeCount,
    BeforeFirstBoard,
    BetweenBoards,
    AfterLastBoard,
    BeforeLine(usize),
    BetweenFloors,
    /// Between two rows of a grid, or two lines of a list.
    BetweenRows,
    BetweenTiles,
}

/// The gaps that some inputs were seen to have filled, and those seen empty.
#[derive(Default)]
pub struct Spacing {
    blank: Vec<Gap>,
    tight: Vec<Gap>,
}

impl Spacing {
    pub fn note(&mut self, gap: Gap, is_blank: bool) {
        let seen = if is_blank { &mut self.blank } else { &mut self.tight };
        if !seen.contains(&gap) {
            seen.push(gap);
        }
    }

    fn always_has(&self, gap: Gap) -> bool {
        self.blank.contains(&gap) && !self.tight.contains(&gap)
    }
}

impl Format {
    /// Takes on the spacing that all of `samples` have, where the format is silent.
    ///
    /// Returns each one's boards. Those that do not fit the layout are for the caller to report.
    pub fn follow(&mut self, samples: &[impl AsRef<str>]) -> Vec<Result<Vec<Board>>> {
        let mut spacing = Spacing::default();
        let inputs = samples.iter().map(|it| self.read_noting(it.as_ref(), &mut spacing)).collect();
        if let Some(grid) = &mut self.grid {
            grid.is_spaced |= spacing.always_has(Gap::BetweenTiles);
        }
        // A blank line after every line is an accident of pasting.
        if !spacing.always_has(Gap::BetweenRows) {
            self.blanks.after_floors |= spacing.always_has(Gap::BetweenFloors);
            if self.blanks.before_lines.is_empty() && !self.blanks.between_boards {
                self.follow_blank_lines(&spacing);
            }
        }
        inputs
    }

    fn follow_blank_lines(&mut self, spacing: &Spacing) {
        let inner = (1..self.lines.len()).filter(|&at| spacing.always_has(Gap::BeforeLine(at)));
        self.blanks.before_lines.extend(inner);
        if !self.has_many_boards() || spacing.tight.contains(&Gap::BetweenBoards) {
            return;
        }
        // At either end of a file, a blank line may be an accident. Beside a line of the input it is not.
        let between = spacing.always_has(Gap::BetweenBoards);
        let opens_with_count = matches!(self.repeat, Repeat::Counted(_));
        let ends_with_line = matches!(self.repeat, Repeat::UntilLine(_));
        if spacing.always_has(Gap::BeforeFirstBoard) && (between || opens_with_count) {
            self.blanks.before_lines.insert(0);
        } else if spacing.always_has(Gap::AfterLastBoard) && (between || ends_with_line) {
            // The blank line after a last floor is that one already.
            if !(self.blanks.after_floors && matches!(self.lines.last(), Some(Line::Grid))) {
                self.blanks.before_lines.insert(self.lines.len());
            }
        } else {
            self.blanks.between_boards = between;
        }
    }
}
