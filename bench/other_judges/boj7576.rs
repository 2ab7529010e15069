//! 토마토 (Baekjoon 7576): the days until every tomato is ripe, or -1. Columns come before rows.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid, Size};
use grid_bfs::judge::Judge;
use proconio::{input, read_value};

const EMPTY: i8 = -1;
const RIPE: i8 = 1;

fn main() {
    let mut judge = Judge::stdin();
    input! { from &mut judge, cols: usize, rows: usize }
    let tray = Grid::from_fn(Size::new(rows, cols), |_| read_value!(from &mut judge, i8));

    let (mut unreached, mut days) = (tray.rows().flatten().filter(|&&it| it != EMPTY).count(), 0);
    Bfs::in_maze(&tray, EMPTY).explore(
        tray.cells_where(|&it| it == RIPE),
        |cell, next| next.step(cell, FOUR_WAY),
        |_, steps| (unreached, days) = (unreached - 1, steps),
    );
    judge.answer_or((unreached == 0).then_some(days), -1);
}
