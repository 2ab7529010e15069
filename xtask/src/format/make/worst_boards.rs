//! Each worst shape, in each of the tiles that a format has for it.

use super::MOST_CELLS;
use super::free_tiles::{FEW_KINDS, free_tiles};
use super::shapes::{EMPTY, SHAPES, Shape};
use crate::format::{Board, Format, PLAIN, Ranges, Tile};
use itertools::{Itertools, chain, iproduct};

/// More kinds than the letters and digits are a range of numbers, of which only the ends matter.
const MOST_KINDS_THAT_FILL: usize = 64;

/// A shape, and how its walls are drawn on the format's floor.
#[derive(Clone, Copy)]
pub struct WorstBoard {
    pub shape: Shape,
    wall: Tile,
    /// Whether the two trade places, since either may be the one that a search crosses.
    is_inverted: bool,
}

impl WorstBoard {
    pub const EMPTY: WorstBoard = WorstBoard { shape: EMPTY, wall: PLAIN, is_inverted: false };

    /// All but the empty one.
    pub fn all(format: &Format) -> Vec<WorstBoard> {
        let (Some(grid), ranges) = (&format.grid, Ranges::of(format)) else { return Vec::new() };
        let most_cells = ranges.product(&format.cells()).most.min(MOST_CELLS as i128);
        let free = free_tiles(format, &ranges.of_counts(), most_cells as usize);
        // A wide range can be its own wall: its greatest value against its least.
        let wide_floor = free.iter().next().filter(|&floor| grid.range_of(floor).is_some());
        let kinds = chain(free.iter().skip(1), wide_floor).collect_vec();
        let mut likeliest = kinds.clone();
        likeliest.retain(|kind| Some(*kind) == format.wall() || Some(kind) == kinds.last());

        let fillers = if kinds.len() <= MOST_KINDS_THAT_FILL { &kinds } else { &likeliest };
        let walls = if kinds.len() <= FEW_KINDS { &kinds } else { &likeliest };
        // The empty shape, inverted, is one tile everywhere.
        let filled =
            fillers.iter().map(|&wall| WorstBoard { shape: EMPTY, wall, is_inverted: true });
        let mut all = filled.collect_vec();
        for (&wall, shape) in iproduct!(walls, SHAPES) {
            all.extend([true, false].map(|is_inverted| WorstBoard { shape, wall, is_inverted }));
        }
        all
    }

    /// On a grid that is all `floor` so far.
    pub fn lay(self, format: &Format, floor: Tile, board: &mut Board) {
        // Each value is later brought within its tile's range.
        if format.grid.as_ref().is_some_and(|grid| !grid.wide_ranges.is_empty()) {
            let value = if self.wall == floor { i64::MIN } else { i64::MAX };
            board.values = vec![value; board.tiles.len()];
        }
        let inside = format.inside_border(board.size);
        for at in inside.points() {
            if (self.shape.is_wall)(at, inside) != self.is_inverted {
                let index = board.size.index(board.size.point_of_inner(inside, at));
                board.tiles[index] = self.wall;
                if let Some(value) = board.values.get_mut(index) {
                    *value = i64::MAX;
                }
            }
        }
    }
}
