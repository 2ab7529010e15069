//! Reads the cases of an input, by the format's layout.

use super::spacing::{Gap, Spacing};
use super::{Amount, Case, Dimensions, Format, GridLayout, Item, Line, Point, Repeat, Tile};
use crate::wording::{counted, quoted};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use std::collections::HashMap;
use std::fmt::Display;
use std::iter::Peekable;

/// An input's lines, each with its number. They are split as they are needed, since a guess tries
/// thousands of layouts that fail in the first few.
type Lines<'a> = Peekable<Box<dyn Iterator<Item = (&'a str, usize)> + 'a>>;

struct Reader<'a> {
    format: &'a Format,
    known_tiles: HashMap<&'a str, Tile>,
    lines: Lines<'a>,
    /// Of the last line read.
    number: usize,
    /// The place in the layout that comes before the next line, and whether it has a blank line.
    gap: Gap,
    has_passed_blank: bool,
    spacing: &'a mut Spacing,
}

impl Format {
    /// Reads by the layout alone, in any spacing. The promises are not checked.
    pub fn read(&self, text: &str) -> Result<Vec<Case>> {
        self.read_noting(text, &mut Spacing::default())
    }

    /// Also notes where the text has blanks and blank lines.
    pub(super) fn read_noting(&self, text: &str, spacing: &mut Spacing) -> Result<Vec<Case>> {
        let lines = text.lines().flat_map(|line| line.trim().split('\r')).map(str::trim).zip(1..);
        let symbols = self.grid.iter().flat_map(|grid| &grid.tiles).map(String::as_str);
        let mut reader = Reader {
            format: self,
            known_tiles: symbols.zip(0..).collect(),
            lines: Iterator::peekable(Box::new(lines)),
            number: 1,
            gap: Gap::BeforeCount,
            has_passed_blank: false,
            spacing,
        };
        let mut cases =
            reader.cases().map_err(|error| anyhow!("line {}: {error}", reader.number))?;
        self.recount(&mut cases);
        Ok(cases)
    }
}

impl<'a> Reader<'a> {
    fn cases(&mut self) -> Result<Vec<Case>> {
        let count = match self.format.repeat {
            Repeat::Once => Some(1),
            Repeat::Counted(id) => {
                Some(self.integers(1, || self.format.numbers[id].text.clone())?[0])
            }
            _ => None,
        };
        let mut cases = Vec::new();
        while count.map_or_else(|| !self.takes_the_end(), |count| (cases.len() as i64) < count) {
            self.gap = if cases.is_empty() { Gap::BeforeFirstCase } else { Gap::BetweenCases };
            cases.push(self.case()?);
        }
        if count.is_some() {
            self.peek();
        }
        self.spacing.note(Gap::AfterLastCase, self.has_passed_blank);
        if self.peek().is_some() {
            bail!("expected the end of the input, found {}", quoted(self.line(|| "")?));
        }
        ensure!(!cases.is_empty(), "expected a case, found none");
        Ok(cases)
    }

    /// Whether the cases have ended. Some judges' data leaves out the line that says so.
    fn takes_the_end(&mut self) -> bool {
        let Some(line) = self.peek() else { return true };
        match &self.format.repeat {
            Repeat::UntilLine(end) if line.split_whitespace().eq(end.split(' ')) => {
                self.lines.next();
                true
            }
            _ => false,
        }
    }

    fn case(&mut self) -> Result<Case> {
        let (format, mut case) = (self.format, Case::empty(self.format));
        for (at, line) in format.lines.iter().enumerate() {
            if at > 0 {
                self.gap = Gap::BeforeLine(at);
            }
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
        ensure!(
            self.format.grid.is_none() || size.cells() < usize::MAX / 2,
            "the board has too many cells to count"
        );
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
            self.integers(width.saturating_mul(count), || items.iter().map(name).join(" "))?;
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

    fn integers(&mut self, count: usize, names: impl Fn() -> String) -> Result<Vec<i64>> {
        let what = || format!("{} for {}", counted(count, "integer"), names());
        let line = self.line(what)?;
        match line.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>() {
            Ok(values) if values.len() == count => Ok(values),
            _ => bail!("expected {}, found {}", what(), quoted(line)),
        }
    }

    fn grid(&mut self, grid: &GridLayout, case: &mut Case) -> Result<()> {
        let size = self.size(case)?;
        let what = || format!("a row of {}", counted(size.cols, "tile"));
        for row in 0..size.floors * size.rows {
            if row > 0 && row.is_multiple_of(size.rows) {
                self.gap = Gap::BetweenFloors;
            }
            let line = self.line(what)?;
            let is_spaced = grid.is_spaced || line.contains(char::is_whitespace);
            let words: Vec<_> = match is_spaced {
                true => line.split_whitespace().collect(),
                false => line.split_inclusive(|_| true).collect(),
            };
            ensure!(words.len() == size.cols, "expected {}, found {}", what(), quoted(line));
            if size.cols > 1 {
                self.spacing.note(Gap::BetweenTiles, is_spaced);
            }
            for run in words.chunk_by(|a, b| a == b) {
                let (tile, value) = self.tile(grid, run[0])?;
                case.tiles.resize(case.tiles.len() + run.len(), tile);
                if !grid.wide_ranges.is_empty() {
                    case.values.resize(case.tiles.len(), value);
                }
            }
        }
        Ok(())
    }

    /// With its value, if it is in a wide range.
    fn tile(&self, grid: &GridLayout, word: &str) -> Result<(Tile, i64)> {
        if let Some(&tile) = self.known_tiles.get(word)
            && grid.range_of(tile).is_none()
        {
            return Ok((tile, 0));
        } else if let Ok(value) = word.parse()
            && let Some((tile, _)) = grid.wide_ranges.iter().find(|(_, it)| it.contains(&value))
        {
            return Ok((*tile, value));
        }
        bail!("{} is not one of the grid's tiles", quoted(word))
    }

    /// The next line that is not blank.
    fn peek(&mut self) -> Option<&'a str> {
        while self.lines.next_if(|(line, _)| line.is_empty()).is_some() {
            self.has_passed_blank = true;
        }
        self.lines.peek().map(|&(line, _)| line)
    }

    fn line<D: Display>(&mut self, what: impl Fn() -> D) -> Result<&'a str> {
        self.peek();
        let Some((line, number)) = self.lines.next() else {
            bail!("expected {}, found the end of the input", what())
        };
        self.spacing.note(self.gap, self.has_passed_blank);
        (self.number, self.gap, self.has_passed_blank) = (number, Gap::BetweenRows, false);
        Ok(line)
    }
}
