//! Guesses which tiles a grid may hold, and writes sets of tiles in the notation.

use crate::format::{Case, Format};
use itertools::Itertools;
use std::cmp::Reverse;

/// With more kinds of number, the grid is taken to allow all that lie between.
const MOST_LISTED: usize = 12;
const WIDEST_RANGE: u64 = 1000;

/// Everything in the samples that could be a tile, in the notation.
pub struct Candidates {
    pub characters: String,
    pub integers: String,
}

impl Candidates {
    pub fn of(samples: &[String]) -> Candidates {
        // A set would hash each of a large sample's million characters.
        let mut is_seen = vec![false; char::MAX as usize + 1];
        for character in samples.iter().flat_map(|sample| sample.chars()) {
            is_seen[character as usize] = true;
        }
        let characters = (char::MIN..=char::MAX).filter(|&it| is_seen[it as usize]);
        let characters =
            characters.filter(|&it| !it.is_whitespace() && !it.is_control() && it != '"');
        let words = samples.iter().flat_map(|sample| sample.split_whitespace());
        let integers = words.dedup().unique().filter(|word| word.parse::<i64>().is_ok());
        Candidates {
            characters: written(characters.map(String::from).collect(), false),
            integers: written(integers.map(String::from).collect(), true),
        }
    }
}

/// The tiles that the grids of `cases` hold: the likely floor first, and then the most common.
pub fn seen_in(format: &Format, cases: &[Case]) -> String {
    let Some(grid) = &format.grid else { return String::new() };
    let mut counts = vec![0_usize; grid.tiles.len()];
    for &tile in cases.iter().flat_map(|case| &case.tiles) {
        counts[usize::from(tile)] += 1;
    }
    let mut seen = grid.tiles.iter().zip(counts).filter(|&(_, count)| count > 0).collect_vec();
    seen.sort_by_key(|&(tile, count)| (tile != ".", tile != "0", tile == "#", Reverse(count)));
    let tiles = seen.into_iter().map(|(tile, _)| tile.clone()).collect_vec();

    let values = tiles.iter().filter_map(|tile| tile.parse::<i64>().ok());
    if let Some((least, most)) = values.minmax().into_option()
        && grid.is_numeric
        && tiles.len() > MOST_LISTED
        && most.abs_diff(least) <= WIDEST_RANGE
    {
        return format!("{{{least}-{most}}}");
    }
    written(tiles, grid.is_numeric)
}

/// As in `".#"` or `{0 1}`. The first of `tiles` stays first.
pub fn written(mut tiles: Vec<String>, is_numeric: bool) -> String {
    if is_numeric {
        return format!("{{{}}}", tiles.join(" "));
    }
    // Between two others, a dash could be read as a range, so it goes last.
    if let Some(at @ 1..) = tiles.iter().position(|tile| tile == "-") {
        tiles[at..].rotate_left(1);
    }
    format!("\"{}\"", tiles.concat())
}
