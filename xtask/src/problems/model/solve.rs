//! The reference search. It is the `pathfinding` crate's, and shares nothing with the library.

use super::{Instance, Point, Problem};
use pathfinding::prelude::{build_path, dijkstra_all};
use std::collections::HashMap;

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

pub type Moves<'a> = Box<dyn Fn(Point) -> Vec<Move> + 'a>;

pub(super) const AROUND: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A step up, down, left or right, onto floor.
pub fn walks(instance: &Instance, from: Point) -> impl Iterator<Item = Move> {
    let around = AROUND.map(|offset| instance.offset(from, offset));
    around
        .into_iter()
        .flatten()
        .filter(|&to| !instance.is_wall(to))
        .map(move |to| Move::walk(from, to))
}

pub struct Reached {
    /// The fewest steps to stand on each point that can be reached.
    pub steps: HashMap<Point, usize>,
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

pub fn solve(problem: &dyn Problem, instance: &Instance) -> Reached {
    solve_towards(problem, instance, |_| instance.goal)
}

/// As [`solve`], for a goal that is chosen once the steps are known.
pub fn solve_towards(
    problem: &dyn Problem,
    instance: &Instance,
    goal: impl FnOnce(&HashMap<Point, usize>) -> Option<Point>,
) -> Reached {
    let moves = problem.moves(instance);
    let parents =
        dijkstra_all(&instance.start, |&from| moves(from).into_iter().map(|it| (it.to, 1)));
    let mut steps: HashMap<_, _> = parents.iter().map(|(&to, &(_, steps))| (to, steps)).collect();
    steps.insert(instance.start, 0);
    let goal = goal(&steps);
    let route = goal.filter(|goal| steps.contains_key(goal)).map(|goal| {
        let points = build_path(&goal, &parents);
        points
            .windows(2)
            .flat_map(|pair| moves(pair[0]).into_iter().find(|it| it.to == pair[1]))
            .collect()
    });
    Reached { steps, goal, route }
}
