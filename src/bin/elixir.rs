//! 仙岛求药 (一本通 1251, OpenJudge 2727): the fewest moves from `@` to `*` that avoid the
//! monsters `#`, or -1. Cases follow one another until `0 0`.
//!
//! The trap: the statement talks of counting cells, but the answer counts moves, so `@*` is 1.

use grid_bfs::grid::{Bfs, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, SidesOrEnd};
use proconio::{input, read_value};

fn main() {
    let mut judge = Judge::stdin().buffered();
    while let Some(size) = read_value!(from &mut judge, with SidesOrEnd) {
        input! {
            from &mut judge,
            (maze, [start, goal]): with Maze(size, ".#").marked([('@', "start"), ('*', "goal")]),
        }

        let moves = Bfs::in_maze(&maze, b'#').distance(
            [start],
            |cell, next| next.step(cell, FOUR_WAY),
            |cell| cell == goal,
        );
        judge.answer_or(moves, -1);
    }
}
