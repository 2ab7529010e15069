//! The model of `corn_maze`: a maze with forced two-way slides.

use crate::format::{Board, Tile};
use crate::problems::model::rides::{self, Ride};
use crate::problems::model::{
    AROUND, Facts, Link, LinkCluster, LinkKind, Maze, Mistake, Model, Move, Moves, Offset,
    OwnPromise, Point, PointMap, Reached, bounds, mistakes, solve, walks,
};
use fastrand::Rng;
use itertools::{Itertools, chain};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const FORMAT: &str = r#"
rows cols
grid rows cols ".#@=A-Z"
where
one "@", "="
0 <= "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M" <= 2
0 <= "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z" <= 2
points from 0"#;

const OPEN_PROMISES: &str = r##"
pairs "A-Z"
border "#="; 3 <= rows, cols
"=" on edge"##;

/// Places in the format's list of tiles.
const START: Tile = 2;
const EXIT: Tile = 3;
const FIRST_LETTER: Tile = 4;

pub struct CornMaze;

impl Model for CornMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "corn_maze",
            official_input: include_str!("../../../samples/corn_maze/statement.in"),
            always_has_route: true,
            format: FORMAT,
            limits: "2 <= rows, cols <= 300",
            open_promises: OPEN_PROMISES,
            own_promise: Some(OwnPromise {
                text: "there is a way out",
                holds: |board| solve(&CornMaze, &CornMaze.maze(board)).route.is_some(),
            }),
            memory_in_mib: Some(125),
            wall: "corn",
            goal: "exit",
            links: LinkKind::Slides,
        }
    }

    fn maze(&self, board: &Board) -> Maze {
        let marks = board.cells_where(|tile| tile >= START);
        let cells_of =
            |tile| marks.iter().copied().filter(|&at| board.tile(at) == tile).collect_vec();
        let mut maze = Maze::of_board(board, cells_of(START)[0], cells_of(EXIT)[0]);
        for (letter, tile) in LETTERS.chars().zip(FIRST_LETTER..) {
            let ends = cells_of(tile);
            if let (Some(&from), Some(&to)) = (ends.first(), ends.last()) {
                maze.links.push(Link { from, to, letter: Some(letter) });
            }
        }
        maze
    }

    fn link_cluster(&self, rng: &mut Rng, side: usize) -> Option<String> {
        let (link_cluster, mut field) =
            (LinkCluster::random(rng), LinkCluster::ground(side - 2, '.', '#'));
        let letters = rng.choose_multiple(LETTERS.chars(), link_cluster.links.len());
        let mut put = |at: Point, tile| field[at.row][at.col] = tile;
        put(link_cluster.start, '@');
        for ((one, other), letter) in link_cluster.links.into_iter().zip(letters) {
            put(one, letter);
            put(other, letter);
        }
        let rows = field.into_iter().map(|row| format!("#{}#\n", String::from_iter(row))).join("");
        Some(format!("{side} {side}\n{}\n{rows}{}=#\n", "#".repeat(side), "#".repeat(side - 2)))
    }

    fn moves<'a>(&self, maze: &'a Maze, offsets: Vec<Offset>) -> Moves<'a> {
        let twins = twins(maze);
        Box::new(move |from| {
            let slide = |step: Move| Move { to: twins.get(step.onto).unwrap_or(step.onto), ..step };
            walks(maze, from, &offsets).map(slide).collect()
        })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let explanation =
            "slides are taken as optional, but stepping on a letter always carries you off";
        let optional = Mistake::in_moves(&CornMaze, explanation, |maze| {
            let mut slides = CornMaze.moves(maze, AROUND.into());
            Box::new(move |from| chain(slides(from), walks(maze, from, &AROUND)).collect())
        });
        let explanation =
            "slides are taken as optional and as costing a step, but they are forced and free";
        let optional_step = Mistake::in_moves(&CornMaze, explanation, |maze| {
            let twins = twins(maze);
            let ride = move |from| twins.get(from).map(|to| Move::walk(from, to));
            Box::new(move |from| walks(maze, from, &AROUND).chain(ride(from)).collect())
        });
        let right = Ride { cost: 0, is_two_way: true, marks_both_ends: false };
        let costly = "a slide is costing a step, but the ride is free";
        let both_marked = "both ends of a slide are marked seen, but a route may ride it both ways";
        chain!(
            mistakes::in_walking(&CornMaze),
            bounds::in_walking(&CornMaze),
            [mistakes::swapped_sides(&CornMaze), optional, optional_step],
            rides::variants(&CornMaze, costly, Ride { cost: 1, ..right }),
            rides::variants(&CornMaze, both_marked, Ride { marks_both_ends: true, ..right }),
        )
        .collect()
    }

    fn answer(&self, _: &Maze, reached: &Reached) -> String {
        reached.length_or("-1")
    }
}

fn twins(maze: &Maze) -> PointMap<Point> {
    PointMap::of(maze, maze.links.iter().flat_map(|it| [(it.from, it.to), (it.to, it.from)]))
}
