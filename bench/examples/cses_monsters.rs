//! Monsters (CSES 1194): a route for `A` to the edge that no `M` can cut off, as letters.

use grid_bfs::grid::{Bfs, Cell, FOUR_WAY, Next, Steps};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Sides};
use proconio::input;

fn main() {
    let mut judge = Judge::stdin();
    input! {
        from &mut judge,
        size: with Sides,
        (maze, [start]): with Maze(size, ".#M").marked([('A', "start")]),
    }

    let monsters = maze.cells_where(|&tile| tile == b'M');
    let danger = Bfs::in_maze(&maze, b'#').distances(
        monsters,
        |cell, next| next.step(cell, FOUR_WAY),
        Steps::MAX,
    );

    let moves = |cell, next: &mut Next| {
        let arrival = next.steps_so_far() + 1;
        next.step_if(cell, FOUR_WAY, |to| arrival < danger[to]);
    };
    let is_on_edge = |cell: Cell| cell.neighbours(FOUR_WAY).count() < 4;
    let route = Bfs::in_maze(&maze, b'#').route([start], moves, is_on_edge);
    judge.answer_or(
        route.map(|route| format!("YES\n{}\n{}", route.len() - 1, letters(&route))),
        "NO",
    );
}

fn letters(route: &[Cell]) -> String {
    let letter = |pair: &[Cell]| match pair[0].offset_to(pair[1]) {
        (-1, 0) => 'U',
        (0, -1) => 'L',
        (0, 1) => 'R',
        _ => 'D',
    };
    route.windows(2).map(letter).collect()
}
