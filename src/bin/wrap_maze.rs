//! 走迷宫2 (SCAU 18440): the fewest steps from start to end, or `die`. Walking off an edge comes
//! back in at the opposite one, if that cell is floor.
//!
//! The trap: `%` leaves -1 as it is, so the top and left edges need more than a remainder.

use grid_bfs::grid::{Bfs, Cell, Next, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Ends, Maze, Sides};
use proconio::input;

const WALL: u8 = b'1';

fn main() {
    let mut judge = Judge::stdin().buffered();
    input! { from &mut judge, cases: with Cases }
    for _ in 0..cases {
        input! {
            from &mut judge,
            size: with Sides,
            maze: with Maze(size, "01"),
            (start, end): with Ends(&maze, WALL),
        }

        let moves = |cell: Cell, next: &mut Next| {
            for offset in FOUR_WAY {
                next.jump(cell.wrapping_plus(offset));
            }
        };
        let steps = Bfs::in_maze(&maze, WALL).distance([start], moves, |cell| cell == end);
        judge.answer_or(steps, "die");
    }
}
