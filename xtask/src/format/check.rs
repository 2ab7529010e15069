//! Whether a board, an input or an answer keeps a format's promises.

use super::{Board, Bound, Factor, Format, Place, Point, Promise, Rule, Tiles, ranges, write};
use crate::wording::text_of;
use itertools::Itertools;

/// The promises that `board` breaks, each checked only when it is asked for.
pub fn broken_by<'a>(format: &'a Format, board: &Board) -> impl Iterator<Item = &'a Promise> {
    let tile_counts = format.tile_counts(board);
    format.promises.iter().filter(move |promise| !holds(format, &promise.rule, board, &tile_counts))
}

/// The promises that the boards of one input break, each by itself or all together.
pub fn broken_by_input<'a>(format: &'a Format, boards: &[Board]) -> Vec<&'a Promise> {
    boards
        .iter()
        .flat_map(|board| broken_by(format, board))
        .chain(broken_sums(format, boards))
        .collect()
}

/// The same without the promises that `boards` break, so that shrinking them breaks no more.
pub fn as_loose_as(format: &Format, boards: &[Board]) -> Format {
    let broken = broken_by_input(format, boards);
    if broken.is_empty() {
        return format.clone();
    }
    loosened(format, |promise| broken.iter().all(|it| !std::ptr::eq(*it, promise)))
}

/// The promises that `boards` break, each once, in backticks.
pub fn broken_texts(format: &Format, boards: &[Board]) -> Vec<String> {
    let broken = broken_by_input(format, boards);
    broken.iter().map(|promise| format!("`{}`", promise.text)).unique().collect()
}

pub fn broken_sums<'a>(format: &'a Format, boards: &[Board]) -> impl Iterator<Item = &'a Promise> {
    format.promises.iter().filter(|promise| {
        let Rule::Sum { product, most } = &promise.rule else { return false };
        let value = |board| {
            FactorValues { format, board, tile_counts: &format.tile_counts(board), answer: 0 }
                .product(product, 0)
        };
        boards.iter().map(value).fold(0, i128::saturating_add) > i128::from(*most)
    })
}

/// The promise that the reference's `output` for `boards` breaks, if any.
pub fn broken_by_answer<'a>(
    format: &'a Format,
    boards: &[Board],
    output: &[u8],
) -> Option<&'a Promise> {
    if !format.bounds_the_answer() {
        return None;
    }
    let output = text_of(output);
    let mut firsts = output.lines().filter_map(|line| line.split_whitespace().next()).collect_vec();
    firsts.truncate(if format.has_many_boards() { usize::MAX } else { 1 });
    format.promises.iter().find(|promise| {
        let Rule::OnAnswer(bound) = &promise.rule else { return false };
        let is_kept = |(line, word): (usize, &&str)| {
            let (board, Ok(answer)) = (&boards[line.min(boards.len() - 1)], word.parse()) else {
                return false;
            };
            FactorValues { format, board, tile_counts: &format.tile_counts(board), answer }
                .keep(bound)
        };
        firsts.len() < boards.len() || !firsts.iter().enumerate().all(is_kept)
    })
}

pub fn allows_input(format: &Format, boards: &[Board]) -> bool {
    boards.iter().all(|board| allows(format, board)) && broken_sums(format, boards).next().is_none()
}

/// Whether it keeps every promise, and will not be mistaken for the line that ends the input.
pub fn allows(format: &Format, board: &Board) -> bool {
    broken_by(format, board).next().is_none() && !write::looks_like_the_end(format, board)
}

/// The same layout, with only the promises that pass `is_kept`.
pub fn loosened(format: &Format, mut is_kept: impl FnMut(&Promise) -> bool) -> Format {
    let promises = format.promises.iter().filter(|promise| is_kept(promise)).cloned().collect();
    let mut format = Format { tries_zero: true, promises, ..format.clone() };
    _ = ranges::derive(&mut format); // Fewer promises cannot contradict each other.
    format
}

/// `tile_counts` are the board's own.
pub(super) fn holds(format: &Format, rule: &Rule, board: &Board, tile_counts: &[usize]) -> bool {
    let is_missing =
        |place: &&Place| matches!(place, Place::Fixed(_)) && place.cells(board).is_empty();
    if rule.places().iter().any(is_missing) {
        return false;
    }
    match rule {
        Rule::AtMost(bound) => FactorValues { format, board, tile_counts, answer: 0 }.keep(bound),
        // No board breaks these by itself.
        Rule::Sum { .. } | Rule::OnAnswer(_) => true,
        Rule::Pairs(tiles) => {
            tiles.iter().all(|tile| matches!(tile_counts[usize::from(tile)], 0 | 2))
        }
        Rule::On(place, tiles) => place.cells(board).iter().all(|&at| tiles.has(board.tile(at))),
        Rule::OnEdge(place) => place.cells(board).iter().all(|&at| board.size.is_on_edge(at)),
        Rule::Differ(places) => places.iter().flat_map(|place| place.cells(board)).all_unique(),
        Rule::Border(tiles) => board.size.edge().all(|at| tiles.has(board.tile(at))),
        Rule::Route { .. } | Rule::Connected(_) => {
            rule.cells_to_join(board).is_none_or(|(cells, open)| are_joined(board, &cells, &open))
        }
        Rule::InCode(holds) => holds(board),
    }
}

/// Such as `2 of "@"`, if the promise bounds how many of some tiles a board has.
pub(super) fn count_in(format: &Format, promise: &Promise, board: &Board) -> Option<String> {
    let Rule::AtMost(Bound { low, high, .. }) = &promise.rule else { return None };
    let tiles = low.iter().chain(high).find_map(|factor| match *factor {
        Factor::Count(id) => Some(&format.counted[id]),
        _ => None,
    })?;
    let names = format.grid.as_ref()?.written(tiles);
    Some(format!("{} of {names}", tiles.cells_in(&format.tile_counts(board))))
}

/// Whether `cells` are all in one region of `open` tiles.
fn are_joined(board: &Board, cells: &[Point], open: &Tiles) -> bool {
    let mut is_reached = vec![false; board.tiles.len()];
    let mut waiting = Vec::from_iter(cells.first().copied());
    while let Some(at) = waiting.pop() {
        let index = board.size.index(at);
        if !is_reached[index] && open.has(board.tiles[index]) {
            is_reached[index] = true;
            waiting.extend(board.size.neighbours(at).into_iter().flatten());
        }
    }
    cells.iter().all(|&at| is_reached[board.size.index(at)])
}

/// What the factors of a product stand for in one board.
pub(super) struct FactorValues<'a> {
    pub format: &'a Format,
    pub board: &'a Board,
    pub tile_counts: &'a [usize],
    /// It is 0 for the rules that do not name it.
    pub answer: i64,
}

impl FactorValues<'_> {
    /// A number that is in a list has its value from this `entry`.
    pub fn product(&self, factors: &[Factor], entry: usize) -> i128 {
        let values = factors.iter().map(|factor| match *factor {
            Factor::Constant(value) => value,
            Factor::Answer => self.answer,
            Factor::Number(id) if self.format.numbers[id].is_listed() => {
                self.board.numbers[id][entry]
            }
            Factor::Number(id) => self.board.numbers[id][0],
            Factor::Count(id) => self.format.counted[id].cells_in(self.tile_counts) as i64,
        });
        values.fold(1_i128, |product, value| product.saturating_mul(value.into()))
    }

    /// How many values the factors have: one, or one for each entry of their list.
    pub fn entries<'f>(&self, factors: impl IntoIterator<Item = &'f Factor>) -> usize {
        let listed = factors.into_iter().find_map(|factor| match *factor {
            Factor::Number(id) if self.format.numbers[id].is_listed() => Some(id),
            _ => None,
        });
        listed.map_or(1, |id| self.board.numbers[id].len())
    }

    fn keep(&self, bound: &Bound) -> bool {
        (0..self.entries(bound.low.iter().chain(&bound.high))).all(|entry| {
            let (low, high) = (self.product(&bound.low, entry), self.product(&bound.high, entry));
            low.saturating_add(bound.gap.into()) <= high
        })
    }
}
