//! Monsters (CSES 1194): a route for `A` to the edge that no `M` can cut off, as letters.

use grid_bfs::grid::{Bfs, Cell, FOUR_WAY, Next, Steps, route_letters};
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
    let route = Bfs::in_maze(&maze, b'#').route([start], moves, Cell::is_on_edge);
    judge.answer_or(
        route.map(|route| {
            format!("YES\n{}\n{}", route.len() - 1, route_letters(&route, FOUR_WAY, "ULRD"))
        }),
        "NO",
    );
}
