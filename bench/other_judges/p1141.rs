//! 01迷宫 (Luogu P1141): for each query, how many cells it reaches by moves between unequal tiles.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid, Size};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Maze, Number, Position};
use proconio::input;

fn main() {
    let mut judge = Judge::stdin().buffered();
    input! { from &mut judge, side: with Number("the side", 1..=5000), queries: with Cases }
    let board = Size::new(side, side);
    input! { from &mut judge, maze: with Maze(board, "01") }

    // One `Bfs` serves all the queries, and skips a start that an earlier one reached.
    let mut bfs = Bfs::on_board(board);
    let (mut first_query, mut areas) = (Grid::new(board, 0_u32), Vec::new());
    for query in 0..queries as u32 {
        input! { from &mut judge, start: with Position { of: "the query", board, from: 1 } }
        let mut area = 0;
        bfs.explore(
            [start],
            |cell, next| next.step_if(cell, FOUR_WAY, |to| maze[to] != maze[cell]),
            |cell, _| {
                first_query[cell] = query;
                area += 1;
            },
        );
        areas.push(area);
        judge.answer(areas[first_query[start] as usize]);
    }
}
