//! 走迷宫 (SCAU 18276): the fewest steps from start to end, or `die`. Portals are one-way.
//!
//! The trap: on an entrance the only move is to its exit, and that move is a step like any other.

use grid_bfs::grid::{Bfs, Next, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Ends, Floor, Maze, Number, Sides};
use proconio::input;
use std::collections::HashMap;

const WALL: u8 = b'1';
const ENTRANCE: u8 = b'P';

fn main() {
    let mut judge = Judge::stdin().buffered();
    input! { from &mut judge, cases: with Cases }
    for _ in 0..cases {
        input! {
            from &mut judge,
            size: with Sides,
            mut maze: with Maze(size, "01"),
            portals: with Number("the number of portals", 0..=1_000_000),
        }
        let mut exits = HashMap::with_capacity(portals);
        for _ in 0..portals {
            input! {
                from &mut judge,
                entrance: with Floor("an entrance", &maze, WALL),
                exit: with Floor("an exit", &maze, WALL),
            }
            maze[entrance] = ENTRANCE;
            exits.insert(entrance, exit); // Of two portals with one entrance, the later counts.
        }
        input! { from &mut judge, (start, end): with Ends(&maze, WALL) }

        let moves = |cell, next: &mut Next| match maze[cell] {
            ENTRANCE => next.jump(exits[&cell]),
            _ => next.step(cell, FOUR_WAY),
        };
        let steps = Bfs::in_maze(&maze, WALL).distance([start], moves, |cell| cell == end);
        judge.answer_or(steps, "die");
    }
}
