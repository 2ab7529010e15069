//! Where the walls go. Each shape is aimed at a kind of mistake.

use crate::format::{Dimensions, Point};
use fastrand::Rng;

/// A board that is the worst for some kind of program. It starts in its first cell.
#[derive(Clone, Copy)]
pub struct Shape {
    pub is_wall: fn(Point, Dimensions) -> bool,
    pub goal: fn(Dimensions) -> Point,
    /// A list may be of portals or of more walls, which would spoil some shapes.
    pub needs_short_lists: bool,
}

/// One region. Depth-first search takes a long route through it, and late marking takes them all.
pub const EMPTY: Shape =
    Shape { is_wall: |_, _| false, goal: Dimensions::last, needs_short_lists: false };

/// The longest route, which overflows a narrow counter.
const CORRIDOR: Shape =
    Shape { is_wall: is_beside_corridor, goal: end_of_corridor, needs_short_lists: true };

/// The most regions.
const CHESSBOARD: Shape = Shape {
    is_wall: |at, size| (at.row / size.rows + at.row % size.rows + at.col) % 2 == 1,
    ..EMPTY
};

/// Two cells that are as far apart as can be.
const SPECKS: Shape = Shape {
    is_wall: |at, size| at != Point::default() && at != size.last(),
    needs_short_lists: true,
    ..EMPTY
};

/// Those that take two kinds of tile.
pub const SHAPES: [Shape; 3] = [CORRIDOR, CHESSBOARD, SPECKS];

/// Whether each cell of one random floor is a wall, row by row.
pub fn walls(rng: &mut Rng, size: Dimensions, may_be_dense: bool) -> Vec<bool> {
    if may_be_dense && rng.bool() {
        return scattered(rng, size, 0.95);
    }
    let shape = match rng.u8(0..10) {
        0..3 => EMPTY,
        3..5 => return scattered(rng, size, 0.45),
        7 if may_be_dense => SHAPES[rng.usize(..SHAPES.len())],
        5..8 => CORRIDOR,
        _ => return rooms(rng, size),
    };
    let (is_turned, hole_chance) = (rng.bool(), if rng.bool() { 0.0 } else { 0.15 });
    let turned = Dimensions::flat(size.cols, size.rows);
    let is_wall = |at: Point| match is_turned {
        true => (shape.is_wall)(Point { row: at.col, col: at.row }, turned),
        false => (shape.is_wall)(at, size),
    };
    size.points().map(|at| is_wall(at) && rng.f64() >= hole_chance).collect()
}

fn scattered(rng: &mut Rng, size: Dimensions, most_chance: f64) -> Vec<bool> {
    let chance = rng.f64() * most_chance;
    (0..size.cells()).map(|_| rng.f64() < chance).collect()
}

/// Sealed parts, so that a route needs a link or an edge, or there is none.
fn rooms(rng: &mut Rng, size: Dimensions) -> Vec<bool> {
    let (row, col) = (rng.usize(..size.rows * 3 / 2 + 1), rng.usize(..size.cols * 3 / 2 + 1));
    size.points().map(|at| at.row == row || at.col == col).collect()
}

/// For one corridor along the rows that doubles back at each end.
pub fn is_corridor_wall(at: Point, cols: usize) -> bool {
    at.row % 2 == 1 && at.col != col_where_row_ends(at.row, cols)
}

/// Every second floor is solid but for a hole, so the corridor doubles back there too.
fn is_beside_corridor(at: Point, size: Dimensions) -> bool {
    let (floor, row) = (at.row / size.rows, at.row % size.rows);
    let is_wall = match floor % 2 {
        0 => is_corridor_wall(Point { row, ..at }, size.cols),
        _ => at != end_of_corridor(Dimensions { floors: floor + 1, ..size }),
    };
    // Where the input names no goal, the statement usually means the last cell.
    is_wall && at != size.last()
}

fn end_of_corridor(size: Dimensions) -> Point {
    let floor = size.floors - 1;
    if is_way_back(floor) {
        return Point { row: floor * size.rows, col: 0 };
    }
    Point { row: size.last().row, col: col_where_row_ends(size.rows - 1, size.cols) }
}

fn col_where_row_ends(row: usize, cols: usize) -> usize {
    if is_way_back(row) { 0 } else { cols - 1 }
}

/// A row or a floor of corridor and one of wall lead away, the next two lead back, and so on.
fn is_way_back(line: usize) -> bool {
    line % 4 >= 2
}
