//! PROBLEM_NAME (judge and number): the fewest steps from `S` to `G` around the walls `#`, or -1.
//!
//! The trap: what gets people Wrong Answer.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid};
use proconio::{input, marker::Chars};

fn main() {
    input! { rows: usize, _cols: usize, maze: [Chars; rows] }
    let maze = Grid::from_rows(maze);
    let steps = Bfs::in_maze(&maze, '#').distance(
        maze.find('S'),
        |cell, next| next.step(cell, FOUR_WAY),
        |cell| maze[cell] == 'G',
    );
    println!("{}", steps.map_or(-1, i64::from));
}
