//! Makes one cut in one case.

use super::cuts::Cut;
use crate::format::{Amount, Case, Format, NumberId, PLAIN, Point};
use itertools::{Itertools, chain};

impl Format {
    /// `None` if the cut does not fit, as when it was chosen for a larger case. Nothing changes then.
    pub(super) fn apply(&self, cut: &Cut, case: &mut Case) -> Option<()> {
        let last = case.size.last();
        let on_board = |at: Point| (at.row <= last.row && at.col <= last.col).then_some(at);
        match *cut {
            Cut::Lines(ref lines) => *case = self.without_lines(case, lines)?,
            Cut::Entries(length, ref entries) => {
                self.keep_entries(case, length, |it| !entries.contains(&it))
            }
            Cut::Clear { .. } => {
                for at in self.clearable(cut, case).collect_vec() {
                    case.set_tile(at, PLAIN);
                }
            }
            Cut::Replace { from, to } => {
                for at in case.cells_where(|tile| tile == from) {
                    case.set_tile(at, to);
                }
            }
            Cut::Retile { at, to } => case.set_tile(on_board(at)?, to),
            Cut::Swap(from, to) => {
                case.tiles.swap(case.size.index(on_board(from)?), case.size.index(on_board(to)?))
            }
            Cut::Move { point, entry, to } => *case.points[point].get_mut(entry)? = on_board(to)?,
            Cut::Shift(by) => {
                for at in case.points.iter_mut().flatten() {
                    *at = Point {
                        row: at.row.saturating_sub(by.row),
                        col: at.col.saturating_sub(by.col),
                    };
                }
            }
            Cut::Lower { number, ref entries, share } => {
                for value in case.numbers[number].get_mut(entries.clone())? {
                    *value -= if *value / share == 0 { value.signum() } else { *value / share };
                }
            }
            Cut::LowerValues { ref cells, share } => {
                let grid = self.grid.as_ref()?;
                for (value, &tile) in
                    case.values.get_mut(cells.clone())?.iter_mut().zip(&case.tiles[cells.clone()])
                {
                    let above =
                        grid.range_of(tile).map_or(0, |range| value.abs_diff(*range.start()));
                    *value =
                        value.saturating_sub_unsigned((above / share as u64).max(above.min(1)));
                }
            }
        }
        Some(())
    }

    /// Drops the other entries from each list whose length is the number `length`.
    pub(super) fn keep_entries(
        &self,
        case: &mut Case,
        length: NumberId,
        is_kept: impl Fn(usize) -> bool,
    ) {
        fn keep<T: Copy>(values: &mut Vec<T>, kept: &[usize]) {
            *values = kept.iter().map(|&entry| values[entry]).collect();
        }
        let list = Some(Amount::Number(length));
        if !chain(&self.numbers, &self.points).any(|name| name.list == list) {
            return;
        }
        let kept =
            (0..case.amount(Amount::Number(length))).filter(|&entry| is_kept(entry)).collect_vec();
        for id in self.numbers.iter().positions(|name| name.list == list) {
            keep(&mut case.numbers[id], &kept);
        }
        for id in self.points.iter().positions(|name| name.list == list) {
            keep(&mut case.points[id], &kept);
        }
        case.numbers[length] = vec![kept.len() as i64];
    }
}
