//! A format as data, with the questions that it can answer by itself.

use super::board::{Board, Dimensions, Point};
use super::layout::{Amount, Blanks, GridLayout, Line, Name, NumberId, PLAIN, Repeat, Tile, Tiles};
use super::promise::{Factor, Product, Promise, Rule};
use super::span::Span;
use itertools::Itertools;

/// A layout and some promises, as in a `format.txt`.
#[derive(Clone, Default)]
pub struct Format {
    pub(super) repeat: Repeat,
    /// Those of one board.
    pub(super) lines: Vec<Line>,
    pub(super) blanks: Blanks,
    pub(super) numbers: Vec<Name>,
    pub points: Vec<Name>,
    /// Floors, rows and columns, if the boards have a size.
    pub(super) sides: Option<[Amount; 3]>,
    pub grid: Option<GridLayout>,
    /// What the input calls the top row and the left column, if the format says.
    pub(super) origin: Option<usize>,
    pub promises: Vec<Promise>,
    /// The sets of tiles that some promise counts.
    pub(super) counted: Vec<Tiles>,
    /// Whether a number with no lower bound may be made 0. Most problems start at 1.
    pub(super) tries_zero: bool,
    /// What the bounds leave to each number and count, before any is chosen.
    pub(super) spans: Vec<Span>,
    /// The tiles that stand for a place, as a start or the end of a slide does, and not for ground.
    pub marks: Tiles,
}

impl Format {
    /// What to call the top row and the left column.
    pub fn origin(&self) -> usize {
        self.origin.unwrap_or(1)
    }

    pub(super) fn number_named(&self, word: &str) -> Option<NumberId> {
        self.numbers.iter().position(|name| name.text == word)
    }

    pub fn has_sides(&self) -> bool {
        self.sides.is_some()
    }

    pub fn has_many_boards(&self) -> bool {
        self.repeat != Repeat::Once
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

    pub(super) fn tiles_where(&self, test: impl Fn(Tile) -> bool) -> Tiles {
        let kinds = self.grid.as_ref().map_or(0, |grid| grid.tiles.len());
        Tiles((0..kinds as Tile).map(test).collect())
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.promises.iter().map(|promise| &promise.rule)
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = &Tiles> {
        self.rules()
            .filter_map(|rule| if let Rule::Pairs(tiles) = rule { Some(tiles) } else { None })
    }

    pub(super) fn is_paired(&self, tile: Tile) -> bool {
        self.pairs().any(|pairs| pairs.has(tile))
    }

    pub(super) fn border(&self) -> Option<&Tiles> {
        self.rules()
            .find_map(|rule| if let Rule::Border(tiles) = rule { Some(tiles) } else { None })
    }

    /// What a promised border leaves of a board. One too small to have an inside stays whole.
    pub(super) fn inside_border(&self, size: Dimensions) -> Dimensions {
        if self.border().is_none() || size.rows.min(size.cols) <= 2 {
            return size;
        }
        Dimensions { rows: size.rows - 2, cols: size.cols - 2, ..size }
    }

    pub(super) fn is_side(&self, amount: Amount) -> bool {
        self.sides.is_some_and(|sides| sides.contains(&amount))
    }

    /// What the board's cells come to, which is 1 if it has no sides.
    pub(super) fn cells(&self) -> Product {
        let sides = self.sides.into_iter().flatten().filter(|&side| side != Amount::Fixed(1));
        sides.map(Factor::from).sorted().collect()
    }

    /// The numbers that give the length of a list and nothing else, so that the list can be cut.
    pub(super) fn lengths(&self) -> Vec<NumberId> {
        let is_length = |&id: &NumberId| {
            let list = Some(Amount::Number(id));
            self.numbers.iter().chain(&self.points).any(|name| name.list == list)
                && !self.is_side(Amount::Number(id))
        };
        (0..self.numbers.len()).filter(is_length).collect()
    }

    /// Whether the number says how much input there is, as a side or a count does.
    pub(super) fn is_structural(&self, id: NumberId) -> bool {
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

    /// Adds a promise that the notation cannot state, as if on a line after the others.
    pub fn promise_in_code(&mut self, text: &str, holds: fn(&Board) -> bool) {
        let line = self.promises.last().map_or(0, |last| last.line) + 1;
        self.promises.push(Promise { text: text.into(), line, rule: Rule::InCode(holds) });
    }

    pub fn bounds_the_answer(&self) -> bool {
        self.rules().any(|rule| matches!(rule, Rule::OnAnswer(_)))
    }

    pub(super) fn border_allows(&self, board: &Board, at: Point, tile: Tile) -> bool {
        !board.size.is_on_edge(at) || self.border().is_none_or(|border| border.has(tile))
    }

    /// With no values yet.
    pub(super) fn empty_board(&self) -> Board {
        Board {
            size: Dimensions::flat(1, 1),
            tiles: Vec::new(),
            values: Vec::new(),
            numbers: vec![Vec::new(); self.numbers.len()],
            points: vec![Vec::new(); self.points.len()],
        }
    }

    /// How many cells hold each of the format's tiles.
    pub fn tile_counts(&self, board: &Board) -> Vec<usize> {
        let mut counts = vec![0; self.grid.as_ref().map_or(0, |grid| grid.tiles.len())];
        board.tiles.iter().for_each(|&tile| counts[tile as usize] += 1);
        counts
    }
}
