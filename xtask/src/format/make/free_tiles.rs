//! Which tiles no promise limits, so that floors and walls can be built of them.

use crate::format::{Format, Place, Rule, Tiles};
use std::ops::RangeInclusive;

/// With more kinds than this, a grid is more likely one of heights or costs than a maze.
pub const FEW_KINDS: usize = 5;

/// Those that may stand on any number of cells, anywhere.
pub fn free_tiles(format: &Format, quotas: &[RangeInclusive<usize>], cells: usize) -> Tiles {
    let mut scarce = Vec::new();
    for (tiles, quota) in format.counted.iter().zip(quotas) {
        if *quota.end() < cells {
            scarce.push(tiles);
        }
    }
    for rule in format.rules() {
        if let Rule::Pairs(tiles) | Rule::OnEdge(Place::Tiles(tiles)) = rule {
            scarce.push(tiles);
        }
    }
    format.tiles_where(|tile| !scarce.iter().any(|set| set.has(tile)))
}
