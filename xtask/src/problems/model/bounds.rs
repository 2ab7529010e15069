//! The mistakes of holding a row against the number of columns, or a column against that of rows.

use super::mistakes::{SWAPPED, searched};
use super::{Maze, Mistake, Model, Move, Point, Prediction};
use crate::format::Dimensions;
use itertools::iproduct;

/// What a program holds a row and a column against.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bounds {
    #[default]
    Right,
    Swapped,
    RowsTwice,
    ColsTwice,
}

impl Bounds {
    pub const WRONG: [Bounds; 3] = [Bounds::Swapped, Bounds::RowsTwice, Bounds::ColsTwice];

    /// The rows and the columns that it takes the board to have.
    pub fn of(self, &Maze { rows, cols, .. }: &Maze) -> Dimensions {
        match self {
            Bounds::Right => Dimensions::flat(rows, cols),
            Bounds::Swapped => Dimensions::flat(cols, rows),
            Bounds::RowsTwice => Dimensions::flat(rows, rows),
            Bounds::ColsTwice => Dimensions::flat(cols, cols),
        }
    }

    /// The mistake of a program with these bounds, whose arrays are large enough to `predict` it.
    pub fn mistake(self, predict: impl Fn(&Maze) -> Prediction + 'static) -> Mistake {
        let explanation = match self {
            Bounds::RowsTwice => "a column is checked against the number of rows",
            Bounds::ColsTwice => "a row is checked against the number of columns",
            // These overhang any board but a square, so to allow a crash would rule out too little.
            Bounds::Right | Bounds::Swapped => return Mistake::new(SWAPPED, predict),
        };
        Mistake::new(explanation, move |real| {
            let Dimensions { rows, cols, .. } = self.of(real);
            match predict(real) {
                Prediction::Output(text) if rows > real.rows || cols > real.cols => {
                    Prediction::OutputOrCrash(text)
                }
                prediction => prediction,
            }
        })
    }
}

/// Every step is checked against the wrong bounds. One function for all pushes also checks a ride and the start.
pub fn in_walking(model: &'static dyn Model) -> impl Iterator<Item = Mistake> {
    let either = [false, true];
    iproduct!(Bounds::WRONG, either, either).map(move |(bounds, is_wall_outside, checks_all)| {
        bounds.mistake(move |real| {
            let (limit, mut array) = (bounds.of(real), real.padded(is_wall_outside));
            let is_within = |at: Point| at.row < limit.rows && at.col < limit.cols;
            if checks_all && !is_within(array.start) {
                array.goal = None;
            }
            let is_allowed = |step: &Move| {
                let is_only_a_ride = step.onto == step.from;
                (is_only_a_ride || is_within(step.onto)) && (!checks_all || is_within(step.to))
            };
            let mut unchecked = model.moves(&array, model.offsets());
            let moves = |from| unchecked(from).into_iter().filter(is_allowed).collect();
            searched(model, &array, Box::new(moves))
        })
    })
}
