//! The reference search: the plainest BFS there is. It shares nothing with the library.

use super::{Maze, Model, Offset, Point, PointMap};
use std::collections::VecDeque;
use std::iter::successors;

/// One step: a walk `onto` a point, then a ride from there `to` another. Either may stay in place.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: Point,
    pub onto: Point,
    pub to: Point,
}

impl Move {
    pub fn walk(from: Point, to: Point) -> Move {
        Move { from, onto: to, to }
    }
}

pub type Moves<'a> = Box<dyn FnMut(Point) -> Vec<Move> + 'a>;

/// A step by each of `offsets`, onto floor.
pub fn walks(maze: &Maze, from: Point, offsets: &[Offset]) -> impl Iterator<Item = Move> {
    let targets = offsets.iter().filter_map(move |&offset| maze.offset(from, offset));
    targets.filter(|&to| !maze.is_wall(to)).map(move |to| Move::walk(from, to))
}

pub struct Reached {
    /// The fewest steps to stand on each point that can be reached.
    pub steps: PointMap<usize>,
    pub goal: Option<Point>,
    /// A shortest route to the goal.
    pub route: Option<Vec<Move>>,
}

impl Reached {
    /// The usual answer: the route's length, or the problem's word for none.
    pub fn length_or(&self, none: &str) -> String {
        self.route.as_ref().map_or(format!("{none}\n"), |route| format!("{}\n", route.len()))
    }
}

pub fn solve(model: &dyn Model, maze: &Maze) -> Reached {
    solve_towards(maze, model.moves(maze, model.offsets()), |_| maze.goal)
}

/// As [`solve`], by any `moves`, for a goal that is chosen once the steps are known.
pub fn solve_towards(
    maze: &Maze,
    mut moves: Moves,
    goal: impl FnOnce(&PointMap<usize>) -> Option<Point>,
) -> Reached {
    let mut steps = PointMap::of(maze, [(maze.start, 0)]);
    let mut arrivals = PointMap::of(maze, []);
    let mut queue = VecDeque::from([(maze.start, 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        for step in moves(from) {
            if steps.get(step.to).is_none() {
                steps.set(step.to, so_far + 1);
                arrivals.set(step.to, step);
                queue.push_back((step.to, so_far + 1));
            }
        }
    }
    let goal = goal(&steps);
    let route = goal.filter(|&goal| steps.get(goal).is_some()).map(|goal| {
        let mut route =
            Vec::from_iter(successors(arrivals.get(goal), |step| arrivals.get(step.from)));
        route.reverse();
        route
    });
    Reached { steps, goal, route }
}
