//! Writes a guessed layout in the notation.

use super::interpretation::Interpretation;
use super::layouts::{Field, Part, Side};
use crate::format::Repeat;
use itertools::Itertools;

/// The layout, `where`, and the promises without which an input could not be read.
pub fn text(guess: &Interpretation) -> String {
    let names = field_names(guess);
    let named = |first: Field, width: usize| names[first..][..width].iter().flatten().join(" ");
    let side = |side: &Side| match *side {
        Side::Fixed(side) => side.to_string(),
        Side::Field(field) => named(field, 1),
    };
    let sides = guess.sides.iter().map(side).join(" ");

    let mut text = match &guess.layout.repeat {
        Repeat::Once => String::new(),
        Repeat::Counted(_) => "T cases:\n".into(),
        Repeat::UntilLine(end) => format!("cases until {end}:\n"),
        Repeat::UntilEnd => "cases until the end:\n".into(),
    };
    let blank_line =
        |at: usize| if guess.blanks.before_lines.contains(&at) { "blank line\n" } else { "" };
    for (at, (part, first)) in guess.layout.placed_parts().into_iter().enumerate() {
        text += blank_line(at);
        text += &match *part {
            Part::Integers(width) => format!("{}\n", named(first, width)),
            Part::List { length, width, is_one_line } => {
                let keyword = if is_one_line { "times" } else { "lines" };
                format!("{} {keyword}: {}\n", named(length, 1), named(first, width))
            }
            Part::Grid { .. } => {
                let blank = if guess.blanks.after_floors { " then blank" } else { "" };
                format!("grid {sides} {}{blank}\n", guess.tiles)
            }
        };
    }
    text += blank_line(guess.layout.parts.len());
    if guess.blanks.between_boards {
        text += "blank line between cases\n";
    }
    text += "where\n";
    if guess.layout.grid().is_none() && !guess.sides.is_empty() {
        text += &format!("board {sides}\n");
    }
    if !guess.points.fields.is_empty() {
        text += &format!("points from {}\n", guess.points.origin);
    }
    text
}

/// One for each field, but for the second of a point.
fn field_names(guess: &Interpretation) -> Vec<Option<String>> {
    let (mut lengths, mut points) = (names_from("KMQ"), names_from("stuvw"));
    let mut others = names_from("abcdefghij");
    let order = if guess.points.is_col_first { "col row" } else { "row col" };
    let mut names = Vec::new();
    for field in 0..guess.layout.width() {
        let axes = guess.sides.iter().rev().positions(|side| *side == Side::Field(field));
        names.push(match axes.collect_vec()[..] {
            [axis] => Some(["W", "H", "L"][axis].into()),
            [_, ..] => Some("N".into()),
            [] if guess.uses(field) > 0 => lengths.next(),
            [] if guess.points.fields.contains(&field) => {
                points.next().map(|name| format!("{name}({order})"))
            }
            [] if field > 0 && guess.points.fields.contains(&(field - 1)) => None,
            [] => others.next(),
        });
    }
    names
}

/// Each of `letters`, and then the first with 2, 3 and so on.
fn names_from(letters: &str) -> impl Iterator<Item = String> {
    let numbered = (2..).map(|number| format!("{}{number}", &letters[..1]));
    letters.chars().map(String::from).chain(numbered)
}
