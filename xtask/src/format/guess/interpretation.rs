//! An interpretation is a layout that fits every sample, with what each of its numbers is for.

use super::layouts::{Field, Layout, Part, Side};
use crate::format::{Blanks, Board, Repeat};
use itertools::Itertools;

pub struct Interpretation {
    pub layout: Layout,
    /// In the notation, as in `".#"`. Empty if there is no grid.
    pub tiles: String,
    /// The grid's, or those of a `board`.
    pub sides: Vec<Side>,
    pub(in crate::format) blanks: Blanks,
    pub points: Points,
    /// How many lists of one line have the same length in every board, as a plain line does.
    idle_lists: usize,
}

/// The points of a layout, and how they are written.
#[derive(Default)]
pub struct Points {
    /// The first field of each.
    pub fields: Vec<Field>,
    /// What the top row and the left column are called.
    pub origin: usize,
    pub is_col_first: bool,
    /// How many of them stand on the same tile in every board, as a true point usually does.
    pub on_one_tile: usize,
    /// How many of them directly follow another, as in `r1 c1 r2 c2`.
    pub side_by_side: usize,
}

/// How unlikely an interpretation is. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Unlikeliness {
    /// For numbers that explain nothing, or two things at once.
    accidents: usize,
    lacks_grid: bool,
    lines: usize,
    sides: usize,
    /// Sides come in their own order or its reverse.
    are_sides_shuffled: bool,
    side_fields: Vec<Field>,
    /// A list whose length is in the first line usually comes after all the plain lines.
    lines_after_list: usize,
}

impl Interpretation {
    /// With no points yet.
    pub fn new(layout: Layout, tiles: String) -> Interpretation {
        let sides = layout.grid().map_or(Vec::new(), |(sides, _)| sides.to_vec());
        let points = Points::default();
        Interpretation { layout, tiles, sides, blanks: Blanks::default(), points, idle_lists: 0 }
    }

    /// In a board that was read before any field was taken for a point.
    pub fn values<'a>(&self, board: &'a Board, field: Field) -> &'a [i64] {
        // The count of boards is the format's first number, and is no field.
        let is_counted = matches!(self.layout.repeat, Repeat::Counted(_));
        &board.numbers[field + usize::from(is_counted)]
    }

    /// How many of the board and the lists the field gives a size to.
    pub fn uses(&self, field: Field) -> usize {
        let lists = self.layout.lengths().filter(|&length| length == field).count();
        lists + usize::from(self.sides.contains(&Side::Field(field)))
    }

    pub fn count_idle_lists(&mut self, boards: &[Board]) {
        for part in &self.layout.parts {
            if let Part::List { length, is_one_line: true, .. } = *part
                && boards.iter().map(|board| self.values(board, length)).all_equal()
            {
                self.idle_lists += 1;
            }
        }
    }

    pub fn unlikeliness(&self) -> Unlikeliness {
        let mut accidents = 2 * self.idle_lists;
        for field in 0..self.layout.width() {
            accidents += match self.uses(field) {
                0 => 1,
                uses => 2 * (uses - 1),
            };
        }
        // A point explains its two numbers.
        accidents -= 2 * self.points.fields.len();
        let mut side_fields = Vec::new();
        for side in &self.sides {
            side_fields.push(if let Side::Field(field) = *side { field } else { 0 });
        }
        let has_fixed_size = matches!(self.sides.first(), Some(Side::Fixed(_)));
        let parts = &self.layout.parts;
        let is_announced =
            |part: &Part| matches!(*part, Part::List { length, .. } if length < parts[0].width());
        let after_list = parts.iter().skip_while(|part| !is_announced(part));
        Unlikeliness {
            lines_after_list: after_list.filter(|part| matches!(part, Part::Integers(_))).count(),
            accidents: accidents + usize::from(has_fixed_size),
            lacks_grid: self.layout.grid().is_none(),
            lines: self.layout.parts.len(),
            sides: self.sides.len(),
            are_sides_shuffled: !side_fields.is_sorted() && !side_fields.iter().rev().is_sorted(),
            side_fields,
        }
    }
}
