//! A board's tiles and named points, with its rows and columns numbered.

use super::{MOST_LISTED, rows, width};
use crate::draw::Picture;
use colorous::Color;
use console::{Alignment, Style, measure_text_width, pad_str};
use itertools::Itertools;

pub fn board(picture: &Picture) -> String {
    let (size, origin, labels) = (picture.size, picture.origin, picture.labels());
    let [row_digits, col_digits] =
        [size.rows, size.cols].map(|count| (count - 1 + origin).to_string().len());
    let text = |at| match labels.get(&at) {
        Some(label) => format!("{}[{label}]", picture.kind(at).symbol),
        None => picture.kind(at).symbol.clone(),
    };
    let widest = |text: &dyn Fn(_) -> String| {
        size.points().map(|at| measure_text_width(&text(at))).max().unwrap_or(1)
    };
    let full = widest(&text).max(col_digits) + 1;
    // With no room for names and column numbers, the key still says where the points are.
    let is_full = row_digits + 1 + size.cols * (full + 1) <= width();
    let bare = widest(&|at| picture.kind(at).symbol.clone());
    let cell = |at| {
        let kind = picture.kind(at);
        let text = match is_full {
            true => format!(" {}", pad_str(&text(at), full, Alignment::Left, None)),
            false => {
                pad_str(&kind.symbol, bare + usize::from(bare > 1), Alignment::Right, None).into()
            }
        };
        let colours = Style::new()
            .color256(if kind.is_dark() { 250 } else { 16 })
            .on_color256(nearest_of_256(kind.colour));
        if labels.contains_key(&at) { colours.bold().underlined() } else { colours }
            .apply_to(text)
            .to_string()
    };
    let numbers = (0..size.cols).map(|col| format!(" {:<full$}", col + origin)).join("");
    let header = if is_full {
        format!("{:row_digits$} {}\n", "", numbers.trim_end())
    } else {
        String::new()
    };
    let body = rows(picture, |row| format!("{:>row_digits$} ", row + origin), cell);
    header + &String::from_iter(body.lines().flat_map(|line| [line.trim_end(), "\n"]))
}

pub fn key(picture: &Picture) -> String {
    let listed = picture
        .points
        .iter()
        .take(MOST_LISTED)
        .map(|(name, at)| format!("{name} {}", at.counted_from(picture.origin)));
    let more = picture
        .points
        .len()
        .checked_sub(MOST_LISTED + 1)
        .map(|more| format!("and {} more", more + 1));
    let entries = listed.chain(more).collect_vec();
    let lines = entries.chunks(6).map(|line| line.join("   ") + "\n").join("");
    if lines.is_empty() { lines } else { format!("(row, column): {lines}") }
}

/// In the terminal's cube of six levels of red, green and blue, or among its greys.
fn nearest_of_256(colour: Color) -> u8 {
    let [red, green, blue] = colour.as_array();
    if red.abs_diff(green).max(green.abs_diff(blue)) < 20 {
        return 232 + (green.saturating_sub(8) / 10).min(23);
    }
    let level = |value: u8| value.saturating_sub(35) / 40;
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}
