//! Chooses values for the factors of a product, such as `H*W`, within all the bounds.

use super::caps::FixedValue;
use crate::format::ranges::{UNBOUNDED, last_where};
use crate::format::{Factor, Ranges};
use itertools::Itertools;

/// How many values past the squarest are tried for a side, to meet a bound exactly.
const SIDES_TRIED: i64 = 500;

pub struct Largest {
    pub product: i128,
    pub fixed: Vec<FixedValue>,
}

/// Gives each factor in turn the value nearest to what is `wanted`. `None` if one is left with none.
pub fn nearest(
    mut ranges: Ranges,
    factors: &[Factor],
    wanted: impl Fn(Factor) -> i64,
) -> Option<Vec<FixedValue>> {
    let mut fixed = Vec::new();
    for &factor in factors.iter().filter(|it| !matches!(it, Factor::Constant(_))).unique() {
        fixed.push(FixedValue { factor, value: ranges.choose(factor, wanted(factor)).ok()? });
    }
    Some(fixed)
}

/// The most that all of the factors can be at once, but for those whose own bound is less.
pub fn squarest_side(ranges: &Ranges, factors: &[Factor]) -> i64 {
    let most_of = |factor: Factor| ranges.span_of(factor).most as i64;
    let longest = factors.iter().copied().map(most_of).max().unwrap_or(0);
    last_where(0..=longest.max(0), |side| {
        let fixed = nearest(ranges.clone(), factors, |_| side);
        fixed.is_some_and(|all| all.iter().all(|it| it.value >= side.min(most_of(it.factor))))
    })
}

/// With `H*W <= 1e5`, the square 316×316 falls short of the bound. So each factor in turn is made a
/// little longer, with another as large as it can then be, which finds 400×250.
pub fn largest(ranges: &Ranges, factors: &[Factor]) -> Largest {
    let side = squarest_side(ranges, factors);
    let mut best = Largest { product: i128::MIN, fixed: Vec::new() };
    let mut order = factors.to_vec();
    for _ in 0..factors.len().max(1) {
        let (first, last) = (order.first().copied(), order.last().copied());
        let most = first.map_or(0, |first| ranges.span_of(first).most as i64);
        for longer in side.min(most)..=most.min(side.saturating_add(SIDES_TRIED)) {
            let wanted = |factor| match Some(factor) {
                it if it == first => longer,
                it if it == last => UNBOUNDED,
                _ => side,
            };
            let Some(fixed) = nearest(ranges.clone(), &order, wanted) else { continue };
            let values =
                factors.iter().filter_map(|&factor| fixed.iter().find(|it| it.factor == factor));
            let product = values.map(|it| i128::from(it.value)).fold(1, i128::saturating_mul);
            if product > best.product {
                best = Largest { product, fixed };
            }
        }
        order.rotate_left(factors.len().min(1));
    }
    best
}
