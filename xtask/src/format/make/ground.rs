//! The tiles of a random case that no promise limits: its floor, its walls and whatever else lies about.

use super::shapes;
use crate::format::promise::{Place, Rule};
use crate::format::{Case, Dimensions, Format, PLAIN, Point, Tile, Tiles};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// With more kinds than this, a grid is more likely one of heights or costs than a maze.
const FEW_KINDS: usize = 5;

/// Fills the grid, and returns the tiles that it used or could have: others may go over those.
///
/// `quotas` say how many cells each of the format's counted sets may have.
pub fn lay(
    format: &Format,
    rng: &mut Rng,
    quotas: &[RangeInclusive<usize>],
    case: &mut Case,
) -> Tiles {
    let size = case.size;
    let limited =
        format.counted.iter().zip(quotas).filter(|(_, quota)| *quota.end() < size.cells());
    let placed = format.rules().filter_map(|rule| match rule {
        Rule::Pairs(tiles) | Rule::OnEdge(Place::Tiles(tiles)) => Some(tiles),
        _ => None,
    });
    let scarce = limited.map(|(tiles, _)| tiles).chain(placed).collect_vec();
    let free = format.tiles_where(|tile| !scarce.iter().any(|set| set.has(tile)));
    if format.grid.is_none() {
        return free;
    }
    let mut kinds = free.iter().collect_vec();
    let floor = kinds.first().copied().unwrap_or(PLAIN);
    kinds.retain(|&tile| tile != floor);
    rng.shuffle(&mut kinds);
    // The likely wall usually goes first, and so gets the shape.
    if let Some(at) =
        kinds.iter().position(|&it| Some(it) == format.wall()).filter(|_| rng.u8(0..10) > 0)
    {
        kinds.swap(0, at);
    }

    case.tiles = vec![floor; size.cells()];
    let is_noise = kinds.len() > 1 && rng.u8(0..10) < if kinds.len() > FEW_KINDS { 5 } else { 1 };
    if is_noise {
        kinds.push(floor);
        // The first kinds listed are often the mildest, such as the smallest digits.
        if rng.bool() {
            kinds.sort()
        } else {
            rng.shuffle(&mut kinds)
        }
        let count =
            if rng.bool() { kinds.len() } else { rng.usize(1..=kinds.len().min(FEW_KINDS)) };
        case.tiles.fill_with(|| kinds[rng.usize(..count)]);
    } else if let Some((&wall, others)) = kinds.split_first() {
        build_walls(rng, wall, format.border().is_some(), case);
        // One rare tile shows its effect best when there are no others.
        let count = rng.choice([0, 0, 1, 1, 1, 1, 2, 2, 3, 2 * FEW_KINDS]).unwrap_or_default();
        others.iter().take(count).for_each(|&tile| sprinkle(rng, tile, case));
    }
    if let Some(border) = format.border() {
        let fence = border.iter().min_by_key(|&tile| !free.has(tile)).unwrap_or(PLAIN);
        let allowed = border.iter().filter(|&tile| free.has(tile)).collect_vec();
        for at in size.edge() {
            let is_odd = allowed.len() > 1 && rng.u8(0..5) == 0;
            case.set_tile(at, if is_odd { allowed[rng.usize(..allowed.len())] } else { fence });
        }
    }
    format.tiles_where(|tile| free.has(tile) || tile == floor)
}

fn build_walls(rng: &mut Rng, wall: Tile, has_border: bool, case: &mut Case) {
    let Dimensions { floors, rows, cols } = case.size;
    let margin = usize::from(has_border && rows > 2 && cols > 2);
    let inside = Dimensions::flat(rows - 2 * margin, cols - 2 * margin);
    for top in (0..floors).map(|floor| floor * rows) {
        for index in shapes::walls(rng, inside).into_iter().positions(|is_wall| is_wall) {
            let Point { row, col } = inside.point(index);
            case.set_tile(Point { row: top + margin + row, col: margin + col }, wall);
        }
    }
}

/// A few, or now and then many: a tile that is everywhere hides as much as one that is nowhere.
fn sprinkle(rng: &mut Rng, tile: Tile, case: &mut Case) {
    let cells = case.tiles.len();
    let count = if rng.u8(0..4) == 0 { rng.usize(0..=cells / 3) } else { rng.usize(1..=3) };
    (0..count).for_each(|_| case.tiles[rng.usize(..cells)] = tile);
}
