//! The numbers of a random case: its sides first, then its lists' lengths, then the rest.

use super::{MOST_CELLS, MOST_ENTRIES, Miss, Phase, Wish};
use crate::format::promise::{Factor, Rule};
use crate::format::ranges::UNBOUNDED;
use crate::format::{Amount, Case, CountId, Dimensions, Format, NumberId, Ranges, Repeat};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// How far a number with no upper bound may go.
const USUAL_SPREAD: i64 = 1000;

pub fn choose<'a>(
    format: &Format,
    rng: &mut Rng,
    ranges: &mut Ranges<'a>,
    wish: Wish,
    case: &mut Case,
) -> Result<(), Miss<'a>> {
    if let Repeat::Counted(id) = format.repeat {
        case.numbers[id] = vec![wish.cases as i64];
    }
    choose_sides(format, ranges, wish, case)?;
    let area = if format.grid.is_some() { case.size.cells() } else { wish.size.cells() };
    for id in format.lengths() {
        let (least, most) =
            (*ranges.of_amount(Amount::Number(id)).start(), MOST_ENTRIES / wish.cases);
        let length = match rng.u8(0..10) {
            _ if wish.scale.phase >= Phase::Largest => wish.size.cells(),
            0 => area,
            1..=3 => rng.usize(0..=area),
            _ => least.saturating_add(rng.usize(0..=3)),
        };
        case.numbers[id] =
            vec![ranges.choose(Factor::Number(id), length.min(most) as i64).map_err(Miss::Breaks)?];
    }
    let written_cells = if format.grid.is_some() { case.size.cells() } else { 0 };
    let mut lists = format.numbers.iter().chain(&format.points).filter_map(|name| name.list);
    if lists.any(|length| case.amount(length) > MOST_ENTRIES.max(written_cells)) {
        return Err(Miss::TooLarge);
    }

    let (listed, single): (Vec<_>, Vec<_>) = (0..format.numbers.len())
        .filter(|&id| !format.is_structural(id))
        .partition(|&id| format.numbers[id].is_listed());
    for id in single {
        let spread = spread(rng, wish);
        let value = draw(rng, ranges.of_number(id), spread);
        case.numbers[id] = vec![ranges.choose(Factor::Number(id), value).map_err(Miss::Breaks)?];
    }
    // The entries of one list share a spread, or nearly every list would have some huge value.
    for (index, &id) in listed.iter().enumerate() {
        let (length, spread) =
            (format.numbers[id].list.map_or(0, |it| case.amount(it)), spread(rng, wish));
        let partners = Vec::from_iter(
            listed[..index].iter().copied().filter(|&it| share_a_bound(format, id, it)),
        );
        for entry in 0..length {
            let mut own = ranges.clone();
            for &partner in &partners {
                own.choose(Factor::Number(partner), case.numbers[partner][entry])
                    .map_err(Miss::Breaks)?;
            }
            case.numbers[id].push(draw(rng, own.of_number(id), spread));
        }
    }
    Ok(())
}

fn choose_sides<'a>(
    format: &Format,
    ranges: &mut Ranges<'a>,
    wish: Wish,
    case: &mut Case,
) -> Result<(), Miss<'a>> {
    let Some(sides) = format.sides else { return Ok(()) };
    // The cap is on what is written, so a board with no grid may be of any size.
    let room = if format.grid.is_some() { MOST_CELLS / wish.cases } else { usize::MAX };
    let is_one_tile = |id: CountId| format.counted[id].iter().count() == 1;
    // There must be a cell for each tile that is promised.
    let promised =
        (0..format.counted.len()).map(|id| (*ranges.of_count(id).start(), is_one_tile(id)));
    let (singles, largest) =
        promised.fold((0_usize, 0), |(singles, largest), (least, is_single)| {
            (singles.saturating_add(if is_single { least } else { 0 }), largest.max(least))
        });
    let needed = singles.max(largest);
    let mut chosen = [1; 3];
    for (axis, side) in sides.into_iter().enumerate() {
        // Sides that are one number get the smallest of their wishes.
        let wishes = sides.iter().zip(wish.size.sides()).filter(|(other, _)| **other == side);
        let wished = wishes.map(|(_, wished)| wished).min().unwrap_or(1);
        let others = |end: fn(&RangeInclusive<usize>) -> &usize| {
            let others = sides.iter().filter(|other| **other != side);
            others.fold(1, |cells: usize, other| {
                cells.saturating_mul(*end(&ranges.of_amount(*other)))
            })
        };
        let times = sides.iter().filter(|other| **other == side).count() as f64;
        let root = |cells: usize| (cells as f64).powf(1.0 / times);
        let least = root(needed.div_ceil(others(RangeInclusive::end))).ceil() as usize;
        let most = match format.grid {
            Some(_) => root(room / others(RangeInclusive::start)).round() as usize,
            None => UNBOUNDED as usize,
        };
        chosen[axis] = match side {
            Amount::Fixed(side) => side,
            Amount::Number(id) => {
                let value = ranges
                    .choose(Factor::Number(id), wished.max(least).min(most) as i64)
                    .map_err(Miss::Breaks)?;
                case.numbers[id] = vec![value];
                value as usize
            }
        };
    }
    case.size = Dimensions::from_sides(chosen);
    if case.size.cells().max(needed) > room { Err(Miss::TooLarge) } else { Ok(()) }
}

fn share_a_bound(format: &Format, first: NumberId, second: NumberId) -> bool {
    format.rules().any(|rule| {
        let Rule::AtMost(bound) = rule else { return false };
        [first, second].iter().all(|id| bound.numbers().contains(id))
    })
}

/// How far from 0 a number may go. It is most telling when it is about as large as the board.
fn spread(rng: &mut Rng, wish: Wish) -> i64 {
    let side = wish.scale.side as i64;
    match rng.u8(0..10) {
        0 | 1 if wish.scale.has_huge_numbers => UNBOUNDED,
        0..=2 => side.saturating_mul(side),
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
