//! Guesses what each of a grid's tiles is for, from how often it occurs in each board.

use crate::format::{Board, Format, GridLayout, PLAIN, Tile};
use itertools::Itertools;

/// With more kinds, no one of them is promised.
const MOST_KINDS: usize = 64;

/// With more kinds of number, those are heights or costs, and how often one occurs is an accident.
const MOST_NUMBERED_KINDS: usize = 5;

/// Few statements have more marks. Where more tiles occur once, only the usual marks are believed.
const MOST_MARKS: usize = 3;
const USUAL_MARKS: [&str; 9] = ["S", "G", "T", "E", "s", "g", "@", "*", "="];

#[derive(Default)]
pub struct Roles {
    pub once: Vec<Tile>,
    pub paired: Vec<Tile>,
    /// Of the rest, the one that is likeliest to block a way.
    pub wall: Option<Tile>,
}

impl Roles {
    pub fn of(format: &Format, grid: &GridLayout, boards: &[Board]) -> Roles {
        let mut roles = Roles::default();
        if grid.tiles.len() > MOST_KINDS || !grid.wide_ranges.is_empty() {
            return roles;
        }
        let is_number = |symbol: &String| symbol.parse::<i64>().is_ok();
        let has_heights =
            grid.tiles.iter().filter(|it| is_number(it)).count() > MOST_NUMBERED_KINDS;
        let counts_by_board = boards.iter().map(|board| format.tile_counts(board)).collect_vec();
        for (symbol, tile) in grid.tiles.iter().zip(PLAIN..) {
            if has_heights && is_number(symbol) {
                continue;
            }
            let counts = counts_by_board
                .iter()
                .map(|tile_counts| tile_counts[usize::from(tile)])
                .collect_vec();
            // In a grid of numbers, or of only two kinds, a tile that occurs twice is an accident.
            let is_letter =
                symbol.starts_with(char::is_alphabetic) || is_number(symbol) && !grid.is_spaced;
            let may_be_paired = tile != PLAIN && grid.tiles.len() > 2 && is_letter;
            if tile != PLAIN && counts.iter().all(|&count| count == 1) {
                roles.once.push(tile);
            } else if may_be_paired && counts.iter().all(|count| matches!(count, 0 | 2)) {
                roles.paired.push(tile);
            } else if tile != PLAIN && (roles.wall.is_none() || symbol == "#") {
                roles.wall = Some(tile);
            }
        }
        if roles.once.len() > MOST_MARKS {
            roles
                .once
                .retain(|&tile| USUAL_MARKS.contains(&grid.tiles[usize::from(tile)].as_str()));
        }
        if roles.once.len() > MOST_MARKS {
            roles.once.clear();
        }
        roles
    }
}
