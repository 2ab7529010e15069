//! The numbers of a random board: its sides first, then its lists' lengths, then the rest.

use super::rounds::{Phase, WantedSize};
use crate::format::ranges::UNBOUNDED;
use crate::format::{
    Amount, Board, Dimensions, Factor, Format, NumberId, Promise, Ranges, Repeat, Rule,
};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// How far a number with no upper bound may go.
pub const USUAL_SPREAD: i64 = 1000;

pub fn choose<'a>(
    format: &Format,
    rng: &mut Rng,
    ranges: &mut Ranges<'a>,
    wanted: WantedSize,
    board: &mut Board,
) -> Result<(), &'a Promise> {
    if let Repeat::Counted(id) = format.repeat {
        board.numbers[id] = vec![*ranges.of_number(id).start()];
    }
    choose_sides(format, ranges, wanted, board)?;
    let area = if format.grid.is_some() { board.size.cells() } else { wanted.size.cells() };
    for id in format.lengths() {
        let least = *ranges.of_amount(Amount::Number(id)).start();
        let length = match rng.u8(0..10) {
            _ if wanted.round_size.phase >= Phase::MostBoards => wanted.size.cells(),
            0 => area,
            1..=3 => rng.usize(0..=area),
            _ => least.saturating_add(rng.usize(0..=3)),
        };
        board.numbers[id] =
            vec![ranges.choose(Factor::Number(id), length.try_into().unwrap_or(UNBOUNDED))?];
    }

    let (listed, single): (Vec<_>, Vec<_>) = (0..format.numbers.len())
        .filter(|&id| !format.is_structural(id))
        .partition(|&id| format.numbers[id].is_listed());
    for id in single {
        let spread = spread(rng, wanted);
        let value = draw(rng, ranges.of_number(id), spread);
        board.numbers[id] = vec![ranges.choose(Factor::Number(id), value)?];
    }
    // The entries of one list share a spread, or nearly every list would have some huge value.
    for (index, &id) in listed.iter().enumerate() {
        let (length, spread) =
            (format.numbers[id].list.map_or(0, |it| board.amount(it)), spread(rng, wanted));
        let partners = Vec::from_iter(
            listed[..index].iter().copied().filter(|&it| share_a_bound(format, id, it)),
        );
        for entry in 0..length {
            let mut own = ranges.clone();
            for &partner in &partners {
                own.choose(Factor::Number(partner), board.numbers[partner][entry])?;
            }
            board.numbers[id].push(draw(rng, own.of_number(id), spread));
        }
    }
    Ok(())
}

fn choose_sides<'a>(
    format: &Format,
    ranges: &mut Ranges<'a>,
    wanted: WantedSize,
    board: &mut Board,
) -> Result<(), &'a Promise> {
    let Some(sides) = format.sides else { return Ok(()) };
    let needed = cells_promised(format, ranges);
    let mut chosen = [1; 3];
    for (axis, side) in sides.into_iter().enumerate() {
        // Where one number gives several sides, as in `grid N N`, it gets the least that they want.
        let axes = sides.iter().positions(|other| *other == side).collect_vec();
        let wanted = axes.iter().map(|&axis| wanted.size.sides()[axis]).min().unwrap_or(1);
        let others = sides.iter().filter(|other| **other != side);
        let most_of_others =
            others.map(|&it| *ranges.of_amount(it).end()).fold(1, usize::saturating_mul);
        let least = (needed.div_ceil(most_of_others) as f64).powf(1.0 / axes.len() as f64).ceil();
        let value = ranges.choose(side.into(), wanted.max(least as usize) as i64)?;
        if let Amount::Number(id) = side {
            board.numbers[id] = vec![value];
        }
        chosen[axis] = value as usize;
    }
    board.size = Dimensions::from_sides(chosen);
    Ok(())
}

/// There must be a cell for each tile that is promised. Larger sets of tiles may overlap.
fn cells_promised(format: &Format, ranges: &Ranges) -> usize {
    let (mut of_single_tiles, mut of_largest_set) = (0_usize, 0);
    for (id, tiles) in format.counted.iter().enumerate() {
        let least = *ranges.of_count(id).start();
        if tiles.iter().count() == 1 {
            of_single_tiles = of_single_tiles.saturating_add(least);
        }
        of_largest_set = least.max(of_largest_set);
    }
    of_single_tiles.max(of_largest_set)
}

fn share_a_bound(format: &Format, first: NumberId, second: NumberId) -> bool {
    format.rules().any(|rule| {
        let Rule::AtMost(bound) = rule else { return false };
        [first, second].iter().all(|id| bound.numbers().contains(id))
    })
}

/// How far from 0 a number may go. It shows most mistakes when it is about as large as the board.
fn spread(rng: &mut Rng, wanted: WantedSize) -> i64 {
    let side = wanted.round_size.side as i64;
    match rng.u8(0..10) {
        0 | 1 => UNBOUNDED,
        2 => side.saturating_mul(side),
        3..=6 => side,
        _ => 2,
    }
}

fn draw(rng: &mut Rng, range: RangeInclusive<i64>, spread: i64) -> i64 {
    let (least, most) = range.into_inner();
    let (middle, spread) =
        (0.clamp(least, most), if most == UNBOUNDED { spread.min(USUAL_SPREAD) } else { spread });
    let (least, most) =
        (middle.saturating_sub(spread).max(least), middle.saturating_add(spread).min(most));
    if rng.u8(0..6) == 0 { most } else { rng.i64(least..=most) }
}
