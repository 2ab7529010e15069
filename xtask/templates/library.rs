//! PROBLEM_NAME (judge and number): the fewest steps from `S` to `G` around the walls `#`, or -1.
//!
//! The trap: what gets people Wrong Answer.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid};
use proconio::{input, marker::Chars};

fn main() {
    input! { rows: usize, cols: usize, maze: [Chars; rows] }
    let maze = Grid::from_rows(maze);
    assert_eq!(maze.size().cols(), cols, "the maze is not as wide as the input says");
    let start = maze.find('S').expect("the maze has no S");
    let goal = maze.find('G').expect("the maze has no G");

    let steps = Bfs::in_maze(&maze, '#').distance(
        [start],
        |cell, next| next.step(cell, FOUR_WAY),
        |cell| cell == goal,
    );
    println!("{}", steps.map_or(-1, i64::from));
}
