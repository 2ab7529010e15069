//! Writes cases as the text of an input, by the format's layout.

use super::{Case, Dimensions, Format, GridLayout, Item, Line, Point, Repeat};
use itertools::Itertools;
use std::fmt::Write;

impl Format {
    pub fn write(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        if let Repeat::Counted(_) = self.repeat {
            _ = writeln!(text, "{}", cases.len());
        }
        for (number, case) in cases.iter().enumerate() {
            if number > 0 && self.blanks.between_cases {
                end_with_blank_line(&mut text);
            }
            for at in 0..=self.lines.len() {
                if self.blanks.before_lines.contains(&at) {
                    end_with_blank_line(&mut text);
                }
                if let Some(line) = self.lines.get(at) {
                    self.write_line(line, case, &mut text);
                }
            }
        }
        if let Repeat::UntilLine(end) = &self.repeat {
            _ = writeln!(text, "{end}");
        }
        text
    }

    pub(super) fn looks_like_the_end(&self, case: &Case) -> bool {
        let (Repeat::UntilLine(end), Some(first)) = (&self.repeat, self.lines.first()) else {
            return false;
        };
        let mut text = String::new();
        self.write_line(first, case, &mut text);
        text.lines().next() == Some(end)
    }

    fn write_line(&self, line: &Line, case: &Case, text: &mut String) {
        let entry = |items: &[Item], entry: usize| {
            let mut words = items.iter().map(|item| match *item {
                Item::Number(id) => case.numbers[id][entry].to_string(),
                Item::Point { id, is_col_first } => {
                    let Point { row, col } = case.points[id][entry];
                    let (first, second) = if is_col_first { (col, row) } else { (row, col) };
                    format!("{} {}", first + self.origin(), second + self.origin())
                }
            });
            words.join(" ")
        };
        match line {
            Line::Items(items) => *text += &(entry(items, 0) + "\n"),
            Line::List { count, items, is_one_line } => {
                let mut entries = (0..case.amount(*count)).map(|index| entry(items, index));
                match is_one_line {
                    true => *text += &(entries.join(" ") + "\n"),
                    false => entries.for_each(|entry| *text += &(entry + "\n")),
                }
            }
            Line::Grid => self.grid.iter().for_each(|grid| self.write_grid(grid, case, text)),
        }
    }

    fn write_grid(&self, grid: &GridLayout, case: &Case, text: &mut String) {
        let Dimensions { rows, cols, .. } = case.size;
        for (row, tiles) in case.tiles.chunks(cols).enumerate() {
            for (col, &tile) in tiles.iter().enumerate() {
                if grid.is_spaced && col > 0 {
                    text.push(' ');
                }
                if !case.values.is_empty() && grid.range_of(tile).is_some() {
                    _ = write!(text, "{}", case.values[row * cols + col]);
                } else {
                    text.push_str(&grid.tiles[usize::from(tile)]);
                }
            }
            text.push('\n');
            if self.blanks.after_floors && (row + 1).is_multiple_of(rows) {
                end_with_blank_line(text);
            }
        }
    }
}

/// Two reasons for a blank line in one place give only one.
fn end_with_blank_line(text: &mut String) {
    if !text.ends_with("\n\n") {
        text.push('\n');
    }
}
