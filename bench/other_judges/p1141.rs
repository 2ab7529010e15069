//! 01迷宫 (Luogu P1141): for each query, how many cells it reaches by moves between unequal tiles.

use grid_bfs::grid::{Bfs, FOUR_WAY, Size};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Maze, Number, Position};
use proconio::input;

fn main() {
    let mut judge = Judge::stdin().buffered();
    input! { from &mut judge, side: with Number("the side", 1..=5000), queries: with Cases }
    let board = Size::new(side, side);
    input! { from &mut judge, maze: with Maze(board, "01") }

    let regions = Bfs::on_board(board)
        .regions(|cell, next| next.step_if(cell, FOUR_WAY, |to| maze[to] != maze[cell]));
    for _ in 0..queries {
        input! { from &mut judge, start: with Position { of: "the query", board, from: 1 } }
        let region = regions.of(start).expect("the board has no walls");
        judge.answer(regions.sizes()[region]);
    }
}
