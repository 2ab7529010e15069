//! The ways to make one case smaller, the largest first.

use crate::format::promise::Place;
use crate::format::{Amount, Case, Format, NumberId, PLAIN, Point, PointId, Tile};
use itertools::{Itertools, chain, iproduct};
use std::ops::Range;

/// Up to this many cells, it is affordable to try changes that only pay in combination.
const SMALL_BOARD: usize = 100;

/// Up to this many, each tile or entry is tried by itself.
const FEW_ENOUGH: usize = 5000;

#[derive(Clone)]
pub enum Cut {
    /// Removes these floors, rows and columns.
    Lines([Range<usize>; 3]),
    /// Removes entries from the lists of this length.
    Entries(NumberId, Range<usize>),
    /// Makes plain whatever is no mark and no part of a border.
    Clear {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// Everywhere.
    Replace {
        from: Tile,
        to: Tile,
    },
    Retile {
        at: Point,
        to: Tile,
    },
    /// Two cells trade tiles, which lets an exit move along its border.
    Swap(Point, Point),
    Move {
        point: PointId,
        entry: usize,
        to: Point,
    },
    /// Moves every point up and left by this much.
    Shift(Point),
    /// Takes `1 / share` of the way to 0, and at least 1, from these entries of a number.
    Lower {
        number: NumberId,
        entries: Range<usize>,
        share: i64,
    },
}

/// `whole` in 2 pieces at level 1, in 4 at level 2, and so on. After single items there are none.
pub fn pieces(whole: Range<usize>, level: u32) -> impl Iterator<Item = Range<usize>> + Clone {
    let is_past_singles = level > 0 && whole.len() <= 1 << (level - 1);
    let (size, end) =
        (whole.len().div_ceil(1 << level).max(1), if is_past_singles { 0 } else { whole.end });
    (whole.start..end).step_by(size).map(move |first| first..end.min(first + size))
}

impl Format {
    /// They are made as they are asked for, since a large board has millions.
    pub(super) fn cuts<'a>(&'a self, case: &'a Case) -> impl Iterator<Item = Cut> {
        let (all_rows, cols) = (case.size.last().row + 1, case.size.cols);
        let is_clearable = move |cut: &Cut| self.clearable(cut, case).next().is_some();
        let coarse = (0..u32::BITS).flat_map(move |level| {
            let entries = self.lengths().into_iter().flat_map(move |id| {
                pieces(0..case.amount(Amount::Number(id)), level)
                    .map(move |it| Cut::Entries(id, it))
            });
            let bands =
                pieces(0..all_rows, level).map(move |rows| Cut::Clear { rows, cols: 0..cols });
            let bands = bands.take_while(move |_| level < 4).filter(is_clearable);
            chain!(self.line_cuts(case, level), entries, bands)
        });
        let blocks = (1..u32::BITS).flat_map(move |level| {
            // A side that is down to single lines stays there while the other goes on.
            let [rows, cols] = [all_rows, cols].map(|side| side.next_power_of_two().ilog2());
            let is_wanted = level <= rows.max(cols)
                && 1 << (level.min(rows) + level.min(cols)) <= 4 * FEW_ENOUGH;
            let rows = pieces(0..if is_wanted { all_rows } else { 0 }, level.min(rows));
            iproduct!(rows, pieces(0..case.size.cols, level.min(cols)))
                .map(|(rows, cols)| Cut::Clear { rows, cols })
        });
        let blocks = blocks.take_while(|_| !case.tiles.is_empty()).filter(is_clearable);
        // These are listed only once the rest are used up.
        let fine = [()].into_iter().flat_map(move |()| {
            chain!(self.tile_cuts(case), self.moves(case), self.lowerings(case))
        });
        chain!(coarse, blocks, fine)
    }

    fn line_cuts(&self, case: &Case, level: u32) -> Box<dyn Iterator<Item = Cut>> {
        let Some(sides) = self.sides else { return Box::new([].into_iter()) };
        let margin = usize::from(self.border().is_some());
        let [floors, rows, cols] = [0, 1, 2].map(|axis| {
            let (length, margin) = (case.size.sides()[axis], if axis == 0 { 0 } else { margin });
            let inside =
                if let Amount::Fixed(_) = sides[axis] { 0..0 } else { margin..length - margin };
            pieces(inside, level).filter(move |piece| piece.len() < length)
        });
        let is_square = sides[1] == sides[2];
        let of_floors = floors.map(|floors| Cut::Lines([floors, 0..0, 0..0]));
        let of_rows = rows.clone().map(|rows| Cut::Lines([0..0, rows, 0..0]));
        let of_cols = cols.clone().map(|cols| Cut::Lines([0..0, 0..0, cols]));
        let alone = of_rows.interleave(of_cols).take_while(move |_| !is_square);
        let both = |(rows, cols)| Cut::Lines([0..0, rows, cols]);
        match case.size.rows * case.size.cols <= SMALL_BOARD || is_square && level <= 3 {
            true => Box::new(chain!(of_floors, alone, iproduct!(rows, cols).map(both))),
            false => Box::new(chain!(
                of_floors,
                alone,
                rows.zip(cols).take_while(move |_| is_square).map(both)
            )),
        }
    }

    /// The cells that a [`Cut::Clear`] would change.
    pub(super) fn clearable(&self, cut: &Cut, case: &Case) -> impl Iterator<Item = Point> {
        let last = case.size.last();
        let (rows, cols) = match cut {
            Cut::Clear { rows, cols } if !case.tiles.is_empty() => {
                (rows.start..rows.end.min(last.row + 1), cols.start..cols.end.min(last.col + 1))
            }
            _ => (0..0, 0..0),
        };
        iproduct!(rows, cols).map(|(row, col)| Point { row, col }).filter(|&at| {
            case.tile(at) != PLAIN
                && !self.marks.has(case.tile(at))
                && self.border_allows(case, at, PLAIN)
        })
    }

    fn tile_cuts(&self, case: &Case) -> Vec<Cut> {
        // The first few kinds, and those just before it.
        let simpler = |tile: Tile| chain!(0..tile.min(8), [tile / 2, tile - 1]).unique();
        let kinds = case.tiles.iter().copied().filter(|&tile| tile != PLAIN).sorted().dedup();
        let mut cuts = kinds
            .flat_map(|from| simpler(from).map(move |to| Cut::Replace { from, to }))
            .collect_vec();
        if (1..=SMALL_BOARD).contains(&case.tiles.len()) {
            for at in case.size.points().filter(|&at| case.tile(at) != PLAIN) {
                let others = simpler(case.tile(at)).filter(|&to| !self.marks.has(to));
                cuts.extend(others.map(|to| Cut::Retile { at, to }));
            }
        }
        cuts
    }

    fn moves(&self, case: &Case) -> Vec<Cut> {
        let is_small = case.size.cells() <= SMALL_BOARD;
        let nearer = |from: Point| match is_small {
            true => case.size.points().take_while(|&to| to != from).collect_vec(),
            false => {
                let less = |at: usize| [0, at / 2, at.saturating_sub(1), at];
                iproduct!(less(from.row), less(from.col))
                    .map(|(row, col)| Point { row, col })
                    .unique()
                    .collect()
            }
        };
        let points = case.points.iter().flatten();
        let [row, col] = [points.clone().map(|at| at.row).min(), points.map(|at| at.col).min()]
            .map(Option::unwrap_or_default);
        let shifts =
            iproduct!([row, row / 2, row.min(1), 0], [col, col / 2, col.min(1), 0]).unique();
        let mut cuts = shifts.map(|(row, col)| Cut::Shift(Point { row, col })).collect_vec();
        for from in Place::Tiles(self.marks.clone()).cells(case).into_iter().filter(|_| is_small) {
            cuts.extend(nearer(from).into_iter().map(|to| Cut::Swap(from, to)));
        }
        for (point, entries) in case.points.iter().enumerate() {
            for (entry, &from) in entries.iter().enumerate().take(SMALL_BOARD) {
                cuts.extend(nearer(from).into_iter().map(|to| Cut::Move { point, entry, to }));
            }
        }
        cuts
    }

    fn lowerings(&self, case: &Case) -> Vec<Cut> {
        let numbers = (0..self.numbers.len()).filter(|&id| !self.is_structural(id));
        let groups = numbers.flat_map(|number| {
            let count = case.numbers[number].len();
            let singles = (0..count.min(FEW_ENOUGH)).map(|entry| entry..entry + 1);
            chain!((count > 1).then_some(0..count), singles).map(move |entries| (number, entries))
        });
        let lower = |((number, entries), share)| Cut::Lower { number, entries, share };
        groups.cartesian_product([1, 2, 8, 64, i64::MAX]).map(lower).collect()
    }
}
