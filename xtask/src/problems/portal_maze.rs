//! The model of `portal_maze`: a maze with one-way portals.

use crate::format::Board;
use crate::problems::model::rides::{self, Ride};
use crate::problems::model::{
    AROUND, Facts, Link, LinkCluster, LinkKind, Maze, Mistake, Model, Move, Moves, Offset,
    OwnPromise, Point, PointMap, Reached, bounds, mistakes, walks,
};
use fastrand::Rng;
use itertools::{Itertools, chain};

const FORMAT: &str = r#"
T cases:
rows cols
grid rows cols "01"
portals
portals lines: entrance(row col) exit(row col)
start(row col) end(row col)
where
points from 0
entrance, exit, start, end on "0""#;

pub struct PortalMaze;

impl Model for PortalMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "portal_maze",
            official_input: include_str!("../../../samples/portal_maze/statement.in"),
            always_has_route: false,
            format: FORMAT,
            limits: "1 <= T, rows, cols <= 100; 0 <= portals <= 100",
            open_promises: "entrance, start differ
entrance, end differ",
            own_promise: Some(OwnPromise { text: "no exit is an entrance", holds: has_no_chain }),
            memory_in_mib: None,
            wall: "wall",
            goal: "end",
            links: LinkKind::Portals,
        }
    }

    fn maze(&self, board: &Board) -> Maze {
        let [entrances, exits, start, end] = [0, 1, 2, 3].map(|id| &board.points[id]);
        let mut maze = Maze::of_board(board, start[0], end[0]);
        for (&from, &to) in entrances.iter().zip(exits) {
            maze.links.push(Link { from, to, letter: None });
        }
        maze
    }

    fn link_cluster(&self, rng: &mut Rng, side: usize) -> Option<String> {
        let rows =
            LinkCluster::ground(side, '0', '1').into_iter().map(String::from_iter).join("\n");
        let (LinkCluster { start, links }, last) = (LinkCluster::random(rng), side - 1);
        let written = |at: Point| format!("{} {}", at.row, at.col);
        let portals = links.iter().map(|&(from, to)| format!("{} {}", written(from), written(to)));
        let portals = format!("{}\n{}", links.len(), portals.format("\n"));
        Some(format!("1\n{side} {side}\n{rows}\n{portals}\n{} {last} {last}\n", written(start)))
    }

    fn moves<'a>(&self, maze: &'a Maze, offsets: Vec<Offset>) -> Moves<'a> {
        let exits = PointMap::of(maze, maze.links.iter().map(|it| (it.from, it.to)));
        Box::new(move |from| match exits.get(from) {
            Some(to) => vec![Move { from, onto: from, to }],
            None => walks(maze, from, &offsets).collect(),
        })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let walkable = "an entrance can be walked across, but the only move from it is to its exit";
        let two_way = "a portal is taken as two-way, but it leads only from entrance to exit";
        let both = "a portal is taken as two-way and optional, but it is one-way and forced";
        let free = "a portal is taken as free, but going through it is a step";
        let with_more_moves = [(walkable, true, false), (two_way, false, true), (both, true, true)]
            .map(|(explanation, walks_off, rides_back)| {
                Mistake::in_moves(&PortalMaze, explanation, move |maze| {
                    let mut right = PortalMaze.moves(maze, AROUND.into());
                    Box::new(move |from| {
                        let mut moves = right(from);
                        if walks_off {
                            moves.extend(walks(maze, from, &AROUND));
                        }
                        if rides_back {
                            let portals = maze.links.iter().filter(|portal| portal.to == from);
                            moves.extend(portals.map(|portal| Move::walk(from, portal.from)));
                        }
                        moves
                    })
                })
            });
        let right = Ride { cost: 1, is_two_way: false, marks_both_ends: false };
        chain!(
            mistakes::in_walking(&PortalMaze),
            bounds::in_walking(&PortalMaze),
            mistakes::start_is_end(&PortalMaze),
            with_more_moves,
            rides::variants(&PortalMaze, free, Ride { cost: 0, ..right }),
            rides::variants(&PortalMaze, two_way, Ride { is_two_way: true, ..right }),
        )
        .collect()
    }

    fn answer(&self, _: &Maze, reached: &Reached) -> String {
        reached.length_or("die")
    }
}

fn has_no_chain(board: &Board) -> bool {
    let (entrances, exits) = (&board.points[0], &board.points[1]);
    exits.iter().all(|exit| !entrances.contains(exit))
}
