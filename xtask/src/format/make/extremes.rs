//! The inputs that reach each end of each stated bound, with all else as large as it can then be,
//! and the largest board in each worst shape.

use super::caps::{self, FixedValue};
use super::rounds::RoundSize;
use super::worst_boards::WorstBoard;
use super::{implied, products, random};
use crate::format::measure::{self, Measure, Quantity, Unit};
use crate::format::ranges::UNBOUNDED;
use crate::format::{Board, Bound, Factor, Format, Ranges, Repeat, Rule, Span};
use anyhow::Result;
use fastrand::Rng;
use itertools::{Itertools, chain};

/// How many counts of boards are tried, to meet a bound on a sum exactly.
const COUNTS_TRIED: usize = 30;

/// A border can rule out the least sides, so a lower end may be missed by up to this much.
const MOST_SLACK: i64 = 2;

/// How large the numbers are that an extreme does not fix itself.
#[derive(Clone, Copy)]
struct Scaling {
    /// Otherwise the counts of tiles are left to chance.
    has_most_tiles: bool,
    list_divisor: i128,
    side_divisor: i64,
}

const FULL_SIZE: Scaling = Scaling { has_most_tiles: true, list_divisor: 1, side_divisor: 1 };

/// The divisors that leave a list too short to change a shape much, and as short as it may be.
const SHORT_LISTS: i128 = 256;
const SHORTEST_LISTS: i128 = 1 << 20;

/// Where the promises are hard to keep at full size, the lists get shorter, and then the sides.
fn scalings() -> impl Iterator<Item = Scaling> {
    let scaling =
        |list_divisor, side_divisor| Scaling { has_most_tiles: false, list_divisor, side_divisor };
    let shorter_lists = [1, 2, 4, 16, SHORT_LISTS, SHORTEST_LISTS].map(|it| scaling(it, 1));
    chain!([FULL_SIZE], shorter_lists, [2, 8, 64].map(|it| scaling(SHORTEST_LISTS, it)))
}

#[derive(Clone)]
pub struct Extremes {
    /// The statement's format, with the bounds that go without saying.
    stated: Format,
    capped: Format,
    /// The worst boards, and then the others that lead to different inputs, the smallest first.
    /// The last is the empty board.
    all: Vec<Extreme>,
    /// How many of them are worst boards, but for the empty one.
    pub worst_boards: usize,
}

/// How far a measure can go.
pub struct Reachable {
    pub by_statement: Span,
    pub within_caps: Span,
}

/// What one input must have, however the rest is scaled.
#[derive(Clone, Default)]
struct Extreme {
    fixed: Vec<FixedValue>,
    boards: Option<usize>,
    is_lower_end: bool,
    worst_board: Option<WorstBoard>,
    least_list_divisor: i128,
}

/// All the numbers of an input whose boards are alike.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ExtremeNumbers {
    fixed: Vec<FixedValue>,
    boards: usize,
}

impl Extremes {
    pub fn of(format: &Format) -> Result<Extremes> {
        let stated = implied::with_implied_bounds(format)?;
        let capped = caps::capped(&stated)?;
        let mut at_bounds = at_bounds(&capped, &measure::all(format));
        // Of two that come to the same numbers, the one that insists on some of them is kept.
        at_bounds.sort_by_key(|extreme| extreme.fixed.is_empty());
        let numbered =
            at_bounds.into_iter().filter_map(|it| Some((numbers_of(&capped, &it, FULL_SIZE)?, it)));
        let mut distinct = numbered.unique_by(|(numbers, _)| numbers.clone()).collect_vec();
        let cells = Quantity::Sum(format.cells());
        distinct
            .sort_by_cached_key(|(numbers, _)| span_at(&capped, numbers, &cells).map(|it| it.most));

        let mut all = in_worst_shapes(&capped);
        let worst_boards = all.len();
        all.extend(distinct.into_iter().map(|(_, extreme)| extreme));
        all.push(Extreme { worst_board: Some(WorstBoard::EMPTY), ..Extreme::default() });
        Ok(Extremes { stated, capped, all, worst_boards })
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// For each of the format's own `measures`.
    pub fn reachable(&self, measures: &[Measure]) -> Vec<Option<Reachable>> {
        let [by_statement, within_caps] = [&self.stated, &self.capped].map(|format| {
            let extremes = at_bounds(format, measures);
            let inputs =
                extremes.iter().filter_map(|it| numbers_of(format, it, FULL_SIZE)).collect_vec();
            let span_of = |measure: &Measure| {
                let spans = inputs.iter().filter_map(|it| span_at(format, it, &measure.quantity));
                spans.reduce(Span::joined)
            };
            measures.iter().map(span_of).collect_vec()
        });
        let both = by_statement.into_iter().zip(within_caps);
        both.map(|(stated, capped)| Some(Reachable { by_statement: stated?, within_caps: capped? }))
            .collect()
    }

    /// The one at this place, from 0. `None` if no such input is found that keeps the promises.
    pub fn make(&self, place: usize, rng: &mut Rng) -> Option<Vec<Board>> {
        let (format, mut extreme) = (&self.capped, self.all[place].clone());
        if extreme.is_lower_end {
            let raised_by = |slack| {
                extreme
                    .fixed
                    .iter()
                    .map(|&it| FixedValue { value: it.value + slack, ..it })
                    .collect_vec()
            };
            let can_be_made = |fixed: &Vec<FixedValue>| {
                caps::with_fixed(format, fixed)
                    .is_ok_and(|it| random::check_can_be_made(&it).is_ok())
            };
            extreme.fixed = (0..=MOST_SLACK).map(raised_by).find(can_be_made)?;
        }
        let scalings = scalings().filter(|it| it.list_divisor >= extreme.least_list_divisor);
        let choices = scalings.filter_map(|scaling| numbers_of(format, &extreme, scaling));
        choices.dedup().find_map(|ExtremeNumbers { fixed, boards }| {
            let format = caps::with_fixed(format, &fixed).ok()?;
            let size =
                RoundSize { worst_board: extreme.worst_board, ..RoundSize::repeated(&format) };
            random::so_many(&format, rng, size, boards).ok()
        })
    }
}

/// One for each end of each measure, and one with nothing fixed, which has the squarest board.
fn at_bounds(format: &Format, measures: &[Measure]) -> Vec<Extreme> {
    let (mut extremes, fewest_boards) = (vec![Extreme::default()], caps::fewest_boards(format));
    let Ok(one_board) = caps::shared_among(format, fewest_boards) else { return extremes };
    let ranges = Ranges::of(&one_board);
    for measure in measures {
        match &measure.quantity {
            Quantity::EachBoard(product) if is_count_of_boards(format, product) => {
                for boards in [fewest_boards, caps::boards_that_fit(format, usize::MAX)] {
                    extremes.push(Extreme { boards: Some(boards), ..Extreme::default() });
                }
            }
            Quantity::EachBoard(product) => {
                if (measure.unit == Unit::None || has_lower_bound(format, product))
                    && let Some(fixed) = products::nearest(ranges.clone(), product, |_| i64::MIN)
                {
                    extremes.push(Extreme { fixed, is_lower_end: true, ..Extreme::default() });
                }
                let is_unbounded_count = |it: &Factor| {
                    matches!(it, Factor::Count(_)) && !measure::has_upper_bound(format, *it)
                };
                if !product.iter().any(is_unbounded_count) {
                    let fixed = products::largest(&ranges, product).fixed;
                    extremes.push(Extreme { fixed, ..Extreme::default() });
                }
            }
            Quantity::Sum(product) => extremes.push(at_sum(format, &ranges, product)),
            Quantity::Values(_) => {}
        }
    }
    extremes
}

/// A sum is met exactly only by some counts of boards. The first to try is about the fewest.
fn at_sum(format: &Format, of_one_board: &Ranges, product: &[Factor]) -> Extreme {
    let with_largest = caps::with_fixed(format, &products::largest(of_one_board, product).fixed);
    let fewest = with_largest.map_or(1, |it| caps::boards_that_fit(&it, usize::MAX));
    let (mut best_sum, mut best) = (0, Extreme::default());
    for boards in (fewest..=*caps::board_counts(format).end()).take(COUNTS_TRIED) {
        let Ok(shared) = caps::shared_among(format, boards) else { break };
        let each = products::largest(&Ranges::of(&shared), product);
        let sum = each.product.saturating_mul(boards as i128);
        if sum > best_sum {
            best_sum = sum;
            best = Extreme { fixed: each.fixed, boards: Some(boards), ..Extreme::default() };
        }
    }
    best
}

/// Each is the largest board, in an input of as few as may be.
fn in_worst_shapes(format: &Format) -> Vec<Extreme> {
    // With `K < "."`, a large K would leave no room for walls.
    let mut fixed = Vec::new();
    for rule in format.rules() {
        if let Rule::AtMost(bound) = rule
            && bound.high.iter().any(|factor| matches!(factor, Factor::Count(_)))
        {
            for id in bound.numbers().filter(|&id| !format.is_structural(id)) {
                let value = *Ranges::of(format).of_number(id).start();
                fixed.push(FixedValue { factor: Factor::Number(id), value });
            }
        }
    }
    let extreme = |board: WorstBoard| Extreme {
        fixed: fixed.clone(),
        boards: Some(caps::fewest_boards(format)),
        is_lower_end: false,
        worst_board: Some(board),
        least_list_divisor: if board.shape.needs_short_lists {
            SHORTEST_LISTS
        } else {
            SHORT_LISTS
        },
    };
    WorstBoard::all(format).into_iter().map(extreme).collect()
}

fn is_count_of_boards(format: &Format, product: &[Factor]) -> bool {
    matches!(format.repeat, Repeat::Counted(id) if product == [Factor::Number(id)])
}

fn has_lower_bound(format: &Format, product: &[Factor]) -> bool {
    format.rules().any(|rule| match rule {
        Rule::AtMost(Bound { low, high, .. }) => {
            matches!(low[..], [Factor::Constant(_)]) && high.iter().sorted().eq(product)
        }
        _ => false,
    })
}

/// What the `extreme` fixes comes first. The sides, the lists, the other numbers and the counts of
/// tiles then take what is left, in that order, and last come as many boards as fit.
fn numbers_of(format: &Format, extreme: &Extreme, scaling: Scaling) -> Option<ExtremeNumbers> {
    let narrowed = caps::with_fixed(format, &extreme.fixed).ok()?;
    let fewest_boards = extreme.boards.unwrap_or(caps::fewest_boards(&narrowed));
    let one_board = caps::shared_among(&narrowed, fewest_boards).ok()?;
    let (ranges, sides) = (Ranges::of(&one_board), format.cells());
    let side = products::squarest_side(&ranges, &sides) / scaling.side_divisor;

    let lengths = format.lengths().into_iter().map(Factor::Number).collect_vec();
    let numbers = (0..format.numbers.len()).map(Factor::Number);
    let counts = measure::open_counts(format).map(Factor::Count);
    let counts =
        counts.filter(|&it| scaling.has_most_tiles && measure::has_upper_bound(format, it));
    let own = extreme.fixed.iter().map(|it| it.factor);
    let mut order = chain!(sides.clone(), lengths.clone(), numbers, counts, own).collect_vec();
    order.retain(|&factor| !is_count_of_boards(format, &[factor]));
    let mut fixed = products::nearest(ranges.clone(), &order, |factor| match factor {
        _ if sides.contains(&factor) => side,
        _ if lengths.contains(&factor) => {
            (ranges.span_of(factor).most / scaling.list_divisor) as i64
        }
        _ => UNBOUNDED,
    })?;
    fixed.sort();
    let boards = match extreme.boards {
        Some(boards) => boards,
        None => caps::boards_that_fit(&caps::with_fixed(format, &fixed).ok()?, usize::MAX),
    };
    Some(ExtremeNumbers { fixed, boards })
}

/// What a `quantity` is sure to come to in an input with these `numbers`.
fn span_at(format: &Format, numbers: &ExtremeNumbers, quantity: &Quantity) -> Option<Span> {
    let narrowed = caps::with_fixed(format, &numbers.fixed).ok()?;
    let one_board = caps::shared_among(&narrowed, numbers.boards).ok()?;
    let least = |product| Span::only(Ranges::of(&one_board).product(product).least);
    Some(match quantity {
        Quantity::EachBoard(product) => least(product),
        Quantity::Sum(product) => least(product).times(Span::only(numbers.boards as i128)),
        Quantity::Values(tile) => {
            let values = format.grid.as_ref()?.range_of(*tile)?;
            Span { least: (*values.start()).into(), most: (*values.end()).into() }
        }
    })
}
