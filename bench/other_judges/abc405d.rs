//! Escape Route (AtCoder ABC405 D): draws on each cell of floor an arrow towards a nearest exit `E`.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid};
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, _cols: usize, maze: [Bytes; rows] }
    let mut maze = Grid::from_rows(maze);

    let exits = maze.cells_where(|&tile| tile == b'E');
    let routes = Bfs::in_maze(&maze, b'#').routes(exits, |cell, next| next.step(cell, FOUR_WAY));
    for cell in maze.size().cells() {
        if let Some(nearer) = routes.before(cell) {
            maze[cell] = match cell.offset_to(nearer) {
                (-1, 0) => b'^',
                (0, -1) => b'<',
                (0, 1) => b'>',
                _ => b'v',
            };
        }
    }
    let lines: Vec<&[u8]> = maze.rows().collect();
    println!("{}", String::from_utf8(lines.join(&b'\n')).unwrap());
}
