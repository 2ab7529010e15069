//! Reads the boards of an input, by the format's layout.

use super::spacing::{self, Gap, Spacing};
use super::{
    Amount, Board, Dimensions, Format, GridLayout, Item, Line, Point, Repeat, Tile, check,
};
use crate::wording::{counted, quoted};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use std::collections::HashMap;
use std::fmt::Display;
use std::iter::{Peekable, repeat};

/// An input's lines or words, each with the number of its line. They are split as they are needed,
/// since a guess tries thousands of layouts that fail in the first few.
type Pieces<'a> = Peekable<Box<dyn Iterator<Item = (&'a str, usize)> + 'a>>;

#[derive(Clone, Copy, PartialEq)]
enum ReadMode {
    /// Each line of the layout is a line of the input.
    ByLines,
    /// A line may end after any number or row, and each board must keep the promises.
    ByWords,
}

struct Reader<'a> {
    format: &'a Format,
    mode: ReadMode,
    known_tiles: HashMap<&'a str, Tile>,
    pieces: Pieces<'a>,
    /// That of the last piece read.
    line_number: usize,
    /// The place in the layout that comes before the next line, and whether it has a blank line.
    gap: Gap,
    has_passed_blank: bool,
    spacing: &'a mut Spacing,
}

/// Reads by the layout alone, in any spacing. The promises are not checked.
pub fn boards(format: &Format, text: &str) -> Result<Vec<Board>> {
    boards_and_spacing(format, text, &mut Spacing::default())
}

/// Reads each of `inputs`, and gives the format the spacing that they all have.
pub fn adopting_spacing(
    format: &mut Format,
    inputs: &[impl AsRef<str>],
) -> Vec<Result<Vec<Board>>> {
    let mut seen = Spacing::default();
    let read = inputs.iter().map(|it| boards_and_spacing(format, it.as_ref(), &mut seen)).collect();
    spacing::adopt(format, &seen);
    read
}

/// Also notes where the text has blanks and blank lines.
fn boards_and_spacing(format: &Format, text: &str, spacing: &mut Spacing) -> Result<Vec<Board>> {
    let mut reader = Reader::new(format, text, ReadMode::ByLines, spacing);
    let boards = reader.boards().and_then(|boards| reader.expect_end().map(|()| boards));
    let boards = boards.map_err(|error| reader.placed(error))?;
    ensure!(!boards.is_empty(), reader.placed(anyhow!("expected a case, found none")));
    Ok(boards)
}

/// Reads as our binaries do, wherever the lines end, and refuses a board that breaks a promise.
///
/// Text after the last board need not spoil the boards, so its error comes along with them.
pub fn by_words(format: &Format, text: &str) -> Result<(Vec<Board>, Result<()>)> {
    ensure!(!text.trim().is_empty(), "line 1: expected a case, found none");
    let spacing = &mut Spacing::default();
    let mut reader = Reader::new(format, text, ReadMode::ByWords, spacing);
    let boards = reader.boards().map_err(|error| reader.placed(error))?;
    let end = reader.expect_end().map_err(|error| reader.placed(error));
    // Where the input does not give the board's size, more of it means another size.
    if format.numbers.is_empty() {
        return end.map(|()| (boards, Ok(())));
    }
    Ok((boards, end))
}

impl<'a> Reader<'a> {
    fn new(format: &'a Format, text: &'a str, mode: ReadMode, spacing: &'a mut Spacing) -> Self {
        let lines = text.lines().flat_map(|line| line.trim().split('\r')).map(str::trim).zip(1..);
        let words = |(line, number): (&'a str, usize)| line.split_whitespace().zip(repeat(number));
        let pieces: Box<dyn Iterator<Item = _>> = match mode {
            ReadMode::ByLines => Box::new(lines),
            ReadMode::ByWords => Box::new(lines.flat_map(words)),
        };
        let symbols = format.grid.iter().flat_map(|grid| &grid.tiles).map(String::as_str);
        Reader {
            format,
            mode,
            known_tiles: symbols.zip(0..).collect(),
            pieces: pieces.peekable(),
            line_number: 1,
            gap: Gap::BeforeCount,
            has_passed_blank: false,
            spacing,
        }
    }

    fn placed(&self, error: anyhow::Error) -> anyhow::Error {
        anyhow!("line {}: {error}", self.line_number)
    }

    fn boards(&mut self) -> Result<Vec<Board>> {
        let count = match self.format.repeat {
            Repeat::Once => Some(1),
            Repeat::Counted(id) => {
                let name = &self.format.numbers[id].text;
                let count = self.integers(1, || name.clone())?[0];
                Some(usize::try_from(count).ok().with_context(|| format!("{name} is negative"))?)
            }
            _ => None,
        };
        let mut boards = Vec::new();
        loop {
            let has_ended = match count {
                Some(count) => boards.len() == count,
                None => self.takes_the_end()?,
            };
            if has_ended {
                break;
            }
            self.gap = if boards.is_empty() { Gap::BeforeFirstBoard } else { Gap::BetweenBoards };
            boards.push(self.board()?);
        }
        if count.is_some() {
            self.peek();
        }
        self.spacing.note(Gap::AfterLastBoard, self.has_passed_blank);
        self.format.recount(&mut boards);
        Ok(boards)
    }

    fn expect_end(&mut self) -> Result<()> {
        if self.peek().is_some() {
            bail!("expected the end of the input, found {}", quoted(self.piece(|| "")?));
        }
        Ok(())
    }

    /// Whether the boards have ended. Some judges' data leaves out the line that says so.
    fn takes_the_end(&mut self) -> Result<bool> {
        let Some(next) = self.peek() else { return Ok(true) };
        let Repeat::UntilLine(end) = &self.format.repeat else { return Ok(false) };
        if next.split_whitespace().eq(end.split(' ')) {
            self.pieces.next();
            return Ok(true);
        } else if self.mode == ReadMode::ByLines || end.split(' ').next() != Some(next) {
            return Ok(false);
        }
        for word in end.split(' ') {
            let found = self.piece(|| quoted(end))?;
            ensure!(found == word, "expected the end of {}, found {}", quoted(end), quoted(found));
        }
        Ok(true)
    }

    fn board(&mut self) -> Result<Board> {
        let (format, mut board) = (self.format, self.format.empty_board());
        for (at, line) in format.lines.iter().enumerate() {
            if at > 0 {
                self.gap = Gap::BeforeLine(at);
            }
            match line {
                Line::Items(items) => self.entries(items, 1, &mut board)?,
                Line::List { count, items, is_one_line } => {
                    let count = self.amount(*count, 0, &board)?;
                    match is_one_line {
                        true if count > 0 => self.entries(items, count, &mut board)?,
                        _ => (0..count).try_for_each(|_| self.entries(items, 1, &mut board))?,
                    }
                }
                Line::Grid => {
                    format.grid.iter().try_for_each(|grid| self.grid(grid, &mut board))?
                }
            }
        }
        board.size = self.size(&board)?;
        let Dimensions { rows, cols, .. } = board.size;
        for (name, points) in format.points.iter().zip(&board.points) {
            if let Some(at) = points.iter().find(|at| at.row >= rows || at.col >= cols) {
                let at = at.counted_from(format.origin());
                bail!(
                    "in the case that ends here, {} is {at}, off the {rows}×{cols} board",
                    name.text
                );
            }
        }
        if self.mode == ReadMode::ByWords
            && let Some(promise) = check::broken_by(format, &board).next()
        {
            let count =
                check::count_in(format, promise, &board).map(|count| format!(": it has {count}"));
            bail!("the case that ends here breaks `{}`{}", promise.text, count.unwrap_or_default());
        }
        Ok(board)
    }

    fn amount(&self, amount: Amount, least: i64, board: &Board) -> Result<usize> {
        if let Amount::Number(id) = amount {
            let (name, value) = (&self.format.numbers[id].text, board.numbers[id][0]);
            ensure!(value >= least, "{name} must be at least {least}, found {value}");
        }
        Ok(board.amount(amount))
    }

    fn size(&self, board: &Board) -> Result<Dimensions> {
        let sides = self.format.sides.unwrap_or([Amount::Fixed(1); 3]);
        let [floors, rows, cols] = sides.map(|side| self.amount(side, 1, board));
        let size = Dimensions { floors: floors?, rows: rows?, cols: cols? };
        ensure!(
            self.format.grid.is_none() || size.cells() < usize::MAX / 2,
            "the board has too many cells to count"
        );
        Ok(size)
    }

    /// Reads one line that holds `items`, `count` times over.
    fn entries(&mut self, items: &[Item], count: usize, board: &mut Board) -> Result<()> {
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
                Item::Number(id) => board.numbers[id].extend(values.next()),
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
                    board.points[id].push(Point { row, col });
                }
            }
        }
        Ok(())
    }

    fn integers(&mut self, count: usize, names: impl Fn() -> String) -> Result<Vec<i64>> {
        let what = || format!("{} for {}", counted(count, "integer"), names());
        let mut values = Vec::new();
        while values.len() < count {
            let piece = self.piece(what)?;
            let found: Result<Vec<i64>, _> = piece.split_whitespace().map(str::parse).collect();
            match found {
                Ok(found) if found.len() == count || self.mode == ReadMode::ByWords => {
                    values.extend(found)
                }
                _ => bail!("expected {}, found {}", what(), quoted(piece)),
            }
        }
        Ok(values)
    }

    fn grid(&mut self, grid: &GridLayout, board: &mut Board) -> Result<()> {
        let size = self.size(board)?;
        for row in 0..size.floors * size.rows {
            if row > 0 && row.is_multiple_of(size.rows) {
                self.gap = Gap::BetweenFloors;
            }
            for run in self.row(grid, size.cols)?.chunk_by(|a, b| a == b) {
                let (tile, value) = self.tile(grid, run[0])?;
                board.tiles.resize(board.tiles.len() + run.len(), tile);
                if !grid.wide_ranges.is_empty() {
                    board.values.resize(board.tiles.len(), value);
                }
            }
        }
        Ok(())
    }

    /// Each tile as it is written. A row is one word, or one word a tile.
    fn row(&mut self, grid: &GridLayout, cols: usize) -> Result<Vec<&'a str>> {
        let what = || format!("a row of {}", counted(cols, "tile"));
        let piece = self.piece(what)?;
        let is_spaced =
            piece.contains(char::is_whitespace) || grid.is_spaced && self.mode == ReadMode::ByLines;
        let mut tiles: Vec<_> = match is_spaced {
            true => piece.split_whitespace().collect(),
            false => piece.split_inclusive(|_| true).collect(),
        };
        if tiles.len() == 1 {
            let rest_of_line = self.pieces.peeking_take_while(|it| it.1 == self.line_number);
            tiles.extend(rest_of_line.take(cols - 1).map(|(word, _)| word));
        }
        let found = || quoted(&tiles.join(if is_spaced { " " } else { "" }));
        ensure!(tiles.len() == cols, "expected {}, found {}", what(), found());
        if cols > 1 {
            self.spacing.note(Gap::BetweenTiles, is_spaced);
        }
        Ok(tiles)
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

    /// The next piece that is not blank.
    fn peek(&mut self) -> Option<&'a str> {
        while self.pieces.next_if(|(piece, _)| piece.is_empty()).is_some() {
            self.has_passed_blank = true;
        }
        self.pieces.peek().map(|&(piece, _)| piece)
    }

    fn piece<D: Display>(&mut self, what: impl Fn() -> D) -> Result<&'a str> {
        self.peek();
        let Some((piece, number)) = self.pieces.next() else {
            bail!("expected {}, found the end of the input", what())
        };
        self.spacing.note(self.gap, self.has_passed_blank);
        (self.line_number, self.gap, self.has_passed_blank) = (number, Gap::BetweenRows, false);
        Ok(piece)
    }
}
