//! 马的遍历 (Luogu P1443): the fewest knight moves from one square to every square, or -1.
//!
//! The trap: the knight's square counts from 1, and each number is left-aligned in a field of 5.

use grid_bfs::grid::{Bfs, Grid, Size, KNIGHT};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Number, Position};
use proconio::input;

/// On a longer board, a number might not fit its field.
const MAX_SIDE: usize = 5000;

fn main() {
    let mut judge = Judge::stdin().buffered();
    input! {
        from &mut judge,
        rows: with Number("the number of rows", 1..=MAX_SIDE),
        cols: with Number("the number of columns", 1..=MAX_SIDE),
    }
    let board = Size::new(rows, cols);
    input! { from &mut judge, knight: with Position { of: "the knight", board, from: 1 } }

    let moves: Grid<i16> =
        Bfs::on_board(board).distances([knight], |square, next| next.step(square, KNIGHT), -1);

    // Formatting every square would take longer than the search, so each number is done once.
    let most = moves.rows().flatten().copied().fold(0, i16::max);
    let fields: Vec<[u8; 5]> = (-1..=most).map(field).collect();
    for row in moves.rows() {
        judge.answer_fields(row.iter().map(|&number| fields[(number + 1) as usize]));
    }
}

fn field(number: i16) -> [u8; 5] {
    let mut field = [0; 5];
    field.copy_from_slice(format!("{number:<5}").as_bytes());
    field
}
