use super::digit_maze::{self, WALL};
use crate::problems::model::rides::{self, Ride};
use crate::problems::model::{
    AROUND, Comparison, Facts, Instance, Link, LinkKind, Mistake, Move, Moves, Offset, PointMap,
    Problem, Reached, Scope, mistakes, shapes, walks,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::grid::Grid;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Floor, Number};
use itertools::{Itertools, chain};
use proconio::input;

/// The judge's limit on every number.
const MOST: usize = 100;

pub struct PortalMaze;

impl Problem for PortalMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "portal_maze",
            aliases: &["走迷宫", "SCAU 18276", "18276"],
            official_input: include_str!("../../../samples/portal_maze/statement.in"),
            always_has_route: false,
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

    fn moves<'a>(&self, instance: &'a Instance, offsets: Vec<Offset>) -> Moves<'a> {
        let exits = PointMap::of(instance, instance.links.iter().map(|it| (it.from, it.to)));
        Box::new(move |from| match exits.get(from) {
            Some(to) => vec![Move { from, onto: from, to }],
            None => walks(instance, from, &offsets).collect(),
        })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let walkable = "an entrance can be walked across, but the only move from it is to its exit";
        let two_way = "a portal is taken as two-way, but it leads only from entrance to exit";
        let both = "a portal is taken as two-way and optional, but it is one-way and forced";
        let free = "a portal is taken as free, but going through it is a step";
        let with_more_moves = [(walkable, true, false), (two_way, false, true), (both, true, true)]
            .map(|(explanation, walks_off, rides_back)| {
                Mistake::in_moves(&PortalMaze, explanation, move |instance| {
                    let mut right = PortalMaze.moves(instance, AROUND.into());
                    Box::new(move |from| {
                        let back = instance.links.iter().filter(|it| rides_back && it.to == from);
                        let back = back.map(|portal| Move::walk(from, portal.from));
                        chain!(
                            right(from),
                            walks(instance, from, &AROUND).filter(|_| walks_off),
                            back
                        )
                        .collect()
                    })
                })
            });
        let right = Ride { cost: 1, is_two_way: false, marks_both_ends: false };
        chain!(
            mistakes::in_walking(&PortalMaze),
            mistakes::swapped_bounds(&PortalMaze),
            mistakes::start_is_end(&PortalMaze),
            with_more_moves,
            rides::variants(&PortalMaze, free, Ride { cost: 0, ..right }),
            rides::variants(&PortalMaze, two_way, Ride { is_two_way: true, ..right }),
        )
        .collect()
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
