//! Reads the cases of an input by the format's layout, and writes them back.

use super::{Amount, Case, Dimensions, Format, GridLayout, Item, Line, Point, Repeat, Tile};
use crate::wording::{counted, quoted};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use std::collections::HashMap;
use std::fmt::Write;

struct Reader<'a> {
    format: &'a Format,
    /// Those that are not blank and not yet read, each with its number. The next is last.
    lines: Vec<(&'a str, usize)>,
    /// Of the last line read.
    number: usize,
}

impl Format {
    /// Reads by the layout alone, in any spacing. The promises are not checked.
    pub fn read(&self, text: &str) -> Result<Vec<Case>> {
        let lines = text.lines().flat_map(|line| line.trim().split('\r')).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.trim().is_empty()).collect_vec();
        lines.reverse();
        let mut reader = Reader { format: self, lines, number: 1 };
        let mut cases =
            reader.cases().map_err(|error| anyhow!("line {}: {error}", reader.number))?;
        self.recount(&mut cases);
        Ok(cases)
    }

    pub fn write(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        if let Repeat::Counted(_) = self.repeat {
            _ = writeln!(text, "{}", cases.len());
        }
        for (case, line) in cases.iter().cartesian_product(&self.lines) {
            self.write_line(line, case, &mut text);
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
            Line::Grid => self.grid.iter().for_each(|grid| grid.write(case, text)),
        }
    }
}

impl GridLayout {
    fn write(&self, case: &Case, text: &mut String) {
        for (tiles, row) in case.tiles.chunks(case.size.cols).zip(1_usize..) {
            for &tile in tiles {
                text.push_str(&self.tiles[tile as usize]);
                if self.is_numeric {
                    text.push(' ');
                }
            }
            text.truncate(text.trim_end().len());
            let ends_floor = self.has_blank_after_floor && row.is_multiple_of(case.size.rows);
            text.push_str(if ends_floor { "\n\n" } else { "\n" });
        }
    }
}

impl<'a> Reader<'a> {
    fn cases(&mut self) -> Result<Vec<Case>> {
        let count = match self.format.repeat {
            Repeat::Once => Some(1),
            Repeat::Counted(id) => Some(self.integers(1, &self.format.numbers[id].text)?[0]),
            _ => None,
        };
        let mut cases = Vec::new();
        while count.map_or_else(|| !self.takes_the_end(), |count| (cases.len() as i64) < count) {
            cases.push(self.case()?);
        }
        if !self.lines.is_empty() {
            bail!("expected the end of the input, found {}", quoted(self.line("")?));
        }
        ensure!(!cases.is_empty(), "expected a case, found none");
        Ok(cases)
    }

    /// Whether the cases have ended. Some judges' data leaves out the line that says so.
    fn takes_the_end(&mut self) -> bool {
        let Repeat::UntilLine(end) = &self.format.repeat else { return self.lines.is_empty() };
        self.lines.is_empty()
            || self.lines.pop_if(|(line, _)| line.split_whitespace().eq(end.split(' '))).is_some()
    }

    fn case(&mut self) -> Result<Case> {
        let (format, mut case) = (self.format, Case::empty(self.format));
        for line in &format.lines {
            match line {
                Line::Items(items) => self.entries(items, 1, &mut case)?,
                Line::List { count, items, is_one_line } => {
                    let count = self.amount(*count, 0, &case)?;
                    match is_one_line {
                        true if count > 0 => self.entries(items, count, &mut case)?,
                        _ => (0..count).try_for_each(|_| self.entries(items, 1, &mut case))?,
                    }
                }
                Line::Grid => format.grid.iter().try_for_each(|grid| self.grid(grid, &mut case))?,
            }
        }
        case.size = self.size(&case)?;
        let Dimensions { rows, cols, .. } = case.size;
        for (name, points) in format.points.iter().zip(&case.points) {
            if let Some(at) = points.iter().find(|at| at.row >= rows || at.col >= cols) {
                let at = at.counted_from(format.origin());
                bail!(
                    "in the case that ends here, {} is {at}, off the {rows}×{cols} board",
                    name.text
                );
            }
        }
        Ok(case)
    }

    fn amount(&self, amount: Amount, least: i64, case: &Case) -> Result<usize> {
        if let Amount::Number(id) = amount {
            let (name, value) = (&self.format.numbers[id].text, case.numbers[id][0]);
            ensure!(value >= least, "{name} must be at least {least}, found {value}");
        }
        Ok(case.amount(amount))
    }

    fn size(&self, case: &Case) -> Result<Dimensions> {
        let sides = self.format.sides.unwrap_or([Amount::Fixed(1); 3]);
        let [floors, rows, cols] = sides.map(|side| self.amount(side, 1, case));
        let size = Dimensions { floors: floors?, rows: rows?, cols: cols? };
        ensure!(size.cells() < usize::MAX / 2, "the board has too many cells to count");
        Ok(size)
    }

    /// Reads one line that holds `items`, `count` times over.
    fn entries(&mut self, items: &[Item], count: usize, case: &mut Case) -> Result<()> {
        let Format { numbers, points, .. } = self.format;
        let name = |item: &Item| match *item {
            Item::Number(id) => &numbers[id].text,
            Item::Point { id, .. } => &points[id].text,
        };
        let width: usize =
            items.iter().map(|it| if let Item::Number(_) = it { 1 } else { 2 }).sum();
        let values =
            self.integers(width.saturating_mul(count), items.iter().map(name).format(" "))?;
        let (mut values, origin) = (values.into_iter(), self.format.origin() as i64);
        for item in items.iter().cycle().take(items.len() * count) {
            match *item {
                Item::Number(id) => case.numbers[id].extend(values.next()),
                Item::Point { id, is_col_first } => {
                    let [first, second] = [values.next(), values.next()].map(|value| {
                        let coordinate =
                            value.and_then(|it| it.checked_sub(origin)?.try_into().ok());
                        coordinate.with_context(|| {
                            format!("{} is off the board: points count from {origin}", name(item))
                        })
                    });
                    let (row, col) =
                        if is_col_first { (second?, first?) } else { (first?, second?) };
                    case.points[id].push(Point { row, col });
                }
            }
        }
        Ok(())
    }

    fn integers(&mut self, count: usize, names: impl std::fmt::Display) -> Result<Vec<i64>> {
        let what = format!("{} for {names}", counted(count, "integer"));
        let line = self.line(&what)?;
        let values: Option<Vec<_>> =
            line.split_whitespace().map(|word| word.parse().ok()).collect();
        let values = values.filter(|values| values.len() == count);
        values.with_context(|| format!("expected {what}, found {}", quoted(line)))
    }

    fn grid(&mut self, grid: &GridLayout, case: &mut Case) -> Result<()> {
        let size = self.size(case)?;
        let known: HashMap<&str, Tile> = grid.tiles.iter().map(String::as_str).zip(0..).collect();
        let what = format!("a row of {}", counted(size.cols, "tile"));
        for _ in 0..size.floors * size.rows {
            let line = self.line(&what)?;
            let words: Vec<_> = match grid.is_numeric {
                true => line.split_whitespace().collect(),
                false => line.split_inclusive(|_| true).collect(),
            };
            ensure!(words.len() == size.cols, "expected {what}, found {}", quoted(line));
            for run in words.chunk_by(|a, b| a == b) {
                let Some(&tile) = known.get(run[0]) else {
                    bail!("{} is not one of the grid's tiles", quoted(run[0]))
                };
                case.tiles.resize(case.tiles.len() + run.len(), tile);
            }
        }
        Ok(())
    }

    fn line(&mut self, what: &str) -> Result<&'a str> {
        let next = self.lines.pop();
        let (line, number) =
            next.with_context(|| format!("expected {what}, found the end of the input"))?;
        self.number = number;
        Ok(line.trim())
    }
}
