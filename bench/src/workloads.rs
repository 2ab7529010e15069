//! The benchmark's inputs, from a fixed seed.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use xtask::problems::model::{Instance, Link, Point, Problem, Scope, shapes};
use xtask::problems::{CornMaze, Elixir, Knight, MazePath, PortalMaze};

pub const SEED: u64 = 1;
const WALL_CHANCE: f64 = 0.25;

pub struct Workload {
    pub problem: &'static str,
    pub title: String,
    pub input: String,
    /// Of the largest case.
    pub cells: usize,
}

fn workload(problem: &dyn Problem, title: &'static str, cases: &[Instance]) -> Workload {
    let cells = cases.iter().map(|instance| instance.rows * instance.cols).max().unwrap_or(0);
    Workload {
        problem: problem.facts().name,
        title: title.into(),
        input: problem.write(cases),
        cells,
    }
}

/// Those that are compared with C, then `maze_path`.
pub fn compared(shrink: usize) -> Vec<Workload> {
    let rng = &mut Rng::with_seed(SEED);
    let side = |full: usize| full / shrink.isqrt();
    vec![
        workload(&Knight, "400×400", &[shapes::open(400, 400)]),
        workload(&CornMaze, "300×300", &[corn_field(rng, 300)]),
        workload(&Elixir, "2,000 of 20×20", &(0..2000).map(|_| maze(rng, 20, 0)).collect_vec()),
        workload(
            &PortalMaze,
            "100 of 100×100",
            &(0..100).map(|_| maze(rng, 100, 100)).collect_vec(),
        ),
        workload(&Knight, "4000×4000", &[shapes::open(side(4000), side(4000))]),
        workload(&CornMaze, "3000×3000", &[corn_field(rng, side(3000))]),
        workload(&MazePath, "5×5", &[five_by_five(rng)]),
    ]
}

/// One case of each judge's largest size, with the goal far from the start.
pub fn judges_largest() -> Vec<Workload> {
    let rng = &mut Rng::with_seed(SEED);
    vec![
        workload(&Knight, "400×400", &[shapes::open(400, 400)]),
        workload(&CornMaze, "300×300", &[corn_field(rng, 300)]),
        workload(&Elixir, "20×20", &[corner_to_corner(shapes::open(20, 20))]),
        workload(&PortalMaze, "100×100", &[crossing(rng, 100, 100)]),
        workload(&MazePath, "5×5", &[five_by_five(rng)]),
    ]
}

/// Shapes that hurt a careless BFS, at full size or with a `1 / shrink` of the input.
pub fn awkward(shrink: usize) -> Vec<Workload> {
    let rng = &mut Rng::with_seed(SEED);
    let side = |full: usize| full / shrink.isqrt();
    let mut tiny_cases = vec![corner_to_corner(shapes::open(side(3000), side(3000)))];
    tiny_cases.resize(1 + 100_000 / shrink, corner_to_corner(shapes::open(1, 2)));
    let portals = crossing(rng, side(2000), 1_000_000 / shrink);
    vec![
        workload(
            &Elixir,
            "one corridor, 3001×3000",
            &[corner_to_corner(shapes::corridor(side(3000) + 1, side(3000)))],
        ),
        workload(
            &Elixir,
            "1,000 of 1×5000",
            &vec![corner_to_corner(shapes::open(1, 5000 / shrink)); 1000],
        ),
        workload(&Elixir, "3000×3000, then 100,000 of 1×2", &tiny_cases),
        workload(&PortalMaze, "2000×2000, a million portals", &[portals]),
    ]
}

/// Scattered walls, with a start, a goal and portals anywhere.
fn maze(rng: &mut Rng, side: usize, portals: usize) -> Instance {
    let mut instance = shapes::scattered(rng, side, side, WALL_CHANCE);
    let ends = link(rng, &instance);
    (instance.start, instance.goal) = (ends.from, Some(ends.to));
    instance.links = (0..portals).map(|_| link(rng, &instance)).collect();
    instance.clear_named_points();
    instance
}

fn link(rng: &mut Rng, instance: &Instance) -> Link {
    loop {
        let (from, to) = (shapes::any_point(rng, instance), shapes::any_point(rng, instance));
        if from != to {
            return Link { from, to, letter: None };
        }
    }
}

fn corner_to_corner(mut instance: Instance) -> Instance {
    (instance.start, instance.goal) = (Point::default(), Some(instance.last_point()));
    instance
}

/// Corner to corner, with the corners cleared lest a few walls end the search at once.
fn crossing(rng: &mut Rng, side: usize, links: usize) -> Instance {
    let mut instance = corner_to_corner(maze(rng, side, links));
    for (row, col) in iproduct!(0..4, 0..4) {
        instance.set_wall(Point { row, col }, false);
        instance.set_wall(Point { row: side - 1 - row, col: side - 1 - col }, false);
    }
    instance
}

fn corn_field(rng: &mut Rng, side: usize) -> Instance {
    loop {
        let mut instance = crossing(rng, side, 26);
        instance
            .links
            .iter_mut()
            .zip('A'..='Z')
            .for_each(|(slide, letter)| slide.letter = Some(letter));
        if CornMaze.allows(&instance, Scope::Corners) {
            return instance;
        }
    }
}

fn five_by_five(rng: &mut Rng) -> Instance {
    loop {
        let instance = MazePath.generate(rng, 5, 5, Scope::Statement);
        if MazePath.allows(&instance, Scope::Statement) {
            return instance;
        }
    }
}
