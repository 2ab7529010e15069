//! Where the walls go. Each shape is aimed at a kind of mistake.

use super::Phase;
use crate::format::{Dimensions, Point};
use fastrand::Rng;

/// Whether each cell of one floor is a wall, row by row.
pub fn walls(rng: &mut Rng, size: Dimensions, phase: Phase) -> Vec<bool> {
    // On some problems the answer is the same dull one unless the board is nearly all walls.
    // The last rounds are there to give a search work, which such a board does not.
    if phase < Phase::Fullest && rng.bool() {
        return scattered(rng, size, 0.95);
    }
    match rng.u8(0..10) {
        // Has the most shortest routes: depth-first search takes a long one, late marking takes all.
        0..3 => vec![false; size.cells()],
        3..5 => scattered(rng, size, 0.45),
        5..8 => detours(rng, size),
        _ => rooms(rng, size),
    }
}

fn scattered(rng: &mut Rng, size: Dimensions, most_chance: f64) -> Vec<bool> {
    let chance = rng.f64() * most_chance;
    (0..size.cells()).map(|_| rng.f64() < chance).collect()
}

/// For one corridor along the rows that doubles back at each end.
pub fn is_corridor_wall(at: Point, cols: usize) -> bool {
    at.row % 2 == 1 && at.col != if at.row % 4 == 1 { cols - 1 } else { 0 }
}

/// Forces routes away from the goal, for searches that only ever head towards it.
fn detours(rng: &mut Rng, size: Dimensions) -> Vec<bool> {
    let (is_turned, hole_chance) = (rng.bool(), if rng.bool() { 0.0 } else { 0.15 });
    let is_wall = |at: Point| match is_turned {
        true => is_corridor_wall(Point { row: at.col, col: at.row }, size.rows),
        false => is_corridor_wall(at, size.cols),
    };
    size.points().map(|at| is_wall(at) && rng.f64() >= hole_chance).collect()
}

/// Sealed parts, so that a route needs a link or an edge, or there is none.
fn rooms(rng: &mut Rng, size: Dimensions) -> Vec<bool> {
    let (row, col) = (rng.usize(..size.rows * 3 / 2 + 1), rng.usize(..size.cols * 3 / 2 + 1));
    size.points().map(|at| at.row == row || at.col == col).collect()
}
