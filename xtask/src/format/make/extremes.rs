//! The inputs that reach each end of each stated bound, with all else as large as it can then be,
//! and the largest board in each worst shape.

use super::caps::{self, Pin};
use super::rounds::RoundSize;
use super::worst_boards::WorstBoard;
use super::{implied, random};
use crate::format::measure::{self, Measure, Quantity, Unit};
use crate::format::promise::{Bound, Factor, Rule};
use crate::format::ranges::{UNBOUNDED, last_where};
use crate::format::{Board, Format, Ranges, Repeat, Span};
use anyhow::Result;
use fastrand::Rng;
use itertools::{Itertools, chain};

/// How many values are tried for a side, and for the count of boards, to meet a bound exactly.
const SIDES_TRIED: i64 = 500;
const COUNTS_TRIED: usize = 30;

/// A border can rule out the least sides, so a lower end may be missed by up to this much.
const MOST_SLACK: i64 = 2;

/// How far the rest gives way where the promises are hard to keep, as shifts to the right: first
/// the lists, and then the sides. After the first, the counts of tiles are left to chance.
const EASINGS: [(u32, u32); 10] =
    [(0, 0), (0, 0), (1, 0), (2, 0), (4, 0), (8, 0), (20, 0), (20, 1), (20, 3), (20, 6)];

/// The places in [`EASINGS`] from which the lists are too short to change a shape much, or at all.
const SHORT_LISTS: usize = 5;
const SHORTEST_LISTS: usize = 6;

#[derive(Clone)]
pub struct Extremes {
    /// The statement's, with the bounds that go without saying.
    stated: Format,
    capped: Format,
    /// The worst boards, and then the others that lead to different inputs, the smallest first.
    /// The last is the empty board.
    aims: Vec<Aim>,
    /// How many of them are worst boards, but for the empty one.
    pub worst_boards: usize,
}

/// How far a measure can go.
pub struct Reachable {
    pub by_statement: Span,
    pub within_caps: Span,
}

/// What an input must have, whatever else gives way.
#[derive(Clone, Default)]
struct Aim {
    pins: Vec<Pin>,
    boards: Option<usize>,
    is_lower_end: bool,
    worst_board: Option<WorstBoard>,
    /// The first place in [`EASINGS`] to try.
    first_easing: usize,
}

/// All the numbers of an input whose boards are alike.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Outline {
    pins: Vec<Pin>,
    boards: usize,
}

impl Extremes {
    pub fn of(format: &Format) -> Result<Extremes> {
        let stated = implied::with_implied_bounds(format)?;
        let capped = caps::capped(&stated)?;
        let mut aims = aims(&capped, &measure::all(format));
        aims.sort_by_cached_key(|aim| aim.pins.is_empty());
        let outlined = aims.into_iter().filter_map(|aim| Some((outline(&capped, &aim, 0)?, aim)));
        let mut outlined = outlined.unique_by(|(outline, _)| outline.clone()).collect_vec();
        let cells = Quantity::Sum(format.cells());
        outlined
            .sort_by_cached_key(|(outline, _)| span_at(&capped, outline, &cells).map(|it| it.most));
        let mut aims = aims_at_worst_boards(&capped);
        let worst_boards = aims.len();
        aims.extend(outlined.into_iter().map(|(_, aim)| aim));
        aims.push(Aim { worst_board: Some(WorstBoard::EMPTY), ..Aim::default() });
        Ok(Extremes { stated, capped, aims, worst_boards })
    }

    pub fn count(&self) -> usize {
        self.aims.len()
    }

    /// For each of the format's own `measures`.
    pub fn reaches(&self, measures: &[Measure]) -> Vec<Option<Reachable>> {
        let [by_statement, within_caps] = [&self.stated, &self.capped].map(|format| {
            let aims = aims(format, measures);
            let outlines = aims.iter().filter_map(|aim| outline(format, aim, 0)).collect_vec();
            let reach = |measure: &Measure| {
                let spans = outlines.iter().filter_map(|it| span_at(format, it, &measure.quantity));
                spans.reduce(Span::joined)
            };
            measures.iter().map(reach).collect_vec()
        });
        let both = by_statement.into_iter().zip(within_caps);
        both.map(|(stated, capped)| Some(Reachable { by_statement: stated?, within_caps: capped? }))
            .collect()
    }

    /// The one at this place, from 0. `None` if no such input is found that keeps the promises.
    pub fn make(&self, place: usize, rng: &mut Rng) -> Option<Vec<Board>> {
        let (format, mut aim) = (&self.capped, self.aims[place].clone());
        if aim.is_lower_end {
            let raised =
                |slack| aim.pins.iter().map(|&(it, value)| (it, value + slack)).collect_vec();
            let can_be_made = |pins: &Vec<Pin>| {
                caps::with_fixed(format, pins)
                    .is_ok_and(|it| random::check_can_be_made(&it).is_ok())
            };
            aim.pins = (0..=MOST_SLACK).map(raised).find(can_be_made)?;
        }
        let outlines =
            (aim.first_easing..EASINGS.len()).filter_map(|easing| outline(format, &aim, easing));
        outlines.dedup().find_map(|Outline { pins, boards }| {
            let pinned = caps::with_fixed(format, &pins).ok()?;
            let round_size =
                RoundSize { worst_board: aim.worst_board, ..RoundSize::repeated(&pinned) };
            random::so_many(&pinned, rng, round_size, boards).ok()
        })
    }
}

/// The counts of tiles that may vary, and that the statement bounds from above.
fn bounded_counts(format: &Format) -> impl Iterator<Item = Factor> {
    measure::open_counts(format)
        .map(Factor::Count)
        .filter(|&count| measure::has_upper_bound(format, count))
}

/// One for each end of each measure, and one with nothing pinned, which has the squarest board.
fn aims(format: &Format, measures: &[Measure]) -> Vec<Aim> {
    let (mut aims, counts) = (vec![Aim::default()], caps::board_counts(format));
    let Ok(one_board) = caps::shared_among(format, *counts.start()) else { return aims };
    for measure in measures {
        match &measure.quantity {
            Quantity::EachBoard(product) if is_count_of_boards(format, product) => {
                let ends = [*counts.start(), caps::boards_that_fit(format, usize::MAX)];
                aims.extend(ends.map(|boards| Aim { boards: Some(boards), ..Aim::default() }));
            }
            Quantity::EachBoard(product) => {
                if measure.unit == Unit::None || has_lower_bound(format, product) {
                    let pins = chosen(Ranges::of(&one_board), product, |_| i64::MIN);
                    aims.extend(pins.map(|pins| Aim {
                        pins,
                        is_lower_end: true,
                        ..Aim::default()
                    }));
                }
                let is_left_open = |it: &Factor| {
                    matches!(it, Factor::Count(_)) && !measure::has_upper_bound(format, *it)
                };
                if !product.iter().any(is_left_open) {
                    let (_, pins) = largest_product(&Ranges::of(&one_board), product);
                    aims.push(Aim { pins, ..Aim::default() });
                }
            }
            Quantity::Sum(product) => aims.push(aim_at_sum(format, &one_board, product)),
            Quantity::Values(_) => {}
        }
    }
    aims
}

/// Each is the largest board, in an input of as few as may be.
fn aims_at_worst_boards(format: &Format) -> Vec<Aim> {
    // With `K < "."`, a large K would leave no room for walls.
    let mut pins = Vec::new();
    for rule in format.rules() {
        if let Rule::AtMost(bound) = rule
            && bound.high.iter().any(|factor| matches!(factor, Factor::Count(_)))
        {
            let numbers = bound.numbers().filter(|&id| !format.is_structural(id));
            pins.extend(
                numbers.map(|id| (Factor::Number(id), *Ranges::of(format).of_number(id).start())),
            );
        }
    }
    let aim_at = |board: WorstBoard| Aim {
        pins: pins.clone(),
        boards: Some(*caps::board_counts(format).start()),
        is_lower_end: false,
        worst_board: Some(board),
        first_easing: if board.shape.needs_short_lists { SHORTEST_LISTS } else { SHORT_LISTS },
    };
    WorstBoard::all(format).into_iter().map(aim_at).collect()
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

/// A sum is met exactly only by some counts of boards. The first to try is about the fewest.
fn aim_at_sum(format: &Format, one_board: &Format, product: &[Factor]) -> Aim {
    let (_, largest) = largest_product(&Ranges::of(one_board), product);
    let fewest =
        caps::with_fixed(format, &largest).map_or(1, |it| caps::boards_that_fit(&it, usize::MAX));
    let (mut best, mut aim) = (0, Aim::default());
    for boards in (fewest..=*caps::board_counts(format).end()).take(COUNTS_TRIED) {
        let Ok(shared) = caps::shared_among(format, boards) else { break };
        let (each, pins) = largest_product(&Ranges::of(&shared), product);
        let sum = each.saturating_mul(boards as i128);
        if sum > best {
            (best, aim) = (sum, Aim { pins, boards: Some(boards), ..Aim::default() });
        }
    }
    aim
}

/// The aim, then the sides, the lists and the other numbers, and last as many boards as fit.
///
/// `easing` is a place in [`EASINGS`].
fn outline(format: &Format, aim: &Aim, easing: usize) -> Option<Outline> {
    let (lists_shift, sides_shift) = EASINGS[easing];
    let aimed = caps::with_fixed(format, &aim.pins).ok()?;
    let one_board =
        caps::shared_among(&aimed, aim.boards.unwrap_or(*caps::board_counts(&aimed).start()))
            .ok()?;
    let (ranges, cells) = (Ranges::of(&one_board), format.cells());
    let side = squarest_side(&ranges, &cells) >> sides_shift;
    let lengths = format.lengths().into_iter().map(Factor::Number).collect_vec();
    let numbers = (0..format.numbers.len()).map(Factor::Number);
    let counts = bounded_counts(format).filter(|_| easing == 0);
    let aimed_at = aim.pins.iter().map(|&(factor, _)| factor);
    let mut order = chain!(cells.clone(), lengths.clone(), numbers, counts, aimed_at).collect_vec();
    order.retain(|&factor| !is_count_of_boards(format, &[factor]));
    let mut pins = chosen(ranges.clone(), &order, |factor| match factor {
        _ if cells.contains(&factor) => side,
        _ if lengths.contains(&factor) => (ranges.span_of(factor).most >> lists_shift) as i64,
        _ => UNBOUNDED,
    })?;
    pins.sort();
    let boards = aim.boards.or_else(|| {
        Some(caps::boards_that_fit(&caps::with_fixed(format, &pins).ok()?, usize::MAX))
    })?;
    Some(Outline { pins, boards })
}

/// What a measure is sure to come to in an input with this `outline`.
fn span_at(format: &Format, outline: &Outline, quantity: &Quantity) -> Option<Span> {
    let format =
        caps::shared_among(&caps::with_fixed(format, &outline.pins).ok()?, outline.boards).ok()?;
    let least = |product| Span::only(Ranges::of(&format).product(product).least);
    Some(match quantity {
        Quantity::EachBoard(product) => least(product),
        Quantity::Sum(product) => least(product).times(Span::only(outline.boards as i128)),
        Quantity::Values(tile) => {
            let values = format.grid.as_ref()?.range_of(*tile)?;
            Span { least: (*values.start()).into(), most: (*values.end()).into() }
        }
    })
}

/// Gives each factor in turn the value nearest to its `wanted`. `None` if one is left with no value.
fn chosen(
    mut ranges: Ranges,
    factors: &[Factor],
    wanted: impl Fn(Factor) -> i64,
) -> Option<Vec<Pin>> {
    let variables =
        factors.iter().copied().filter(|it| !matches!(it, Factor::Constant(_))).unique();
    variables.map(|factor| Some((factor, ranges.choose(factor, wanted(factor)).ok()?))).collect()
}

/// The most that all of the factors can be at once, but for those whose own bound is less.
fn squarest_side(ranges: &Ranges, factors: &[Factor]) -> i64 {
    let most_of = |factor: Factor| ranges.span_of(factor).most as i64;
    let longest = factors.iter().copied().map(most_of).max().unwrap_or(0);
    last_where(0..=longest.max(0), |side| {
        let pins = chosen(ranges.clone(), factors, |_| side);
        pins.is_some_and(|pins| {
            pins.iter().all(|&(factor, value)| value >= side.min(most_of(factor)))
        })
    })
}

/// The largest product that is found near the squarest one, and the values that give it.
fn largest_product(ranges: &Ranges, factors: &[Factor]) -> (i128, Vec<Pin>) {
    let (side, mut best) = (squarest_side(ranges, factors), (i128::MIN, Vec::new()));
    let mut order = factors.to_vec();
    for _ in 0..factors.len().max(1) {
        let (lead, last) = (order.first().copied(), order.last().copied());
        let most = lead.map_or(0, |lead| ranges.span_of(lead).most as i64);
        for value in side.min(most)..=most.min(side.saturating_add(SIDES_TRIED)) {
            let wanted = |factor| match Some(factor) {
                it if it == lead => value,
                it if it == last => UNBOUNDED,
                _ => side,
            };
            let Some(pins) = chosen(ranges.clone(), &order, wanted) else { continue };
            let value_of =
                |factor: &Factor| pins.iter().find(|pin| pin.0 == *factor).map_or(1, |pin| pin.1);
            let product = factors
                .iter()
                .map(value_of)
                .fold(1, |product: i128, it| product.saturating_mul(it.into()));
            if product > best.0 {
                best = (product, pins);
            }
        }
        order.rotate_left(factors.len().min(1));
    }
    best
}
