use crate::judging::compare;
use crate::problems::model::{
    Facts, Instance, LinkKind, Mistake, Moves, Point, Problem, Reached, Scope, shapes, solve, walks,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::grid::Size;
use grid_bfs::judge::Judge;
use grid_bfs::judge::fail;
use grid_bfs::read::Maze;
use itertools::Itertools;
use pathfinding::prelude::astar_bag;
use proconio::input;

const SIDE: usize = 5;
const GOAL: Point = Point { row: SIDE - 1, col: SIDE - 1 };

pub struct MazePath;

impl Problem for MazePath {
    fn facts(&self) -> Facts {
        Facts {
            name: "maze_path",
            sides: SIDE..=SIDE,
            most_cases: 1,
            wall: "wall",
            goal: "goal",
            links: LinkKind::None,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()> {
        let size = Size::new(SIDE, SIDE);
        input! { from &mut *judge, maze: with Maze(size, "01") }
        judge.expect_end("the maze's 25 cells");
        let instance =
            Instance::from_maze(&maze, b'1', size.cell(0, 0), size.cell(GOAL.row, GOAL.col));
        if instance.is_wall(instance.start) || solve(self, &instance).route.is_none() {
            fail("the maze must have a route from (0, 0) to (4, 4), found none");
        }
        each(instance)
    }

    fn write(&self, cases: &[Instance]) -> String {
        let text = cases[0].text('0', '1', |_| None);
        text.lines().skip(1).map(|row| row.chars().join(" ") + "\n").collect()
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, _: Scope) -> Instance {
        let mut instance = shapes::maze(rng, rows, cols);
        (instance.start, instance.goal) = (Point::default(), Some(GOAL));
        instance.clear_named_points();
        instance
    }

    fn allows(&self, instance: &Instance, scope: Scope) -> bool {
        let successors = |&from: &Point| walks(instance, from).map(|it| (it.to, 1));
        let shortest = astar_bag(&instance.start, successors, |_| 0, |&at| at == GOAL);
        let count = shortest.map_or(0, |(routes, _)| routes.take(2).count());
        (instance.start, instance.goal) == (Point::default(), Some(GOAL))
            && (count == 1 || count == 2 && scope == Scope::Corners)
    }

    fn moves<'a>(&self, instance: &'a Instance) -> Moves<'a> {
        Box::new(|from| walks(instance, from).collect())
    }

    fn answer(&self, instance: &Instance, reached: &Reached) -> String {
        let later = reached.route.iter().flatten().map(|step| step.to);
        [instance.start].into_iter().chain(later).map(|point| format!("{point}\n")).collect()
    }

    /// Any shortest route will do.
    fn check(&self, input: &[u8], expected: &str, found: &str) -> Option<Mistake> {
        let difference = compare::by_line(expected, found)?;
        // The digits are the same bytes in every encoding that the binary reads.
        let tiles = input.iter().filter(|byte| b"01".contains(byte)).collect_vec();
        if tiles.len() != SIDE * SIDE {
            return Some(difference.into());
        }
        let instance = Instance::new(SIDE, SIDE, |at| *tiles[at.row * SIDE + at.col] == b'1');
        let flaw = flaw_in_route(&instance, found, compare::lines(expected).count())?;
        Some(format!("{difference}\nnor is it another shortest route: {flaw}").into())
    }
}

fn flaw_in_route(instance: &Instance, route: &str, shortest: usize) -> Option<String> {
    let mut allowed = vec![instance.start];
    let mut last = None;
    for (line, number) in compare::lines(route).zip(1..) {
        let Some(&point) = allowed.iter().find(|point| point.to_string() == line) else {
            return Some(format!("line {number} must be {}", allowed.iter().join(" or ")));
        };
        (allowed, last) = (walks(instance, point).map(|step| step.to).collect(), Some(point));
    }
    match compare::lines(route).count() {
        _ if last != Some(GOAL) => Some(format!("it does not end at {GOAL}")),
        length => (length != shortest).then(|| format!("it has {length} cells, not {shortest}")),
    }
}
