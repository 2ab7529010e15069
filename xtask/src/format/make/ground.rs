//! The tiles of a random case that no promise limits: its floor, its walls and whatever else lies about.

use super::shapes::{self, EMPTY, SHAPES, Shape};
use super::{MOST_CELLS, Phase, Scale};
use crate::format::promise::{Place, Rule};
use crate::format::{Case, Dimensions, Format, PLAIN, Tile, Tiles};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::ops::RangeInclusive;

/// With more kinds than this, a grid is more likely one of heights or costs than a maze.
const FEW_KINDS: usize = 5;

/// How many kinds of tile to sprinkle besides the wall. One shows its effect best with no others.
const KINDS_TO_SPRINKLE: [usize; 10] = [0, 0, 1, 1, 1, 1, 2, 2, 3, 2 * FEW_KINDS];

/// More kinds than the letters and digits are a range of numbers, of which only the ends matter.
const MOST_KINDS_THAT_FILL: usize = 64;

/// A shape, and how its walls are drawn on the format's plain ground.
#[derive(Clone, Copy)]
pub struct WorstBoard {
    pub shape: Shape,
    wall: Tile,
    /// Whether the two trade places, since either may be the one that a search crosses.
    is_inverted: bool,
}

impl WorstBoard {
    pub const EMPTY: WorstBoard = WorstBoard { shape: EMPTY, wall: PLAIN, is_inverted: false };

    /// All but the empty one, of those that the format has the tiles for.
    pub fn all(format: &Format) -> Vec<WorstBoard> {
        let Some(grid) = &format.grid else { return Vec::new() };
        let ranges = format.ranges();
        let quotas = Vec::from_iter((0..format.counted.len()).map(|id| ranges.of_count(id)));
        let most_cells = ranges.product(&format.cells()).most.min(MOST_CELLS as i128);
        let free = free_tiles(format, &quotas, most_cells as usize);
        let mut kinds = free.iter().skip(1).collect_vec();
        // The least and the most of a wide range are two kinds.
        kinds.extend(free.iter().next().filter(|&floor| grid.range_of(floor).is_some()));
        let ends = kinds.first().into_iter().chain(kinds.last());
        let likely = ends.copied().chain(format.wall().filter(|&it| free.has(it))).unique();
        let at_most =
            |most| if kinds.len() <= most { kinds.clone() } else { likely.clone().collect() };

        let mut boards = Vec::new();
        for wall in at_most(MOST_KINDS_THAT_FILL) {
            boards.push(WorstBoard { shape: EMPTY, wall, is_inverted: true });
        }
        for (wall, shape, is_inverted) in iproduct!(at_most(FEW_KINDS), SHAPES, [true, false]) {
            boards.push(WorstBoard { shape, wall, is_inverted });
        }
        boards
    }
}

/// Fills the grid, and returns the tiles that it used or could have: others may go over those.
///
/// `quotas` say how many cells each of the format's counted sets may have.
pub fn lay(
    format: &Format,
    rng: &mut Rng,
    quotas: &[RangeInclusive<usize>],
    scale: Scale,
    case: &mut Case,
) -> Tiles {
    let free = free_tiles(format, quotas, case.size.cells());
    if format.grid.is_none() {
        return free;
    }
    let floor = free.iter().next().unwrap_or(PLAIN);
    case.tiles = vec![floor; case.size.cells()];
    match scale.worst_board {
        Some(board) => build_worst(format, board, floor, case),
        None => build_random(format, rng, &free, scale.phase, case),
    }
    if let Some(border) = format.border() {
        build_border(rng, border, &free, case);
    }
    format.tiles_where(|tile| free.has(tile) || tile == floor)
}

fn build_worst(format: &Format, board: WorstBoard, floor: Tile, case: &mut Case) {
    let inside = format.inside_border(case.size);
    // Each is later brought within its tile's range.
    if format.grid.as_ref().is_some_and(|grid| !grid.wide_ranges.is_empty()) {
        case.values = vec![if board.wall == floor { i64::MIN } else { i64::MAX }; case.tiles.len()];
    }
    for at in inside.points() {
        if (board.shape.is_wall)(at, inside) != board.is_inverted {
            let index = case.size.index(case.size.point_of_inner(inside, at));
            case.tiles[index] = board.wall;
            if let Some(value) = case.values.get_mut(index) {
                *value = i64::MAX;
            }
        }
    }
}

fn build_random(format: &Format, rng: &mut Rng, free: &Tiles, phase: Phase, case: &mut Case) {
    let mut others = free.iter().skip(1).collect_vec();
    rng.shuffle(&mut others);
    // The first of the others gets the shape of walls, and that is usually the likely wall.
    if let Some(at) = others.iter().position(|&tile| Some(tile) == format.wall())
        && rng.u8(0..10) > 0
    {
        others.swap(0, at);
    }
    let tenths_of_noise = if others.len() > FEW_KINDS { 5 } else { 1 };
    if others.len() > 1 && rng.u8(0..10) < tenths_of_noise {
        others.extend(free.iter().next());
        fill_with_noise(rng, others, case);
    } else if let Some((&wall, rare)) = others.split_first() {
        let inside = format.inside_border(case.size);
        let one_floor = Dimensions { floors: 1, ..inside };
        let walls = (0..inside.floors).flat_map(|_| shapes::walls(rng, one_floor, phase));
        for index in walls.positions(|is_wall| is_wall) {
            case.set_tile(case.size.point_of_inner(inside, inside.point(index)), wall);
        }
        let count = rng.choice(KINDS_TO_SPRINKLE).unwrap_or_default();
        for &tile in rare.iter().take(count) {
            sprinkle(rng, tile, case);
        }
    }
}

/// Those that may stand on any number of cells, anywhere.
fn free_tiles(format: &Format, quotas: &[RangeInclusive<usize>], cells: usize) -> Tiles {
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

/// Gives each cell a random one of all the `kinds`, or of a few.
fn fill_with_noise(rng: &mut Rng, mut kinds: Vec<Tile>, case: &mut Case) {
    // The first kinds listed are often the mildest, such as the smallest digits.
    if rng.bool() {
        kinds.sort()
    } else {
        rng.shuffle(&mut kinds)
    }
    let count = if rng.bool() { kinds.len() } else { rng.usize(1..=kinds.len().min(FEW_KINDS)) };
    case.tiles.fill_with(|| kinds[rng.usize(..count)]);
}

/// Mostly of one tile, with any other that is allowed there now and then.
fn build_border(rng: &mut Rng, border: &Tiles, free: &Tiles, case: &mut Case) {
    let allowed = border.iter().filter(|&tile| free.has(tile)).collect_vec();
    let fence = allowed.first().copied().or(border.iter().next()).unwrap_or(PLAIN);
    for at in case.size.edge() {
        let is_odd = allowed.len() > 1 && rng.u8(0..5) == 0;
        case.set_tile(at, if is_odd { allowed[rng.usize(..allowed.len())] } else { fence });
    }
}

/// A few, or now and then many: a tile that is everywhere hides as much as one that is nowhere.
fn sprinkle(rng: &mut Rng, tile: Tile, case: &mut Case) {
    let cells = case.tiles.len();
    let count = if rng.u8(0..4) == 0 { rng.usize(0..=cells / 3) } else { rng.usize(1..=3) };
    for _ in 0..count {
        case.tiles[rng.usize(..cells)] = tile;
    }
}
