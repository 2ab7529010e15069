//! Makes a case by changing a few tiles of another.

use crate::format::{Case, Format};
use fastrand::Rng;
use itertools::Itertools;

/// A few changes usually leave the answer as rare as it was.
const MOST_CHANGES: usize = 4;

impl Format {
    /// `None` if there are no tiles. The result may break a promise, or be no different.
    pub fn edited(&self, rng: &mut Rng, case: &Case) -> Option<Case> {
        let ground = self.marks.others().iter().collect_vec();
        if ground.is_empty() {
            return None;
        }
        let mut case = case.clone();
        for _ in 0..rng.usize(1..=MOST_CHANGES) {
            let [cell, other] = [(); 2].map(|()| rng.usize(..case.tiles.len()));
            // There must be just as many marks as before, so they only move.
            if self.marks.has(case.tiles[cell]) || rng.u8(0..4) == 0 {
                case.tiles.swap(cell, other);
            } else {
                let others = ground.iter().copied().filter(|&tile| tile != case.tiles[cell]);
                case.tiles[cell] = rng.choice(others.collect_vec()).unwrap_or(case.tiles[cell]);
            }
            if !case.values.is_empty() {
                case.values[cell] = case.values[other].saturating_add(rng.i64(-1..=1));
            }
        }
        self.mend_board(&mut case);
        self.mend_numbers(&mut case)?;
        Some(case)
    }
}
