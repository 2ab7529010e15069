//! Guesses which of a layout's numbers are points: two side by side that are always on the board.

use super::interpretation::{Interpretation, Points};
use super::layouts::{Field, Side};
use crate::format::{Board, Dimensions, Point, Tile};
use itertools::{Itertools, iproduct};
use std::cmp::Reverse;

/// Two points and one more number, as in `k x1 y1 x2 y2`.
const TWO_POINTS_AND_A_NUMBER: usize = 5;

/// `boards` were read before any field was taken for a point.
pub fn likeliest(interpretation: &Interpretation, boards: &[Board]) -> Points {
    // Of two that are as good, the earlier is the commoner in statements.
    let ways = iproduct!([false, true], [1, 0], [true, false]);
    let choices = ways.map(|(is_col_first, origin, is_number_first)| {
        let points = Points { origin, is_col_first, ..Points::default() };
        points.found_in(interpretation, boards, is_number_first)
    });
    let best = choices.min_by_key(|points| {
        (points.fields.is_empty(), Reverse(points.side_by_side), Reverse(points.on_one_tile))
    });
    best.unwrap_or_default()
}

/// In `4 4 3` over a square grid, the second 4 is far likelier a side than the start of a point.
fn could_be_second_side(interpretation: &Interpretation, boards: &[Board], field: Field) -> bool {
    field > 0
        && interpretation.sides == [Side::Field(field - 1); 2]
        && boards.iter().all(|board| {
            interpretation.values(board, field) == interpretation.values(board, field - 1)
        })
}

impl Points {
    /// `is_number_first` says where the odd one is, in a line that may hold two points and a number.
    fn found_in(
        mut self,
        interpretation: &Interpretation,
        boards: &[Board],
        is_number_first: bool,
    ) -> Points {
        // A point cannot say which floor it is on.
        if interpretation.sides.len() != 2 {
            return self;
        }
        for (part, first) in interpretation.layout.placed_parts() {
            let mut free = (first..first + part.width())
                .filter(|&it| interpretation.uses(it) == 0)
                .collect_vec();
            free.retain(|&field| !could_be_second_side(interpretation, boards, field));
            if is_number_first && free.len() == TWO_POINTS_AND_A_NUMBER {
                free.remove(0);
            }
            // That of the latest point in this line.
            let mut last_field = None;
            for (field, next) in free.into_iter().tuple_windows() {
                let is_free_pair = next == field + 1 && last_field != Some(field);
                if is_free_pair && let Some(tiles) = self.tiles_under(interpretation, boards, field)
                {
                    self.fields.push(field);
                    self.on_one_tile += usize::from(tiles.iter().all_equal());
                    self.side_by_side += usize::from(last_field.is_some_and(|it| it + 1 == field));
                    last_field = Some(next);
                }
            }
        }
        self
    }

    /// Those under a point that begins at `field`. `None` if it would ever be off the board.
    fn tiles_under(
        &self,
        interpretation: &Interpretation,
        boards: &[Board],
        field: Field,
    ) -> Option<Vec<Tile>> {
        let (row_field, col_field) =
            if self.is_col_first { (field + 1, field) } else { (field, field + 1) };
        let within = |value: i64, side: usize| {
            let from_0 = usize::try_from(value).ok()?.checked_sub(self.origin)?;
            (from_0 < side).then_some(from_0)
        };
        let mut tiles = Vec::new();
        for board in boards {
            let size = board_of(interpretation, board);
            let (rows, cols) =
                (interpretation.values(board, row_field), interpretation.values(board, col_field));
            for (&row, &col) in rows.iter().zip(cols) {
                let at = Point { row: within(row, size.rows)?, col: within(col, size.cols)? };
                if !board.tiles.is_empty() {
                    tiles.push(board.tile(at));
                }
            }
        }
        Some(tiles)
    }
}

fn board_of(interpretation: &Interpretation, board: &Board) -> Dimensions {
    let [rows, cols] = [0, 1].map(|axis| match interpretation.sides[axis] {
        Side::Fixed(side) => side,
        Side::Field(field) => usize::try_from(interpretation.values(board, field)[0]).unwrap_or(0),
    });
    Dimensions::flat(rows, cols)
}
