//! Where a maze's row ends.

use super::{next_word, MAX_SIDE};
use crate::grid::Size;
use crate::judge::{fail, last_place, quoted};
use proconio::source::Source;
use std::fmt::Display;
use std::io::BufRead;

/// Reads the rest of a row that is written with blanks, as in `0 1 0`.
///
/// `tiles` is its first cell, which is already read, and `row` counts from 0.
pub fn finish_spaced_row<R: BufRead>(
    mut tiles: String,
    source: &mut impl Source<R>,
    size: Size,
    row: usize,
) -> String {
    let begins_line = last_place().begins_line;
    // A maze may be typed all on one line. Then a row ends after its last cell, not at a line end.
    let may_share_line = !begins_line || (row == 0 && size.rows() > 1);
    // A row on a line of its own is read to the line's end, so that a cell too many is noticed.
    let most_cells = if may_share_line { size.cols() } else { size.cols() + MAX_SIDE };
    while tiles.len() < most_cells && has_more_on_line(source) {
        match next_word(source, "a cell") {
            word if word.len() == 1 => tiles += word,
            word => fail(format!("a cell must be one tile, found {}", quoted(word))),
        }
    }
    // Counting a line with no end would take all the time and memory there is.
    if !may_share_line && has_more_on_line(source) {
        wrong_length(format_args!("over {most_cells}"), size);
    }
    // If the "second row" is a few cells left on the first one's line, the first was too long.
    if row == 1 && !begins_line && tiles.len() < size.cols() {
        wrong_length(size.cols() + tiles.len(), size);
    }
    tiles
}

/// Whether another word follows on this line. At a terminal, it never waits for the next line.
fn has_more_on_line<R: BufRead>(source: &mut impl Source<R>) -> bool {
    if last_place().ends_line || source.is_empty() {
        return false;
    }
    // `is_empty` may have read on, and found a line end before the next word.
    !last_place().ends_line
}

#[inline]
pub fn check_length(tiles: &str, size: Size) {
    // Characters are counted too, so that a tile such as `＃` is reported as an unknown tile.
    if tiles.len() != size.cols() && tiles.chars().count() != size.cols() {
        wrong_length(tiles.chars().count(), size);
    }
}

fn wrong_length(found: impl Display, size: Size) -> ! {
    fail(format!("a row must have {} cells, found {found}", size.cols()))
}
