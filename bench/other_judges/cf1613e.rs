//! Crazy Robot (Codeforces 1613E): marks `+` each cell from which the robot can be forced to `L`.
//! That is a cell beside a won one, with at most one other way out.

use grid_bfs::grid::{Bfs, Cell, FOUR_WAY, Next};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Maze, Sides};
use proconio::input;

fn main() {
    let mut judge = Judge::stdin().buffered();
    input! { from &mut judge, cases: with Cases }
    for _ in 0..cases {
        input! {
            from &mut judge,
            size: with Sides,
            (mut maze, [lab]): with Maze(size, ".#").marked([('L', "lab")]),
        }

        let mut bfs = Bfs::in_maze(&maze, b'#');
        // A cell that is refused now is asked about again when another neighbour is won.
        let moves = |cell, next: &mut Next| {
            next.step_if(cell, FOUR_WAY, |to: Cell| {
                let is_won = to.neighbours(FOUR_WAY).filter(|&way| maze[way] == b'.').count() <= 1;
                if is_won {
                    maze[to] = b'+';
                }
                is_won
            })
        };
        bfs.explore([lab], moves, |_, _| ());
        judge.answer_grid(&maze);
    }
}
