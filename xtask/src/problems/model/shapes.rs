//! Random walls, ends and links, each kind aimed at a kind of mistake.

use super::solve::AROUND;
use super::{Instance, Link, Point};
use fastrand::Rng;

/// Walls of a random shape, a start and a goal.
pub fn maze(rng: &mut Rng, rows: usize, cols: usize) -> Instance {
    let mut instance = match rng.u8(0..10) {
        0 | 1 => open(rows, cols),
        2..=5 => {
            let chance = rng.f64() * 0.45;
            scattered(rng, rows, cols, chance)
        }
        6 | 7 => detours(rng, rows, cols),
        _ => rooms(rng, rows, cols),
    };
    let (start, goal) = match rng.u8(0..12) {
        // The longest way, which fills a queue or overflows a counter.
        0..=2 => (Point::default(), instance.last_point()),
        3 => (instance.last_point(), Point::default()),
        4 => [any_point(rng, &instance); 2].into(),
        _ => (any_point(rng, &instance), any_point(rng, &instance)),
    };
    (instance.start, instance.goal) = (start, Some(goal));
    instance.clear_named_points();
    instance
}

/// Has the most shortest routes: depth-first search takes a long one, and late marking takes all.
pub fn open(rows: usize, cols: usize) -> Instance {
    Instance::new(rows, cols, |_| false)
}

pub fn scattered(rng: &mut Rng, rows: usize, cols: usize, wall_chance: f64) -> Instance {
    Instance::new(rows, cols, |_| rng.f64() < wall_chance)
}

/// One corridor that doubles back at each end, along the rows.
pub fn corridor(rows: usize, cols: usize) -> Instance {
    let gap = |row| if row % 4 == 1 { cols - 1 } else { 0 };
    Instance::new(rows, cols, |at| at.row % 2 == 1 && at.col != gap(at.row))
}

/// Two `links` in the top left 2×2 cells, the start beside them, and one long corridor to the goal.
pub fn knot(rows: usize, cols: usize, links: [[(usize, usize); 2]; 2]) -> Instance {
    // The first row is widened to two, to hold the knot.
    let way = corridor(rows - 1, cols);
    let mut instance =
        Instance::new(rows, cols, |at| at.row > 0 && way.is_wall(Point { row: at.row - 1, ..at }));
    let point = |(row, col)| Point { row, col };
    instance.links =
        links.map(|[from, to]| Link { from: point(from), to: point(to), letter: None }).into();
    (instance.start, instance.goal) = (point((1, 2)), Some(instance.last_point()));
    instance.clear_named_points();
    instance
}

/// Forces routes away from the goal, for searches that only ever head towards it.
fn detours(rng: &mut Rng, rows: usize, cols: usize) -> Instance {
    let (along_rows, along_cols) = (corridor(rows, cols), corridor(cols, rows));
    let (is_turned, hole_chance) = (rng.bool(), if rng.bool() { 0.0 } else { 0.15 });
    Instance::new(rows, cols, |at| {
        let turned = Point { row: at.col, col: at.row };
        let is_wall = if is_turned { along_cols.is_wall(turned) } else { along_rows.is_wall(at) };
        is_wall && rng.f64() >= hole_chance
    })
}

/// Sealed parts, so that a route needs a link or an edge, or there is none.
fn rooms(rng: &mut Rng, rows: usize, cols: usize) -> Instance {
    let (row, col) = (rng.usize(..rows * 3 / 2 + 1), rng.usize(..cols * 3 / 2 + 1));
    Instance::new(rows, cols, |at| at.row == row || at.col == col)
}

pub fn any_point(rng: &mut Rng, instance: &Instance) -> Point {
    Point { row: rng.usize(..instance.rows), col: rng.usize(..instance.cols) }
}

/// Usually a few, sometimes `most`. They may overlap each other and the ends.
pub fn links(rng: &mut Rng, instance: &Instance, most: usize) -> Vec<Link> {
    let count = if rng.u8(0..5) == 0 { most } else { rng.usize(0..=3) };
    let link = |_| {
        let mut from = any_point(rng, instance);
        let mut to = any_point(rng, instance);
        let end = if rng.bool() { instance.start } else { instance.goal.unwrap_or(instance.start) };
        let beside = rng.choice(AROUND).unwrap_or_default();
        match rng.u8(0..8) {
            // In the way: it cannot be walked across, and a slide may have to be ridden back.
            0..=2 => from = instance.offset(end, beside).unwrap_or(from),
            // Catches a search for the twin that wants both coordinates to differ.
            3 => to.row = from.row,
            4 => to.col = from.col,
            5 => to = instance.offset(from, beside).unwrap_or(to),
            _ => {}
        }
        Link { from, to, letter: None }
    };
    (0..count).map(link).collect()
}
