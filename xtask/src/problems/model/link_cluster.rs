//! A cluster: a few slides or portals that touch, and then one long corridor.

use crate::format::make::is_corridor_wall;
use crate::format::{Dimensions, Point};
use fastrand::Rng;
use itertools::Itertools;

/// Some programs go round and round only in a cluster of one size, or of one shape.
const FEWEST_LINKS: usize = 2;
const MOST_LINKS: usize = 4;

/// At the top of the board. The corridor begins below them.
const OPEN_ROWS: usize = 2;

pub struct LinkCluster {
    pub start: Point,
    /// The two ends of each. No cell is used twice.
    pub links: Vec<(Point, Point)>,
}

impl LinkCluster {
    /// The ends fill the top left corner. The start is beside them, so the way out is always open.
    pub fn random(rng: &mut Rng) -> LinkCluster {
        let count = rng.usize(FEWEST_LINKS..=MOST_LINKS);
        let mut ends = Dimensions::flat(OPEN_ROWS, count).points().collect_vec();
        rng.shuffle(&mut ends);
        let start = Point { row: rng.usize(..OPEN_ROWS), col: count };
        LinkCluster { start, links: ends.into_iter().tuples().collect() }
    }

    /// The open rows, and then the corridor to the bottom right, as rows of tiles.
    pub fn ground(side: usize, floor: char, wall: char) -> Vec<Vec<char>> {
        let last = Dimensions::flat(side, side).last();
        let is_wall = |at: Point| {
            at.row >= OPEN_ROWS
                && at != last
                && is_corridor_wall(Point { row: at.row - 1, ..at }, side)
        };
        let tile = |at| if is_wall(at) { wall } else { floor };
        (0..side).map(|row| (0..side).map(|col| tile(Point { row, col })).collect()).collect()
    }
}
