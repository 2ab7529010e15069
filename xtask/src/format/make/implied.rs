//! The bounds that go without saying, such as that a board has room for all of its points.
//!
//! Without them, an extreme input would be given numbers that no board can have.

use super::caps::{self, unkept};
use super::numbers::USUAL_SPREAD;
use crate::format::{Bound, CountId, Factor, Format, Place, Ranges, Rule, measure};
use anyhow::Result;
use itertools::{Itertools, chain};

/// A number that is still unbounded then gets the bound that a random round keeps it to.
pub(super) fn with_implied_bounds(format: &Format) -> Result<Format> {
    let tiles = measure::open_counts(format).filter_map(|id| room_for_tiles(format, id));
    let room = chain(tiles, room_for_points(format)).map(Rule::AtMost);
    let format = caps::with_rules(format, room).map_err(unkept)?;

    let fewest_boards = caps::fewest_boards(&format);
    let one_board = caps::shared_among(&caps::capped(&format)?, fewest_boards).map_err(unkept)?;
    let mut bounds = Vec::new();
    for number in (0..format.numbers.len()).map(Factor::Number) {
        if !measure::has_upper_bound(&one_board, number) {
            let least = Ranges::of(&one_board).span_of(number).least.max(0) as i64;
            bounds.push(Bound::at_most(vec![number], least.saturating_add(USUAL_SPREAD - 1)));
        }
    }
    caps::with_rules(&format, bounds.into_iter().map(Rule::AtMost)).map_err(unkept)
}

/// The counted tiles share the board with the other tiles that are promised.
///
/// `None` for a count that has only a constant lower bound, since nothing then makes it large.
fn room_for_tiles(format: &Format, id: CountId) -> Option<Bound> {
    let count = Factor::Count(id);
    let is_tied = |rule: &Rule| match rule {
        Rule::AtMost(Bound { low, high, .. }) => {
            let is_floor = low.iter().all(|it| matches!(it, Factor::Constant(_)));
            low.contains(&count) || high.contains(&count) && !is_floor
        }
        _ => false,
    };
    let mut others = 0;
    for (other, tiles) in format.counted.iter().enumerate() {
        if tiles.iter().exactly_one().is_ok_and(|tile| !format.counted[id].has(tile)) {
            others += *Ranges::of(format).of_count(other).start() as i64;
        }
    }
    format.rules().any(is_tied).then(|| room_for(format, count, others))
}

/// A list of points that differ shares the board with the single points that it differs from.
fn room_for_points(format: &Format) -> Vec<Bound> {
    let mut bounds = Vec::new();
    for rule in format.rules() {
        let Rule::Differ(places) = rule else { continue };
        let length = |place: &Place| match place {
            Place::Named(id) => format.points[*id].list,
            _ => None,
        };
        let lengths = places.iter().filter_map(length).collect_vec();
        let singles = (places.len() - lengths.len()) as i64;
        // Two points on each line, as at the ends of a portal, take two cells.
        for (lists, length) in lengths.into_iter().dedup_with_count() {
            let mut bound = room_for(format, length.into(), singles);
            bound.low.push(Factor::Constant(lists as i64));
            bounds.push(bound);
        }
    }
    bounds
}

fn room_for(format: &Format, factor: Factor, cells_taken: i64) -> Bound {
    Bound { low: vec![factor], high: format.cells(), gap: cells_taken }
}
