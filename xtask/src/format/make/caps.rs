//! The caps on what is made, and the other bounds that the tool adds to a format for a while.
//!
//! They are promises like the statement's, so whatever keeps the one kind keeps the other.

use crate::format::ranges::{self, UNBOUNDED, last_where};
use crate::format::{Amount, Bound, Factor, Format, Promise, Ranges, Repeat, Rule};
use crate::wording::with_commas;
use anyhow::{Result, anyhow, ensure};
use itertools::{Itertools, chain};
use std::ops::RangeInclusive;

/// The most in one input that is made, over all its boards.
pub const MOST_CELLS: usize = 1_000_000;
pub const MOST_ENTRIES: usize = 200_000;
const MOST_BOARDS: usize = 10_000;

/// Where a format sets no limit on the boards.
pub const USUAL_MOST_BOARDS: usize = 20;

/// A number or a count, and the one value that it is to have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FixedValue {
    pub factor: Factor,
    pub value: i64,
}

/// In words that follow "at most".
pub fn caps_in_words() -> String {
    let [cells, entries, boards] =
        [MOST_CELLS, MOST_ENTRIES, MOST_BOARDS].map(|cap| with_commas(cap as u64));
    format!("{cells} tiles, {entries} entries of a list and {boards} cases")
}

/// The format with more `rules`. `Err` has a promise that can then no longer be kept.
pub fn with_rules(
    format: &Format,
    rules: impl IntoIterator<Item = Rule>,
) -> Result<Format, Promise> {
    let mut format = format.clone();
    let promise = |rule| Promise { text: "the tool's own bounds".into(), line: 0, rule };
    format.promises.extend(rules.into_iter().map(promise));
    ranges::derive(&mut format).map(|()| format)
}

pub fn with_fixed(format: &Format, fixed: &[FixedValue]) -> Result<Format, Promise> {
    let both_ways = |&FixedValue { factor, value }: &FixedValue| {
        let (factor, value) = (vec![factor], vec![Factor::Constant(value)]);
        [Bound::new(factor.clone(), value.clone()), Bound::new(value, factor)]
    };
    with_rules(format, fixed.iter().flat_map(both_ways).map(Rule::AtMost))
}

/// The same, held to the caps. An error says why it cannot be.
pub fn capped(format: &Format) -> Result<Format> {
    let fewest_boards = fewest_boards(format);
    shared_among(format, fewest_boards).map_err(unkept)?;

    let sum = |product, most: usize| Rule::Sum { product, most: most as i64 };
    let mut rules = vec![sum(Vec::new(), MOST_BOARDS)];
    // The cap is on what is written, so a board with no grid may be of any size.
    let has_grid = format.grid.is_some();
    if has_grid {
        rules.push(sum(format.cells(), MOST_CELLS));
    }
    for length in chain(&format.numbers, &format.points).filter_map(|name| name.list).dedup() {
        if !(has_grid && format.is_side(length)) {
            rules.push(sum(vec![length.into()], MOST_ENTRIES));
        }
    }
    let tiles_fit = Ranges::of(format).of_counts().iter().all(|it| *it.start() <= MOST_CELLS);
    let capped = with_rules(format, rules).map_err(unkept)?;
    ensure!(
        tiles_fit && shared_among(&capped, fewest_boards).is_ok(),
        "the format's smallest input is past the most that is made: {}",
        caps_in_words()
    );
    Ok(capped)
}

/// How many boards an input may have, if no bound on a sum gets in the way.
pub fn board_counts(format: &Format) -> RangeInclusive<usize> {
    match format.repeat {
        Repeat::Once => 1..=1,
        Repeat::UntilLine(_) | Repeat::UntilEnd => 1..=USUAL_MOST_BOARDS,
        Repeat::Counted(id) => {
            let (least, most) = Ranges::of(format).of_amount(Amount::Number(id)).into_inner();
            least..=if most == UNBOUNDED as usize { least.max(USUAL_MOST_BOARDS) } else { most }
        }
    }
}

pub fn fewest_boards(format: &Format) -> usize {
    *board_counts(format).start()
}

/// The count of boards nearest to `wanted` that every sum leaves room for.
pub fn boards_that_fit(format: &Format, wanted: usize) -> usize {
    let (least, most) = board_counts(format).into_inner();
    let counts = least as i64..=wanted.clamp(least, most) as i64;
    last_where(counts, |count| shared_among(format, count as usize).is_ok()) as usize
}

/// The format for each of `count` boards, in which it may have only its share of any sum.
pub fn shared_among(format: &Format, count: usize) -> Result<Format, Promise> {
    let mut format = format.clone();
    for promise in &mut format.promises {
        if let Rule::Sum { product, most } = &promise.rule {
            promise.rule = Rule::AtMost(Bound::at_most(product.clone(), most / count as i64));
        }
    }
    match format.repeat {
        Repeat::Counted(id) => {
            with_fixed(&format, &[FixedValue { factor: Factor::Number(id), value: count as i64 }])
        }
        _ => with_fixed(&format, &[]),
    }
}

pub fn unkept(Promise { line, text, .. }: Promise) -> anyhow::Error {
    anyhow!("line {line}: no input could be made that keeps `{text}` along with the other promises")
}
