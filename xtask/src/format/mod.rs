//! Any problem's input, from one description: read, checked, written, made, shrunk and guessed.
//!
//! The notation is defined in docs/any-problem.md. Nothing here knows a problem's rule for a move.

mod board;
mod features;
pub mod guess;
pub mod make;
mod measure;
mod notation;
mod promise;
mod ranges;
mod read;
mod repair;
mod shrink;
mod spacing;
#[cfg(test)]
mod tests;
mod write;

pub use board::{AROUND, Board, Dimensions, Offset, Point, cells_in};
pub use measure::{Measure, Unit};
pub use promise::Promise;
pub use ranges::Span;

use itertools::Itertools;
use promise::{Factor, Product, Rule};
use ranges::Ranges;
use spacing::Blanks;
use std::ops::RangeInclusive;

/// A tile's place in its grid's list of them.
pub type Tile = u16;
pub const PLAIN: Tile = 0;

/// Places in [`Format::numbers`], [`Format::points`] and `Format::counted`.
type NumberId = usize;
type PointId = usize;
type CountId = usize;

#[derive(Clone, Default)]
pub struct Format {
    repeat: Repeat,
    /// Those of one board.
    lines: Vec<Line>,
    blanks: Blanks,
    numbers: Vec<Name>,
    pub points: Vec<Name>,
    /// Floors, rows and columns, if there is a board.
    sides: Option<[Amount; 3]>,
    pub grid: Option<GridLayout>,
    /// What the input calls the top row and the left column, if the format says.
    origin: Option<usize>,
    pub promises: Vec<Promise>,
    /// The sets of tiles that some promise counts.
    counted: Vec<Tiles>,
    /// Whether a number with no lower bound may be made 0. Most problems start at 1.
    tries_zero: bool,
    /// What the bounds leave to each number and count, before any is chosen.
    spans: Vec<Span>,
    /// The tiles that stand for a place, as a start or the end of a slide does, and not for ground.
    pub marks: Tiles,
}

/// How the boards of one input follow each other.
#[derive(Clone, Default, PartialEq)]
enum Repeat {
    #[default]
    Once,
    Counted(NumberId),
    UntilLine(String),
    UntilEnd,
}

#[derive(Clone)]
enum Line {
    Items(Vec<Item>),
    List { count: Amount, items: Vec<Item>, is_one_line: bool },
    Grid,
}

#[derive(Clone, Copy)]
enum Item {
    Number(NumberId),
    Point { id: PointId, is_col_first: bool },
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    /// The length of the list that it is in. Lists of one length are cut together.
    list: Option<Amount>,
}

/// A side, or the length of a list.
#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Fixed(usize),
    Number(NumberId),
}

#[derive(Clone)]
pub struct GridLayout {
    /// How each tile is written.
    pub tiles: Vec<String>,
    /// Whether there are blanks between the tiles of a row.
    is_spaced: bool,
    /// Each range of numbers that is too wide to list is one tile. A board has its cells' values.
    wide_ranges: Vec<(Tile, RangeInclusive<i64>)>,
}

/// Whether each of a grid's tiles is in the set.
#[derive(Clone, Default, PartialEq)]
pub struct Tiles(Vec<bool>);

impl Tiles {
    pub fn has(&self, tile: Tile) -> bool {
        self.0[usize::from(tile)]
    }

    fn iter(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.0.len() as Tile).filter(|&tile| self.has(tile))
    }

    fn others(&self) -> Tiles {
        Tiles(self.0.iter().map(|is_in| !is_in).collect())
    }
}

impl Name {
    pub fn is_listed(&self) -> bool {
        self.list.is_some()
    }
}

impl GridLayout {
    /// The values that a cell with this tile may have, if it is a wide range.
    pub fn range_of(&self, tile: Tile) -> Option<&RangeInclusive<i64>> {
        self.wide_ranges.iter().find(|(wide, _)| *wide == tile).map(|(_, range)| range)
    }

    /// As the notation writes a set of this one tile.
    fn quoted(&self, tile: Tile) -> String {
        guess::written(vec![self.tiles[usize::from(tile)].clone()], self.is_spaced)
    }

    fn written(&self, tiles: &Tiles) -> String {
        let symbols = tiles.iter().map(|tile| self.tiles[usize::from(tile)].clone());
        guess::written(symbols.collect(), self.is_spaced)
    }
}

impl Format {
    /// What to call the top row and the left column.
    pub fn origin(&self) -> usize {
        self.origin.unwrap_or(1)
    }

    pub fn has_sides(&self) -> bool {
        self.sides.is_some()
    }

    pub fn has_many_boards(&self) -> bool {
        self.repeat != Repeat::Once
    }

    /// The same layout, with only the promises that pass `is_kept`.
    pub fn loosened(&self, mut is_kept: impl FnMut(&Promise) -> bool) -> Format {
        let promises = self.promises.iter().filter(|promise| is_kept(promise)).cloned().collect();
        let mut format = Format { tries_zero: true, promises, ..self.clone() };
        _ = format.derive_ranges(); // Fewer promises cannot contradict each other.
        format
    }

    /// Works out what follows from the promises. `Err` has one that cannot be kept with the others.
    fn derive_ranges(&mut self) -> Result<(), Promise> {
        self.spans = Ranges::spans_of(self).map_err(Promise::clone)?;
        let ranges = self.ranges();
        let scarce =
            self.counted.iter().enumerate().filter(|&(id, _)| *ranges.of_count(id).end() <= 2);
        let sets = Vec::from_iter(scarce.map(|(_, tiles)| tiles).chain(self.pairs()));
        self.marks = self.tiles_where(|tile| sets.iter().any(|set| set.has(tile)));
        Ok(())
    }

    /// The tile that is most likely to block a way.
    pub fn wall(&self) -> Option<Tile> {
        let grid = self.grid.as_ref()?;
        let avoided = self.rules().filter_map(|rule| match rule {
            Rule::Route { avoiding: tiles, .. } | Rule::Border(tiles) => Some(tiles.iter()),
            _ => None,
        });
        let usual = grid.tiles.iter().position(|tile| tile == "#").map(|tile| tile as Tile);
        let mut candidates = avoided.flatten().chain(usual).chain(0..grid.tiles.len() as Tile);
        candidates.find(|&tile| tile != PLAIN && !self.marks.has(tile))
    }

    fn tiles_where(&self, test: impl Fn(Tile) -> bool) -> Tiles {
        let kinds = self.grid.as_ref().map_or(0, |grid| grid.tiles.len());
        Tiles((0..kinds as Tile).map(test).collect())
    }

    fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.promises.iter().map(|promise| &promise.rule)
    }

    fn pairs(&self) -> impl Iterator<Item = &Tiles> {
        self.rules()
            .filter_map(|rule| if let Rule::Pairs(tiles) = rule { Some(tiles) } else { None })
    }

    fn is_paired(&self, tile: Tile) -> bool {
        self.pairs().any(|pairs| pairs.has(tile))
    }

    fn border(&self) -> Option<&Tiles> {
        self.rules()
            .find_map(|rule| if let Rule::Border(tiles) = rule { Some(tiles) } else { None })
    }

    /// What a promised border leaves of a board. One too small to have an inside stays whole.
    fn inside_border(&self, size: Dimensions) -> Dimensions {
        if self.border().is_none() || size.rows.min(size.cols) <= 2 {
            return size;
        }
        Dimensions { rows: size.rows - 2, cols: size.cols - 2, ..size }
    }

    fn is_side(&self, amount: Amount) -> bool {
        self.sides.is_some_and(|sides| sides.contains(&amount))
    }

    /// What the board's cells come to, which is 1 if there is no board.
    fn cells(&self) -> Product {
        let sides = self.sides.into_iter().flatten().filter(|&side| side != Amount::Fixed(1));
        sides.map(Factor::from).sorted().collect()
    }

    /// The numbers that give the length of a list and nothing else, so that the list can be cut.
    fn lengths(&self) -> Vec<NumberId> {
        let is_length = |&id: &NumberId| {
            let list = Some(Amount::Number(id));
            self.numbers.iter().chain(&self.points).any(|name| name.list == list)
                && !self.is_side(Amount::Number(id))
        };
        (0..self.numbers.len()).filter(is_length).collect()
    }

    /// Whether the number says how much input there is, as a side or a count does.
    fn is_structural(&self, id: NumberId) -> bool {
        self.repeat == Repeat::Counted(id)
            || self.is_side(Amount::Number(id))
            || self.lengths().contains(&id)
    }

    /// Each board holds the number of boards, so that promises can use it like any other.
    pub fn recount(&self, boards: &mut [Board]) {
        if let Repeat::Counted(id) = self.repeat {
            let count = boards.len() as i64;
            boards.iter_mut().for_each(|board| board.numbers[id] = vec![count]);
        }
    }
}
