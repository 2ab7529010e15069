//! Where a maze's row ends.

use super::next_word;
use crate::grid::Size;
use crate::judge::{fail, last_place, quoted};
use proconio::source::Source;
use std::io::BufRead;

/// Adds the rest of a row that has one word a cell to `tiles`, which holds its first.
pub fn finish_spaced_row<R: BufRead>(
    mut tiles: String,
    source: &mut impl Source<R>,
    size: Size,
    row: usize,
) -> String {
    let begins_line = last_place().begins_line;
    // A maze may be typed all on one line.
    let may_share_line = !begins_line || (row == 0 && size.rows() > 1);
    // Otherwise the whole line is read, so that a spare cell is noticed.
    let most_cells = if may_share_line { size.cols() } else { usize::MAX };
    while tiles.len() < most_cells && has_more_on_line(source) {
        match next_word(source, "a cell") {
            word if word.len() == 1 => tiles += word,
            word => fail(format!("a cell must be one tile, found {}", quoted(word))),
        }
    }
    // A short second row on the first one's line is really the first one's excess.
    if row == 1 && !begins_line && tiles.len() < size.cols() {
        wrong_length(size.cols() + tiles.len(), size);
    }
    tiles
}

/// Waits for more input only if the line's end has not arrived.
fn has_more_on_line<R: BufRead>(source: &mut impl Source<R>) -> bool {
    if last_place().ends_line || source.is_empty() {
        return false;
    }
    // The wait may have brought it.
    !last_place().ends_line
}

pub fn check_length(tiles: &str, size: Size) {
    // A tile of several bytes gets its own error.
    if tiles.len() != size.cols() && tiles.chars().count() != size.cols() {
        wrong_length(tiles.chars().count(), size);
    }
}

fn wrong_length(found: usize, size: Size) -> ! {
    fail(format!("a row must have {} cells, found {found}", size.cols()))
}
