use crate::problems::model::rides::{self, Ride};
use crate::problems::model::{
    AROUND, Comparison, Facts, Instance, Link, LinkKind, Mistake, Move, Moves, Offset, Point,
    PointMap, Problem, Reached, Role, Scope, mistakes, shapes, solve, walks,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Sides};
use itertools::{Itertools, chain};
use proconio::input;
use std::collections::HashSet;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct CornMaze;

impl Problem for CornMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "corn_maze",
            aliases: &["Corn Maze S", "P1825", "1825"],
            official_input: include_str!("../../../samples/corn_maze/statement.in"),
            always_has_route: true,
            sides: 2..=300,
            most_cases: 1,
            memory_in_mib: Some(125),
            comparison: Comparison::Lines,
            wall: "corn",
            goal: "exit",
            links: LinkKind::Slides,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()> {
        let marks = [('@', "start"), ('=', "exit")];
        input! {
            from judge,
            size: with Sides,
            (maze, [start, exit]): with Maze(size, ".#").marked(marks).paired(LETTERS),
        }
        let mut instance = Instance::from_maze(&maze, b'#', start, exit);
        for letter in LETTERS.chars() {
            let ends = maze.cells_where(|&tile| char::from(tile) == letter);
            if let (Some(&from), Some(&to)) = (ends.first(), ends.last()) {
                instance.links.push(Link {
                    from: from.into(),
                    to: to.into(),
                    letter: Some(letter),
                });
            }
        }
        each(instance)
    }

    fn write(&self, cases: &[Instance]) -> String {
        cases[0].text('.', '#', |role| match role {
            Role::Start => Some('@'),
            Role::Goal => Some('='),
            Role::LinkFrom { link } | Role::LinkTo { link } => cases[0].links[link].letter,
        })
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, scope: Scope) -> Instance {
        let has_border = rows > 2 && cols > 2 && (scope == Scope::Statement || rng.bool());
        let margin = if has_border { 2 } else { 0 };
        let mut instance = shapes::maze(rng, rows - margin, cols - margin);
        // Many will overlap and go, and there should still be one for every letter.
        instance.links = shapes::links(rng, &instance, 4 * LETTERS.len());
        if has_border {
            instance = with_border(rng, &instance);
        }
        let mut letters = LETTERS.chars().collect_vec();
        rng.shuffle(&mut letters);
        let mut taken: HashSet<Point> = instance.start_and_goal().collect();
        instance.links.retain(|link| {
            let is_lone = link.from == link.to && scope == Scope::Corners;
            taken.insert(link.from) && (is_lone || taken.insert(link.to))
        });
        instance.links.truncate(letters.len());
        instance.links.iter_mut().for_each(|link| link.letter = letters.pop());
        instance.clear_named_points();
        instance
    }

    fn knot(&self, rng: &mut Rng, rows: usize, cols: usize) -> Option<Instance> {
        // Every end touches two others.
        let mut field = shapes::knot(rows - 2, cols - 2, [[(0, 0), (1, 1)], [(0, 1), (1, 0)]]);
        let letters = rng.choose_multiple(LETTERS.chars(), 2);
        field.links.iter_mut().zip(letters).for_each(|(slide, letter)| slide.letter = Some(letter));
        Some(with_border(rng, &field))
    }

    fn allows(&self, instance: &Instance, scope: Scope) -> bool {
        let lone_letters = instance.links.iter().filter(|link| link.from == link.to).count();
        let is_fenced =
            |at| instance.is_on_edge(at) == (instance.goal == Some(at)) || instance.is_wall(at);
        instance.named_points().unique().count() + lone_letters == instance.named_points().count()
            && instance.links.iter().map(|link| link.letter).all_unique()
            && (scope == Scope::Corners
                || lone_letters == 0
                    && instance.points().all(is_fenced)
                    && solve(self, instance).route.is_some())
    }

    fn moves<'a>(&self, instance: &'a Instance, offsets: Vec<Offset>) -> Moves<'a> {
        let twins = twins(instance);
        Box::new(move |from| {
            let slide = |step: Move| Move { to: twins.get(step.onto).unwrap_or(step.onto), ..step };
            walks(instance, from, &offsets).map(slide).collect()
        })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let explanation =
            "slides are taken as optional, but stepping on a letter always carries you off";
        let optional = Mistake::in_moves(&CornMaze, explanation, |instance| {
            let mut slides = CornMaze.moves(instance, AROUND.into());
            Box::new(move |from| chain(slides(from), walks(instance, from, &AROUND)).collect())
        });
        let explanation =
            "slides are taken as optional and as costing a step, but they are forced and free";
        let optional_step = Mistake::in_moves(&CornMaze, explanation, |instance| {
            let twins = twins(instance);
            let ride = move |from| twins.get(from).map(|to| Move::walk(from, to));
            Box::new(move |from| walks(instance, from, &AROUND).chain(ride(from)).collect())
        });
        let right = Ride { cost: 0, is_two_way: true, marks_both_ends: false };
        let costly = "a slide is costing a step, but the ride is free";
        let both_marked = "both ends of a slide are marked seen, but a route may ride it both ways";
        chain!(
            mistakes::in_walking(&CornMaze),
            mistakes::swapped_bounds(&CornMaze),
            [mistakes::swapped_sides(&CornMaze), optional, optional_step],
            rides::variants(&CornMaze, costly, Ride { cost: 1, ..right }),
            rides::variants(&CornMaze, both_marked, Ride { marks_both_ends: true, ..right }),
        )
        .collect()
    }

    fn answer(&self, _: &Instance, reached: &Reached) -> String {
        reached.length_or("-1")
    }
}

fn twins(instance: &Instance) -> PointMap<Point> {
    PointMap::of(
        instance,
        instance.links.iter().flat_map(|it| [(it.from, it.to), (it.to, it.from)]),
    )
}

/// `field` with corn all round, and its goal moved straight out to a side.
fn with_border(rng: &mut Rng, field: &Instance) -> Instance {
    let mut instance = Instance::new(field.rows + 2, field.cols + 2, |_| true);
    let inside = |at: Point| Point { row: at.row + 1, col: at.col + 1 };
    field.points().for_each(|at| instance.set_wall(inside(at), field.is_wall(at)));
    (instance.start, instance.goal, instance.links) =
        (field.start, field.goal, field.links.clone());
    instance.move_named_points(inside);
    let last = instance.last_point();
    instance.goal = instance.goal.map(|goal| match rng.u8(0..4) {
        0 => Point { row: 0, ..goal },
        1 => Point { col: 0, ..goal },
        2 => Point { row: last.row, ..goal },
        _ => Point { col: last.col, ..goal },
    });
    instance.clear_named_points();
    instance
}
