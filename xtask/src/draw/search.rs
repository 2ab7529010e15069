//! What a model's search adds to a picture: the distances, the route and the links.

use crate::format::Point;
use crate::problems::{Facts, Link, LinkKind, Maze, Model, Move, solve_towards};
use crate::wording::counted;
use std::collections::HashMap;

pub struct SearchLayer {
    pub facts: Facts,
    /// Such as "3 steps to the exit".
    pub result: String,
    pub maze: Maze,
    /// When each point is first reached. A slide's end is reached by stepping or by landing on it,
    /// and on the route it has the route's number, so that those count up without a gap.
    pub steps: HashMap<Point, usize>,
    pub most_steps: usize,
    pub route: Vec<Move>,
}

impl SearchLayer {
    pub fn of(model: &dyn Model, maze: &Maze) -> SearchLayer {
        let facts = model.facts();
        let which = if maze.goal.is_some() { "the" } else { "a farthest" };
        let reached = solve_towards(maze, model.moves(maze, model.offsets()), |steps| {
            maze.goal.or_else(|| maze.points().max_by_key(|&point| steps.get(point)))
        });
        let mut maze = maze.clone();
        maze.goal = reached.goal;
        let standing = || maze.points().filter_map(|at| Some((at, reached.steps.get(at)?)));
        let mut steps: HashMap<_, _> = standing().collect();
        if !maze.links.is_empty() {
            let mut moves = model.moves(&maze, model.offsets());
            for (from, so_far) in standing() {
                for step in moves(from) {
                    let known = steps.entry(step.onto).or_insert(usize::MAX);
                    *known = (so_far + 1).min(*known);
                }
            }
        }
        // Later first, so that a point which the route passes twice keeps its earlier number.
        for (index, step) in reached.route.iter().flat_map(|route| route.iter().enumerate().rev()) {
            steps.insert(step.to, index + 1);
            if step.onto != step.from {
                steps.insert(step.onto, index + 1);
            }
        }
        let result =
            reached.route.as_ref().map_or("no way".into(), |route| counted(route.len(), "step"));
        let most_steps = steps.values().copied().max().unwrap_or(0);
        SearchLayer {
            result: format!("{result} to {which} {}", facts.goal),
            facts,
            maze,
            steps,
            most_steps,
            route: reached.route.unwrap_or_default(),
        }
    }

    /// How far through the wave `steps` is, from 0 to 1.
    pub fn phase(&self, steps: usize) -> f64 {
        steps as f64 / self.most_steps.max(1) as f64
    }

    /// In an animation, which is cut to 10 s if the wave is long.
    pub fn seconds_a_level(&self) -> f64 {
        (10.0 / (self.most_steps + 1) as f64).min(0.3)
    }

    /// In order, with both ends of each ride.
    pub fn route_points(&self) -> Vec<Point> {
        let mut points: Vec<_> =
            self.route.iter().flat_map(|step| [step.from, step.onto, step.to]).collect();
        points.dedup();
        points
    }

    /// The links, each with its letter. Portals get theirs in turn, and `+` after `Z`.
    pub fn lettered_links(&self) -> impl Iterator<Item = (Link, char)> {
        let in_turn = ('A'..='Z').chain(std::iter::repeat('+'));
        self.maze
            .links
            .iter()
            .zip(in_turn)
            .map(|(&link, letter)| (link, link.letter.unwrap_or(letter)))
    }

    /// A portal's exit is in lower case.
    pub fn letter_at_far_end(&self, letter: char) -> char {
        match letter {
            _ if self.facts.links == LinkKind::Slides => letter,
            '+' => '-',
            _ => letter.to_ascii_lowercase(),
        }
    }

    pub fn link_name(&self) -> &'static str {
        if self.facts.links == LinkKind::Slides { "slide" } else { "portal" }
    }
}
