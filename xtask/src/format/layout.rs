//! The parts of a format's layout: its lines, its names and its tiles.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A tile's place in its grid's list of them.
pub type Tile = u16;
pub const PLAIN: Tile = 0;

/// Places in a format's `numbers`, `points` and `counted`.
pub(super) type NumberId = usize;
pub(super) type PointId = usize;
pub(super) type CountId = usize;

/// How the boards of one input follow each other.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Repeat {
    #[default]
    Once,
    Counted(NumberId),
    UntilLine(String),
    UntilEnd,
}

#[derive(Clone)]
pub(super) enum Line {
    Items(Vec<Item>),
    List { count: Amount, items: Vec<Item>, is_one_line: bool },
    Grid,
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    Number(NumberId),
    Point { id: PointId, is_col_first: bool },
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    /// The length of the list that it is in. Lists of one length are cut together.
    pub(super) list: Option<Amount>,
}

/// A side, or the length of a list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Amount {
    Fixed(usize),
    Number(NumberId),
}

#[derive(Clone)]
pub struct GridLayout {
    /// How each tile is written.
    pub tiles: Vec<String>,
    /// Whether there are blanks between the tiles of a row.
    pub(super) is_spaced: bool,
    /// Each range of numbers that is too wide to list is one tile. A board has its cells' values.
    pub(super) wide_ranges: Vec<(Tile, RangeInclusive<i64>)>,
}

/// Whether each of a grid's tiles is in the set.
#[derive(Clone, Default, PartialEq)]
pub struct Tiles(pub(super) Vec<bool>);

impl Tiles {
    pub(super) fn cells_in(&self, tile_counts: &[usize]) -> usize {
        self.0.iter().zip(tile_counts).map(|(&is_in, &count)| if is_in { count } else { 0 }).sum()
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.0[usize::from(tile)]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.0.len() as Tile).filter(|&tile| self.has(tile))
    }

    pub(super) fn others(&self) -> Tiles {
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
    pub(super) fn quoted(&self, tile: Tile) -> String {
        written_tiles(vec![self.tiles[usize::from(tile)].clone()], self.is_spaced)
    }

    pub(super) fn written(&self, tiles: &Tiles) -> String {
        let symbols = tiles.iter().map(|tile| self.tiles[usize::from(tile)].clone());
        written_tiles(symbols.collect(), self.is_spaced)
    }
}

/// The blank lines that a format writes.
#[derive(Clone, Default)]
pub struct Blanks {
    /// Places among the lines of one board. One past the last is after the board.
    pub before_lines: BTreeSet<usize>,
    pub between_boards: bool,
    pub after_floors: bool,
}

/// As in `".#"` or `{0 1}`. The first of `tiles` stays first.
pub fn written_tiles(mut tiles: Vec<String>, is_spaced: bool) -> String {
    if is_spaced {
        return format!("{{{}}}", tiles.join(" "));
    }
    // Between two others, a dash could be read as a range, so it goes last.
    if let Some(at @ 1..) = tiles.iter().position(|tile| tile == "-") {
        tiles[at..].rotate_left(1);
    }
    format!("\"{}\"", tiles.concat())
}
