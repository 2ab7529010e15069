//! Builds the board for a knot: a few slides or portals that touch, and then one long corridor.

use crate::format::make::shapes::is_corridor_wall;
use crate::format::{Dimensions, Point};

/// Two open rows to hold the knot, and then one long corridor to the bottom right, as rows of tiles.
pub fn knot_ground(side: usize, floor: char, wall: char) -> Vec<Vec<char>> {
    let last = Dimensions::flat(side, side).last();
    let is_wall = |at: Point| {
        at.row > 0 && at != last && is_corridor_wall(Point { row: at.row - 1, ..at }, side)
    };
    let row =
        |row| (0..side).map(|col| if is_wall(Point { row, col }) { wall } else { floor }).collect();
    (0..side).map(row).collect()
}
