//! The bounds that go without saying, which an aim must know of if it is to be met.

use super::caps::unkept;
use super::numbers::USUAL_SPREAD;
use crate::format::promise::{Bound, Factor, Place, Rule};
use crate::format::{CountId, Format};
use anyhow::Result;
use itertools::{Itertools, chain};

impl Format {
    /// What has no bound and no cap even then goes only as far as in any round.
    pub(super) fn with_implied_bounds(&self) -> Result<Format> {
        let tiles = self.open_counts().filter_map(|id| self.room_for_tiles(id));
        let room = chain(tiles, self.room_for_points()).map(Rule::AtMost);
        let format = self.with_rules(room).map_err(unkept)?;

        let fewest_boards = *format.board_counts().start();
        let one_board = format.capped()?.shared_among(fewest_boards).map_err(unkept)?;
        let mut bounds = Vec::new();
        for number in (0..format.numbers.len()).map(Factor::Number) {
            if !one_board.has_upper_bound(number) {
                let least = one_board.ranges().span_of(number).least.max(0) as i64;
                bounds.push(Bound::at_most(vec![number], least.saturating_add(USUAL_SPREAD - 1)));
            }
        }
        format.with_rules(bounds.into_iter().map(Rule::AtMost)).map_err(unkept)
    }

    /// The counted tiles share the board with the other tiles that are promised.
    ///
    /// `None` for a count that only has to reach some number, since no end of it is then in view.
    fn room_for_tiles(&self, id: CountId) -> Option<Bound> {
        let count = Factor::Count(id);
        let is_tied = |rule: &Rule| match rule {
            Rule::AtMost(Bound { low, high, .. }) => {
                let is_floor = low.iter().all(|it| matches!(it, Factor::Constant(_)));
                low.contains(&count) || high.contains(&count) && !is_floor
            }
            _ => false,
        };
        let mut others = 0;
        for (other, tiles) in self.counted.iter().enumerate() {
            if tiles.iter().exactly_one().is_ok_and(|tile| !self.counted[id].has(tile)) {
                others += *self.ranges().of_count(other).start() as i64;
            }
        }
        self.rules().any(is_tied).then(|| self.room_for(count, others))
    }

    /// A list of points that differ shares the board with the single points that it differs from.
    fn room_for_points(&self) -> Vec<Bound> {
        let mut bounds = Vec::new();
        for rule in self.rules() {
            let Rule::Differ(places) = rule else { continue };
            let length = |place: &Place| match place {
                Place::Named(id) => self.points[*id].list,
                _ => None,
            };
            let lengths = places.iter().filter_map(length).collect_vec();
            let singles = (places.len() - lengths.len()) as i64;
            // Two points on each line, as at the ends of a portal, take two cells.
            for (lists, length) in lengths.into_iter().dedup_with_count() {
                let mut bound = self.room_for(length.into(), singles);
                bound.low.push(Factor::Constant(lists as i64));
                bounds.push(bound);
            }
        }
        bounds
    }

    fn room_for(&self, factor: Factor, cells_taken: i64) -> Bound {
        Bound { low: vec![factor], high: self.cells(), gap: cells_taken }
    }
}
