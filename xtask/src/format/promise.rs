//! What a statement promises of its input, and whether a board keeps it.

use super::{Amount, Board, CountId, Format, NumberId, Point, PointId, Tiles};
use itertools::Itertools;

/// One promise as it is written may make several of these, which then share their text and line.
#[derive(Clone)]
pub struct Promise {
    pub text: String,
    /// From 1.
    pub line: usize,
    pub(super) rule: Rule,
}

#[derive(Clone)]
pub(super) enum Rule {
    AtMost(Bound),
    /// Over all the boards of an input.
    Sum {
        product: Product,
        most: i64,
    },
    /// A bound that has [`Factor::Answer`] in it, and so cannot be checked until the reference has run.
    OnAnswer(Bound),
    Pairs(Tiles),
    On(Place, Tiles),
    OnEdge(Place),
    Differ(Vec<Place>),
    Border(Tiles),
    Route {
        from: Place,
        to: Place,
        avoiding: Tiles,
    },
    Connected(Tiles),
    /// What the notation cannot state. It comes last, so it may count on the others.
    InCode(fn(&Board) -> bool),
}

/// One product is no more than another.
#[derive(Clone)]
pub(super) struct Bound {
    pub low: Product,
    pub high: Product,
    /// It must be less by at least this much: by 1 for `<`.
    pub gap: i64,
}

pub(super) type Product = Vec<Factor>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Factor {
    Constant(i64),
    Number(NumberId),
    Count(CountId),
    Answer,
}

#[derive(Clone, PartialEq)]
pub(super) enum Place {
    Named(PointId),
    Tiles(Tiles),
    Fixed(Point),
    Last,
}

/// What the factors of a product stand for in one board.
pub(super) struct FactorValues<'a> {
    pub format: &'a Format,
    pub board: &'a Board,
    pub tile_counts: &'a [usize],
    /// It is 0 for the rules that do not name it.
    pub answer: i64,
}

impl FactorValues<'_> {
    /// A number that is in a list has its value from this `entry`.
    pub fn product(&self, factors: &[Factor], entry: usize) -> i128 {
        let values = factors.iter().map(|factor| match *factor {
            Factor::Constant(value) => value,
            Factor::Answer => self.answer,
            Factor::Number(id) if self.format.numbers[id].is_listed() => {
                self.board.numbers[id][entry]
            }
            Factor::Number(id) => self.board.numbers[id][0],
            Factor::Count(id) => self.format.counted[id].cells_in(self.tile_counts) as i64,
        });
        values.fold(1_i128, |product, value| product.saturating_mul(value.into()))
    }

    /// How many values the factors have: one, or one for each entry of their list.
    pub fn entries<'f>(&self, factors: impl IntoIterator<Item = &'f Factor>) -> usize {
        let listed = factors.into_iter().find_map(|factor| match *factor {
            Factor::Number(id) if self.format.numbers[id].is_listed() => Some(id),
            _ => None,
        });
        listed.map_or(1, |id| self.board.numbers[id].len())
    }

    fn keep(&self, bound: &Bound) -> bool {
        (0..self.entries(bound.low.iter().chain(&bound.high))).all(|entry| {
            let (low, high) = (self.product(&bound.low, entry), self.product(&bound.high, entry));
            low.saturating_add(bound.gap.into()) <= high
        })
    }
}

impl Bound {
    pub fn new(low: Product, high: Product) -> Bound {
        Bound { low, high, gap: 0 }
    }

    pub fn at_most(low: Product, most: i64) -> Bound {
        Bound::new(low, vec![Factor::Constant(most)])
    }

    pub fn numbers(&self) -> impl Iterator<Item = NumberId> {
        self.low.iter().chain(&self.high).filter_map(|factor| match *factor {
            Factor::Number(id) => Some(id),
            _ => None,
        })
    }
}

impl From<Amount> for Factor {
    fn from(amount: Amount) -> Factor {
        match amount {
            Amount::Fixed(amount) => Factor::Constant(amount as i64),
            Amount::Number(id) => Factor::Number(id),
        }
    }
}

impl Place {
    /// A list of points has several. A fixed cell that is off the board has none.
    pub fn cells(&self, board: &Board) -> Vec<Point> {
        let last = board.size.last();
        match self {
            Place::Named(id) => board.points[*id].clone(),
            Place::Tiles(tiles) => board.cells_where(|tile| tiles.has(tile)),
            &Place::Fixed(at) => {
                Vec::from_iter((at.row <= last.row && at.col <= last.col).then_some(at))
            }
            Place::Last => vec![last],
        }
    }
}

impl Rule {
    fn places(&self) -> Vec<&Place> {
        match self {
            Rule::On(place, _) | Rule::OnEdge(place) => vec![place],
            Rule::Differ(places) => places.iter().collect(),
            Rule::Route { from, to, .. } => vec![from, to],
            _ => Vec::new(),
        }
    }

    /// The cells that must be joined to each other, and the tiles that a way between them may use.
    pub fn cells_to_join(&self, board: &Board) -> Option<(Vec<Point>, Tiles)> {
        match self {
            Rule::Route { from, to, avoiding } => {
                let ends = [from.cells(board), to.cells(board)];
                ends.iter()
                    .all(|cells| !cells.is_empty())
                    .then(|| (ends.concat(), avoiding.others()))
            }
            Rule::Connected(tiles) => {
                Some((Place::Tiles(tiles.clone()).cells(board), tiles.clone()))
            }
            _ => None,
        }
    }

    /// `tile_counts` is the board's own.
    pub fn holds(&self, format: &Format, board: &Board, tile_counts: &[usize]) -> bool {
        let is_missing =
            |place: &&Place| matches!(place, Place::Fixed(_)) && place.cells(board).is_empty();
        if self.places().iter().any(is_missing) {
            return false;
        }
        match self {
            Rule::AtMost(bound) => {
                FactorValues { format, board, tile_counts, answer: 0 }.keep(bound)
            }
            // No board breaks these by itself.
            Rule::Sum { .. } | Rule::OnAnswer(_) => true,
            Rule::Pairs(tiles) => {
                tiles.iter().all(|tile| matches!(tile_counts[usize::from(tile)], 0 | 2))
            }
            Rule::On(place, tiles) => {
                place.cells(board).iter().all(|&at| tiles.has(board.tile(at)))
            }
            Rule::OnEdge(place) => place.cells(board).iter().all(|&at| board.size.is_on_edge(at)),
            Rule::Differ(places) => places.iter().flat_map(|place| place.cells(board)).all_unique(),
            Rule::Border(tiles) => board.size.edge().all(|at| tiles.has(board.tile(at))),
            Rule::Route { .. } | Rule::Connected(_) => self
                .cells_to_join(board)
                .is_none_or(|(cells, open)| are_joined(board, &cells, &open)),
            Rule::InCode(holds) => holds(board),
        }
    }
}

impl Tiles {
    pub(super) fn cells_in(&self, tile_counts: &[usize]) -> usize {
        self.0.iter().zip(tile_counts).map(|(&is_in, &count)| if is_in { count } else { 0 }).sum()
    }
}

/// Whether `cells` are all in one region of `open` tiles.
fn are_joined(board: &Board, cells: &[Point], open: &Tiles) -> bool {
    let mut is_reached = vec![false; board.tiles.len()];
    let mut waiting = Vec::from_iter(cells.first().copied());
    while let Some(at) = waiting.pop() {
        let index = board.size.index(at);
        if !is_reached[index] && open.has(board.tiles[index]) {
            is_reached[index] = true;
            waiting.extend(board.size.neighbours(at).into_iter().flatten());
        }
    }
    cells.iter().all(|&at| is_reached[board.size.index(at)])
}

impl Promise {
    /// Such as `2 of "@"`, if the promise bounds how many of some tiles a board has.
    pub(super) fn count_in(&self, format: &Format, board: &Board) -> Option<String> {
        let Rule::AtMost(Bound { low, high, .. }) = &self.rule else { return None };
        let tiles = low.iter().chain(high).find_map(|factor| match *factor {
            Factor::Count(id) => Some(&format.counted[id]),
            _ => None,
        })?;
        let names = format.grid.as_ref()?.written(tiles);
        Some(format!("{} of {names}", tiles.cells_in(&board.tile_counts(format))))
    }

    /// The others are bounds that the tool adds for a while.
    pub(super) fn is_stated(&self) -> bool {
        self.line > 0
    }
}

impl Format {
    /// Adds a promise that the notation cannot state, as if on a line after the others.
    pub fn promise_in_code(&mut self, text: &str, holds: fn(&Board) -> bool) {
        let line = self.promises.last().map_or(0, |last| last.line) + 1;
        self.promises.push(Promise { text: text.into(), line, rule: Rule::InCode(holds) });
    }

    /// The promises that `board` breaks, each checked only when it is asked for.
    pub fn broken_by<'a>(&'a self, board: &Board) -> impl Iterator<Item = &'a Promise> {
        let tile_counts = board.tile_counts(self);
        self.promises.iter().filter(move |promise| !promise.rule.holds(self, board, &tile_counts))
    }

    /// The promises that the boards of one input break, each by itself or all together.
    pub fn broken_by_input(&self, boards: &[Board]) -> Vec<&Promise> {
        boards
            .iter()
            .flat_map(|board| self.broken_by(board))
            .chain(self.broken_sums(boards))
            .collect()
    }

    /// The same without the promises that `boards` break, so that shrinking them breaks no more.
    pub fn as_loose_as(&self, boards: &[Board]) -> Format {
        let broken = self.broken_by_input(boards);
        if broken.is_empty() {
            return self.clone();
        }
        self.loosened(|promise| broken.iter().all(|it| !std::ptr::eq(*it, promise)))
    }

    /// The promises that `boards` break, each once, in backticks.
    pub fn broken_texts(&self, boards: &[Board]) -> Vec<String> {
        let broken = self.broken_by_input(boards);
        broken.iter().map(|promise| format!("`{}`", promise.text)).unique().collect()
    }

    pub fn broken_sums<'a>(&'a self, boards: &[Board]) -> impl Iterator<Item = &'a Promise> {
        self.promises.iter().filter(|promise| {
            let Rule::Sum { product, most } = &promise.rule else { return false };
            let value = |board| {
                FactorValues {
                    format: self,
                    board,
                    tile_counts: &board.tile_counts(self),
                    answer: 0,
                }
                .product(product, 0)
            };
            boards.iter().map(value).fold(0, i128::saturating_add) > i128::from(*most)
        })
    }

    pub fn bounds_the_answer(&self) -> bool {
        self.rules().any(|rule| matches!(rule, Rule::OnAnswer(_)))
    }

    /// The promise that the reference's `output` for `boards` breaks, if any.
    pub fn broken_by_answer(&self, boards: &[Board], output: &str) -> Option<&Promise> {
        let mut firsts =
            output.lines().filter_map(|line| line.split_whitespace().next()).collect_vec();
        firsts.truncate(if self.has_many_boards() { usize::MAX } else { 1 });
        self.promises.iter().find(|promise| {
            let Rule::OnAnswer(bound) = &promise.rule else { return false };
            let is_kept = |(line, word): (usize, &&str)| {
                let (board, Ok(answer)) = (&boards[line.min(boards.len() - 1)], word.parse())
                else {
                    return false;
                };
                FactorValues { format: self, board, tile_counts: &board.tile_counts(self), answer }
                    .keep(bound)
            };
            firsts.len() < boards.len() || !firsts.iter().enumerate().all(is_kept)
        })
    }

    pub fn allows_input(&self, boards: &[Board]) -> bool {
        boards.iter().all(|board| self.allows(board)) && self.broken_sums(boards).next().is_none()
    }

    /// Whether it keeps every promise, and will not be mistaken for the line that ends the input.
    pub fn allows(&self, board: &Board) -> bool {
        self.broken_by(board).next().is_none() && !self.looks_like_the_end(board)
    }
}
