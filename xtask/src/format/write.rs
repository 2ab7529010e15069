//! Writes boards as the text of an input, by the format's layout.

use super::{Board, Dimensions, Format, GridLayout, Item, Line, Point, Repeat};
use itertools::Itertools;
use std::fmt::Write;

pub fn input(format: &Format, boards: &[Board]) -> String {
    let mut text = String::new();
    if let Repeat::Counted(_) = format.repeat {
        _ = writeln!(text, "{}", boards.len());
    }
    for (number, board) in boards.iter().enumerate() {
        if number > 0 && format.blanks.between_boards {
            end_with_blank_line(&mut text);
        }
        for at in 0..=format.lines.len() {
            if format.blanks.before_lines.contains(&at) {
                end_with_blank_line(&mut text);
            }
            if let Some(line) = format.lines.get(at) {
                write_line(format, line, board, &mut text);
            }
        }
    }
    if let Repeat::UntilLine(end) = &format.repeat {
        _ = writeln!(text, "{end}");
    }
    text
}

pub(super) fn looks_like_the_end(format: &Format, board: &Board) -> bool {
    let (Repeat::UntilLine(end), Some(first)) = (&format.repeat, format.lines.first()) else {
        return false;
    };
    let mut text = String::new();
    write_line(format, first, board, &mut text);
    text.lines().next() == Some(end)
}

fn write_line(format: &Format, line: &Line, board: &Board, text: &mut String) {
    let entry = |items: &[Item], entry: usize| {
        let mut words = items.iter().map(|item| match *item {
            Item::Number(id) => board.numbers[id][entry].to_string(),
            Item::Point { id, is_col_first } => {
                let Point { row, col } = board.points[id][entry];
                let (first, second) = if is_col_first { (col, row) } else { (row, col) };
                format!("{} {}", first + format.origin(), second + format.origin())
            }
        });
        words.join(" ")
    };
    match line {
        Line::Items(items) => *text += &(entry(items, 0) + "\n"),
        Line::List { count, items, is_one_line } => {
            let mut entries = (0..board.amount(*count)).map(|index| entry(items, index));
            match is_one_line {
                true => *text += &(entries.join(" ") + "\n"),
                false => entries.for_each(|entry| *text += &(entry + "\n")),
            }
        }
        Line::Grid => format.grid.iter().for_each(|grid| write_grid(format, grid, board, text)),
    }
}

fn write_grid(format: &Format, grid: &GridLayout, board: &Board, text: &mut String) {
    let Dimensions { rows, cols, .. } = board.size;
    for (row, tiles) in board.tiles.chunks(cols).enumerate() {
        for (col, &tile) in tiles.iter().enumerate() {
            if grid.is_spaced && col > 0 {
                text.push(' ');
            }
            if !board.values.is_empty() && grid.range_of(tile).is_some() {
                _ = write!(text, "{}", board.values[row * cols + col]);
            } else {
                text.push_str(&grid.tiles[usize::from(tile)]);
            }
        }
        text.push('\n');
        if format.blanks.after_floors && (row + 1).is_multiple_of(rows) {
            end_with_blank_line(text);
        }
    }
}

/// Two reasons for a blank line in one place give only one.
fn end_with_blank_line(text: &mut String) {
    if !text.ends_with("\n\n") {
        text.push('\n');
    }
}
