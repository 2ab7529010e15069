//! Guesses which tiles a grid may hold, and writes sets of tiles in the notation.

use crate::format::{Board, Format, Tile, written_tiles};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// With more kinds of number, the grid is taken to allow all that lie between.
const MOST_LISTED: usize = 12;

/// With more distinct integers in the samples, a layout is tried with one range for them all.
const MOST_TRIED: usize = 200;

/// Everything in the samples that could be a tile, in the notation.
pub struct PossibleTiles {
    /// For a grid with no blanks in a row, and for one with blanks.
    pub characters: String,
    pub words: String,
}

impl PossibleTiles {
    pub fn of(samples: &[String]) -> PossibleTiles {
        let characters =
            BTreeSet::from_iter(samples.iter().flat_map(|it| it.chars()).dedup().unique());
        let characters = characters.into_iter();
        let characters =
            characters.filter(|&it| !it.is_whitespace() && !it.is_control() && it != '"');
        let words = samples.iter().flat_map(|sample| sample.split_whitespace());
        let (mut integers, mut letters) = (BTreeSet::new(), BTreeSet::new());
        for word in words.dedup() {
            match word.parse::<i64>() {
                Ok(integer) => _ = integers.insert(integer),
                Err(_) if word.chars().count() == 1 && !",，、{}".contains(word) => {
                    _ = letters.insert(word)
                }
                Err(_) => {}
            }
        }
        let mut words = match (integers.first(), integers.last()) {
            (Some(least), Some(most)) if integers.len() > MOST_TRIED => {
                vec![format!("{least}-{most}")]
            }
            _ => integers.iter().map(i64::to_string).collect(),
        };
        words.extend(letters.into_iter().map(String::from));
        PossibleTiles {
            characters: written_tiles(characters.map(String::from).collect(), false),
            words: written_tiles(words, true),
        }
    }
}

/// The one tile that the start and the goal stand on in every board, which is then the floor.
pub fn under_the_ends(format: &Format, boards: &[Board]) -> Option<Tile> {
    let grid = format.grid.as_ref()?;
    let single = format.points.iter().positions(|name| !name.is_listed()).collect_vec();
    let mut under = Vec::new();
    for board in boards {
        under.extend(single.iter().map(|&id| board.tile(board.points[id][0])));
    }
    // With no points and no marks, the ends are the corners, unless those are part of a border.
    if format.points.is_empty() && !grid.tiles.iter().any(|tile| tile == ".") {
        let counts_by_board = boards.iter().map(|board| format.tile_counts(board)).collect_vec();
        let has_mark =
            (0..grid.tiles.len()).any(|tile| counts_by_board.iter().all(|it| it[tile] == 1));
        let has_border =
            boards.iter().all(|board| board.size.edge().map(|at| board.tile(at)).all_equal());
        if !has_mark && !has_border {
            under.extend(
                boards.iter().flat_map(|board| [board.tiles[0], board.tile(board.size.last())]),
            );
        }
    }
    under.into_iter().all_equal_value().ok().filter(|&tile| grid.tiles[usize::from(tile)] != "#")
}

/// The tiles that the grids of `boards` hold: the `floor` or a likely one first, then the most common.
pub fn seen_in(format: &Format, boards: &[Board], floor: Option<Tile>) -> String {
    let Some(grid) = &format.grid else { return String::new() };
    let mut counts = vec![0_usize; grid.tiles.len()];
    for &tile in boards.iter().flat_map(|board| &board.tiles) {
        counts[usize::from(tile)] += 1;
    }
    let mut seen = grid.tiles.iter().zip(counts).filter(|&(_, count)| count > 0).collect_vec();
    let floor = floor.map(|tile| &grid.tiles[usize::from(tile)]);
    seen.sort_by_key(|&(tile, count)| {
        (Some(tile) != floor, tile != ".", tile != "0", tile == "#", Reverse(count))
    });
    let tiles = seen.into_iter().map(|(tile, _)| tile.clone()).collect_vec();
    if !grid.is_spaced {
        return written_tiles(tiles, false);
    }

    let mut integers: BTreeSet<i64> = tiles.iter().filter_map(|tile| tile.parse().ok()).collect();
    for board in boards {
        let cells = board.values.iter().zip(&board.tiles);
        integers.extend(cells.filter(|&(_, &tile)| grid.range_of(tile).is_some()).map(|it| it.0));
    }
    let is_letter = |tile: &String| !tile.contains(|c: char| c.is_ascii_digit());
    let mut listed = match (integers.first(), integers.last()) {
        (Some(least), Some(most)) if integers.len() > MOST_LISTED => {
            vec![format!("{least}-{most}")]
        }
        _ if grid.wide_ranges.is_empty() => return written_tiles(tiles, true),
        _ => integers.iter().map(i64::to_string).collect(),
    };
    listed.extend(tiles.into_iter().filter(is_letter));
    written_tiles(listed, true)
}
