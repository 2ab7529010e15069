//! Wizard in Maze (AtCoder ABC176 D): the fewest warps from start to goal, or -1.
//! Walking is free, and a warp goes anywhere within the 5×5 cells around you.

use grid_bfs::grid::{Bfs, FOUR_WAY, Offset};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Position, Sides};
use proconio::input;

#[rustfmt::skip]
const WARPS: [Offset; 20] = [
    (-2, -2), (-2, -1), (-2, 0), (-2, 1), (-2, 2),
    (-1, -2), (-1, -1),          (-1, 1), (-1, 2),
    ( 0, -2),                             ( 0, 2),
    ( 1, -2), ( 1, -1),          ( 1, 1), ( 1, 2),
    ( 2, -2), ( 2, -1), ( 2, 0), ( 2, 1), ( 2, 2),
];

fn main() {
    let mut judge = Judge::stdin();
    input! {
        from &mut judge,
        board: with Sides,
        start: with Position { of: "the start", board, from: 1 },
        goal: with Position { of: "the goal", board, from: 1 },
        maze: with Maze(board, ".#"),
    }

    let warps = Bfs::in_maze(&maze, b'#')
        .with_free_moves(|cell, next| next.step(cell, FOUR_WAY))
        .distance([start], |cell, next| next.step(cell, WARPS), |cell| cell == goal);
    judge.answer_or(warps, -1);
}
