//! The numbers in the cells whose tile is a wide range, such as heights or costs.

use crate::format::{Board, Format};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// How far small values, or those near a bound, may spread. The narrower, the more ties.
const SPREADS: [i64; 5] = [1, 2, 4, 9, 99];

/// What the values of one board are like.
#[derive(Clone, Copy)]
enum Style {
    /// Ties and near misses show a wrong comparison.
    Small,
    /// A few of them added up overflow.
    NearTheBound,
    SmallOrNearEitherBound,
    Anywhere,
}

pub fn fill(format: &Format, rng: &mut Rng, board: &mut Board) {
    let Some(grid) = format.grid.as_ref().filter(|grid| !grid.wide_ranges.is_empty()) else {
        return;
    };
    // A worst board has them already.
    if !board.values.is_empty() {
        return;
    }
    let style = match rng.u8(0..10) {
        0 | 1 => Style::NearTheBound,
        2 => Style::SmallOrNearEitherBound,
        3 => Style::Anywhere,
        _ => Style::Small,
    };
    let spread = SPREADS[rng.usize(..SPREADS.len())];
    for &tile in &board.tiles {
        board.values.push(grid.range_of(tile).map_or(0, |range| draw(rng, range, style, spread)));
    }
}

fn draw(rng: &mut Rng, range: &RangeInclusive<i64>, style: Style, spread: i64) -> i64 {
    let (least, most) = (*range.start(), *range.end());
    let small = 0.clamp(least, most);
    let centre = match style {
        Style::Small => small,
        Style::NearTheBound => most,
        Style::SmallOrNearEitherBound => [least, small, most][rng.usize(..3)],
        Style::Anywhere => return rng.i64(least..=most),
    };
    rng.i64(centre.saturating_sub(spread).max(least)..=centre.saturating_add(spread).min(most))
}
