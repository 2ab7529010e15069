//! Meteor Shower (Luogu P2895): the least time from the corner to a cell that no meteor hits, or -1.
//! A meteor destroys its cell and the four beside it, from the time that it lands.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid, Next, Size, Steps};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Number, Position};
use proconio::input;

const NEVER: Steps = Steps::MAX;

fn main() {
    let mut judge = Judge::stdin();
    input! { from &mut judge, meteors: with Cases }
    // Meteors land within 300, so row and column 302 are safe.
    let board = Size::new(303, 303);
    let mut destroyed = Grid::new(board, NEVER);
    for _ in 0..meteors {
        input! {
            from &mut judge,
            centre: with Position { of: "a meteor", board, from: 0 },
            time: with Number("its time", 0..=1000),
        }
        destroyed[centre] = destroyed[centre].min(time as Steps);
        for cell in centre.neighbours(FOUR_WAY) {
            destroyed[cell] = destroyed[cell].min(time as Steps);
        }
    }

    let moves = |cell, next: &mut Next| {
        let arrival = next.steps_so_far() + 1;
        next.step_if(cell, FOUR_WAY, |to| arrival < destroyed[to]);
    };
    let time =
        Bfs::on_board(board).distance([board.cell(0, 0)], moves, |cell| destroyed[cell] == NEVER);
    judge.answer_or(time, -1);
}
