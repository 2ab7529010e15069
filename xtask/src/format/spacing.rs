//! Where an input has blank lines, and how a format learns that from the samples.
//!
//! A program may rely on them, so the inputs that are made must have them too.

use super::{Format, Line, Repeat};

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

/// Takes on what all the inputs had, where the format is silent.
pub fn adopt(format: &mut Format, spacing: &Spacing) {
    if let Some(grid) = &mut format.grid {
        grid.is_spaced |= spacing.always_has(Gap::BetweenTiles);
    }
    // A blank line after every line is an accident of pasting.
    if !spacing.always_has(Gap::BetweenRows) {
        format.blanks.after_floors |= spacing.always_has(Gap::BetweenFloors);
        if format.blanks.before_lines.is_empty() && !format.blanks.between_boards {
            adopt_blank_lines(format, spacing);
        }
    }
}

fn adopt_blank_lines(format: &mut Format, spacing: &Spacing) {
    let inner = (1..format.lines.len()).filter(|&at| spacing.always_has(Gap::BeforeLine(at)));
    format.blanks.before_lines.extend(inner);
    if !format.has_many_boards() || spacing.tight.contains(&Gap::BetweenBoards) {
        return;
    }
    // At either end of a file, a blank line may be an accident. Beside a line of the input it is not.
    let between = spacing.always_has(Gap::BetweenBoards);
    let opens_with_count = matches!(format.repeat, Repeat::Counted(_));
    let ends_with_line = matches!(format.repeat, Repeat::UntilLine(_));
    if spacing.always_has(Gap::BeforeFirstBoard) && (between || opens_with_count) {
        format.blanks.before_lines.insert(0);
    } else if spacing.always_has(Gap::AfterLastBoard) && (between || ends_with_line) {
        // The blank line after a last floor is that one already.
        if !(format.blanks.after_floors && matches!(format.lines.last(), Some(Line::Grid))) {
            format.blanks.before_lines.insert(format.lines.len());
        }
    } else {
        format.blanks.between_boards = between;
    }
}
