//! The tiles of a random board that no promise limits: its floor, its walls and whatever else lies about.

use super::free_tiles::{FEW_KINDS, free_tiles};
use super::{Phase, RoundSize, shapes};
use crate::format::{Board, Dimensions, Format, PLAIN, Tile, Tiles};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// A random one of these is how many kinds of tile to sprinkle besides the wall. It is usually 1,
/// since a tile's effect shows best alone.
const KINDS_TO_SPRINKLE: [usize; 10] = [0, 0, 1, 1, 1, 1, 2, 2, 3, 2 * FEW_KINDS];

/// Fills the grid, and returns the tiles that it used or could have: others may go over those.
///
/// `quotas` say how many cells each of the format's counted sets may have.
pub fn lay(
    format: &Format,
    rng: &mut Rng,
    quotas: &[RangeInclusive<usize>],
    round_size: RoundSize,
    board: &mut Board,
) -> Tiles {
    let free = free_tiles(format, quotas, board.size.cells());
    if format.grid.is_none() {
        return free;
    }
    let floor = free.iter().next().unwrap_or(PLAIN);
    board.tiles = vec![floor; board.size.cells()];
    match round_size.worst_board {
        Some(worst) => worst.lay(format, floor, board),
        None => build_random(format, rng, &free, round_size.phase, board),
    }
    if let Some(border) = format.border() {
        build_border(rng, border, &free, board);
    }
    format.tiles_where(|tile| free.has(tile) || tile == floor)
}

fn build_random(format: &Format, rng: &mut Rng, free: &Tiles, phase: Phase, board: &mut Board) {
    let mut others = free.iter().skip(1).collect_vec();
    rng.shuffle(&mut others);
    // The first of the others gets the shape of walls, and that is usually the likely wall.
    if let Some(at) = others.iter().position(|&tile| Some(tile) == format.wall())
        && rng.u8(0..10) > 0
    {
        others.swap(0, at);
    }
    // Noise is a random tile in each cell, as suits a grid of heights or costs.
    let tenths_of_noise = if others.len() > FEW_KINDS { 5 } else { 1 };
    if others.len() > 1 && rng.u8(0..10) < tenths_of_noise {
        others.extend(free.iter().next());
        fill_with_noise(rng, others, board);
    } else if let Some((&wall, rare)) = others.split_first() {
        let inside = format.inside_border(board.size);
        let one_floor = Dimensions { floors: 1, ..inside };
        // On some problems the answer is the same dull one unless the board is nearly all walls.
        // The last rounds are there to give a search work, which such a board does not.
        let may_be_dense = phase < Phase::MostBoards;
        let walls = (0..inside.floors).flat_map(|_| shapes::walls(rng, one_floor, may_be_dense));
        for index in walls.positions(|is_wall| is_wall) {
            board.set_tile(board.size.point_of_inner(inside, inside.point(index)), wall);
        }
        let count = rng.choice(KINDS_TO_SPRINKLE).unwrap_or_default();
        for &tile in rare.iter().take(count) {
            sprinkle(rng, tile, board);
        }
    }
}

/// Gives each cell a random one of all the `kinds`, or of a few.
fn fill_with_noise(rng: &mut Rng, mut kinds: Vec<Tile>, board: &mut Board) {
    // The first kinds listed are often the mildest, such as the smallest digits.
    if rng.bool() {
        kinds.sort()
    } else {
        rng.shuffle(&mut kinds)
    }
    let count = if rng.bool() { kinds.len() } else { rng.usize(1..=kinds.len().min(FEW_KINDS)) };
    board.tiles.fill_with(|| kinds[rng.usize(..count)]);
}

/// Mostly of one tile, with any other that is allowed there now and then.
fn build_border(rng: &mut Rng, border: &Tiles, free: &Tiles, board: &mut Board) {
    let allowed = border.iter().filter(|&tile| free.has(tile)).collect_vec();
    let fence = allowed.first().copied().or(border.iter().next()).unwrap_or(PLAIN);
    for at in board.size.edge() {
        let is_odd = allowed.len() > 1 && rng.u8(0..5) == 0;
        board.set_tile(at, if is_odd { allowed[rng.usize(..allowed.len())] } else { fence });
    }
}

/// Puts the `tile` in a few random cells, or now and then in many.
fn sprinkle(rng: &mut Rng, tile: Tile, board: &mut Board) {
    let cells = board.tiles.len();
    let count = if rng.u8(0..4) == 0 { rng.usize(0..=cells / 3) } else { rng.usize(1..=3) };
    for _ in 0..count {
        board.tiles[rng.usize(..cells)] = tile;
    }
}
