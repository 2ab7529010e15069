use super::digit_maze::{self, WALL};
use crate::problems::model::{
    Comparison, Facts, Instance, Link, LinkKind, Move, Moves, PointMap, Problem, Reached, Scope,
    shapes, walks,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::grid::Grid;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Floor, Number};
use itertools::Itertools;
use proconio::input;

/// The judge's limit on every number.
const MOST: usize = 100;

pub struct PortalMaze;

impl Problem for PortalMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "portal_maze",
            sides: 1..=MOST,
            most_cases: MOST,
            memory_in_mib: None,
            comparison: Comparison::Lines,
            wall: "wall",
            goal: "end",
            links: LinkKind::Portals,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()> {
        digit_maze::read(judge, read_portals, each)
    }

    fn write(&self, cases: &[Instance]) -> String {
        digit_maze::write(cases, |portals| {
            let line = |Link { from, to, .. }: &Link| {
                format!("{} {} {} {}\n", from.row, from.col, to.row, to.col)
            };
            format!("{}\n{}", portals.len(), portals.iter().map(line).join(""))
        })
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, scope: Scope) -> Instance {
        let mut instance = shapes::maze(rng, rows, cols);
        for portal in shapes::links(rng, &instance, MOST.min(rows * cols)) {
            instance.links.push(portal);
            if !self.allows(&instance, scope) {
                instance.links.pop();
            }
        }
        instance.clear_named_points();
        instance
    }

    fn knot(&self, _: &mut Rng, rows: usize, cols: usize) -> Option<Instance> {
        // Each exit touches both entrances.
        Some(shapes::knot(rows, cols, [[(0, 0), (0, 1)], [(1, 1), (1, 0)]]))
    }

    /// Every rule that the statement leaves open is about an entrance that is something else too.
    fn allows(&self, instance: &Instance, scope: Scope) -> bool {
        if scope == Scope::Corners {
            return true;
        }
        let uses = instance.named_points().counts();
        instance.links.iter().all(|portal| uses[&portal.from] == 1)
    }

    fn moves<'a>(&self, instance: &'a Instance) -> Moves<'a> {
        let exits = PointMap::of(instance, instance.links.iter().map(|it| (it.from, it.to)));
        Box::new(move |from| match exits.get(from) {
            Some(to) => vec![Move { from, onto: from, to }],
            None => walks(instance, from).collect(),
        })
    }

    fn answer(&self, _: &Instance, reached: &Reached) -> String {
        reached.length_or("die")
    }
}

fn read_portals(judge: &mut Judge, maze: &Grid<u8>) -> Vec<Link> {
    input! { from &mut *judge, portals: with Number("the number of portals", 0..=1_000_000) }
    let read_portal = |_| {
        input! {
            from &mut *judge,
            entrance: with Floor("an entrance", maze, WALL),
            exit: with Floor("an exit", maze, WALL),
        }
        Link { from: entrance.into(), to: exit.into(), letter: None }
    };
    (0..portals).map(read_portal).collect()
}
