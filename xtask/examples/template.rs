//! PROBLEM_NAME (judge and number): the fewest steps from `S` to `G` around the walls `#`, or -1.
//!
//! The trap: what gets people Wrong Answer.

use grid_bfs::grid::{Bfs, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Sides};
use proconio::input;

fn main() {
    let mut judge = Judge::stdin();
    input! {
        from &mut judge,
        size: with Sides,
        (maze, [start, goal]): with Maze(size, ".#").marked([('S', "start"), ('G', "goal")]),
    }

    let steps = Bfs::in_maze(&maze, b'#').distance(
        [start],
        |cell, next| next.step(cell, FOUR_WAY),
        |cell| cell == goal,
    );
    judge.answer_or(steps, -1);
}
