//! What a statement promises of its input, as data.

use super::board::{Board, Point};
use super::layout::{Amount, CountId, NumberId, PointId, Tiles};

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
    pub fn places(&self) -> Vec<&Place> {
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
}

impl Promise {
    /// The others are bounds that the tool adds for a while.
    pub(super) fn is_stated(&self) -> bool {
        self.line > 0
    }
}
