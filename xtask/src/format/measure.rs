//! The things in an input that a statement bounds, such as a side, a product or a count of tiles.

use super::check::FactorValues;
use super::ranges::UNBOUNDED;
use super::{Board, CountId, Factor, Format, Product, Ranges, Repeat, Rule, Span, Tile, Wide};
use crate::wording::with_commas;
use itertools::Itertools;

#[derive(Clone)]
pub struct Measure {
    /// Such as `H`, `H*W` or `cell`.
    pub name: String,
    pub unit: Unit,
    pub(super) quantity: Quantity,
}

/// How a value of a measure is put in words.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    /// As in "H from 1 to 9".
    None,
    /// As in "up to 81 cells".
    Name,
}

#[derive(Clone, PartialEq)]
pub(super) enum Quantity {
    EachBoard(Product),
    /// Over all the boards of an input. With no factors, it counts them.
    Sum(Product),
    /// The values in the cells of a wide range.
    Values(Tile),
}

impl Measure {
    /// Of a total, only the most is of interest.
    pub fn has_lower_end(&self) -> bool {
        self.unit == Unit::None && !matches!(self.quantity, Quantity::Sum(_))
    }

    /// For [`Unit::Name`]: "1 case", or "8,000 cells in all".
    pub fn amount(&self, value: Wide) -> String {
        let is_in_all = matches!(&self.quantity, Quantity::Sum(product) if !product.is_empty());
        let plural = if value == 1 { "" } else { "s" };
        let in_all = if is_in_all { " in all" } else { "" };
        format!("{} {}{plural}{in_all}", with_commas(value), self.name)
    }
}

pub fn all(format: &Format) -> Vec<Measure> {
    let cells = format.cells();
    let mut products = Vec::from_iter((0..format.numbers.len()).map(|id| vec![Factor::Number(id)]));
    products.extend(open_counts(format).map(|id| vec![Factor::Count(id)]));
    let mut sums = Vec::new();
    for rule in format.rules() {
        match rule {
            Rule::AtMost(bound) => {
                let sides = [&bound.low, &bound.high].map(|side| variables_in(side));
                products.extend(sides.into_iter().filter(|it| it.len() > 1 && *it != cells));
            }
            Rule::Sum { product, .. } => sums.push(variables_in(product)),
            _ => {}
        }
    }
    let is_sum_of_cells_bounded = sums.contains(&cells);
    sums.retain(|product| *product != cells);

    let mut measures = Vec::new();
    let mut add = |name: String, unit, quantity| measures.push(Measure { name, unit, quantity });
    for product in products.into_iter().unique() {
        add(name_of(format, &product), Unit::None, Quantity::EachBoard(product));
    }
    for (tile, _) in format.grid.iter().flat_map(|grid| &grid.wide_ranges) {
        add("tiles".into(), Unit::None, Quantity::Values(*tile));
    }
    for product in sums.into_iter().unique() {
        add(
            format!("the sum of {}", name_of(format, &product)),
            Unit::None,
            Quantity::Sum(product),
        );
    }
    if format.has_sides() {
        add("cell".into(), Unit::Name, Quantity::EachBoard(cells.clone()));
    }
    // A count of boards that stands in the input has a name of its own.
    if matches!(format.repeat, Repeat::UntilLine(_) | Repeat::UntilEnd) {
        add("case".into(), Unit::Name, Quantity::Sum(Vec::new()));
    }
    let are_cells_summed = format.grid.is_some() || is_sum_of_cells_bounded && format.has_sides();
    if format.has_many_boards() && are_cells_summed {
        add("cell".into(), Unit::Name, Quantity::Sum(cells));
    }
    measures
}

/// The values that each measure takes in one input. `None` where it has none, as in an empty list.
pub fn spans_in(format: &Format, measures: &[Measure], boards: &[Board]) -> Vec<Option<Span>> {
    let mut spans = vec![None::<Span>; measures.len()];
    let has_counts = open_counts(format).next().is_some();
    for board in boards {
        let tile_counts = &if has_counts { format.tile_counts(board) } else { Vec::new() };
        let values = FactorValues { format, board, tile_counts, answer: 0 };
        for (measure, span) in measures.iter().zip(&mut spans) {
            let own: Vec<i128> = match &measure.quantity {
                Quantity::EachBoard(product) => (0..values.entries(product))
                    .map(|entry| values.product(product, entry))
                    .collect(),
                Quantity::Sum(product) => {
                    let so_far = span.take().map_or(0, |sum| sum.most);
                    vec![so_far.saturating_add(values.product(product, 0))]
                }
                Quantity::Values(tile) => {
                    let cells = board.values.iter().zip(&board.tiles).filter(|it| it.1 == tile);
                    cells.map(|(&value, _)| value.into()).collect()
                }
            };
            *span = own.into_iter().map(Span::only).chain(*span).reduce(Span::joined);
        }
    }
    spans
}

/// The counts of tiles that may vary, but for those of pairs, which are only there or not.
pub(super) fn open_counts(format: &Format) -> impl Iterator<Item = CountId> {
    let ranges = Ranges::of(format);
    (0..format.counted.len()).filter(move |&id| {
        let (least, most) = ranges.of_count(id).into_inner();
        least < most && !format.counted[id].iter().all(|tile| format.is_paired(tile))
    })
}

pub(super) fn has_upper_bound(format: &Format, factor: Factor) -> bool {
    Ranges::of(format).span_of(factor).most < UNBOUNDED.into()
}

fn name_of(format: &Format, product: &[Factor]) -> String {
    let name = |factor: &Factor| match (*factor, &format.grid) {
        (Factor::Number(id), _) => format.numbers[id].text.clone(),
        (Factor::Count(id), Some(grid)) => {
            format!("the count of {}", grid.written(&format.counted[id]))
        }
        _ => String::new(),
    };
    product.iter().map(name).join("*")
}

/// In a fixed order, so that `H*W` and `2*W*H` give the same.
fn variables_in(product: &[Factor]) -> Product {
    product.iter().copied().filter(|it| !matches!(it, Factor::Constant(_))).sorted().collect()
}
