//! 迷宫问题 (POJ 3984, 一本通 1255): the shortest route through a 5×5 maze, from the top left to
//! the bottom right. `1` is a wall.
//!
//! The trap: the route includes both ends, and there is a space after each comma.

use grid_bfs::grid::{Bfs, Size, FOUR_WAY};
use grid_bfs::judge::{fail, Judge};
use grid_bfs::read::Maze;
use itertools::Itertools;
use proconio::input;

fn main() {
    let mut judge = Judge::stdin();
    let size = Size::new(5, 5);
    input! { from &mut judge, maze: with Maze(size, "01") }
    judge.expect_end("the maze's 25 cells"); // With no header, this is how a larger maze shows.

    let route = Bfs::in_maze(&maze, b'1').route(
        [size.cell(0, 0)],
        |cell, next| next.step(cell, FOUR_WAY),
        |cell| cell == size.cell(4, 4),
    );

    match route {
        Some(route) => {
            let mut lines = route.iter().map(|cell| format!("({}, {})", cell.row(), cell.col()));
            judge.answer(lines.join("\n"));
        }
        None => fail("the maze must have a route from (0, 0) to (4, 4), found none"),
    }
}
