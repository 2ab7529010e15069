//! 马的遍历 (Luogu P1443): the fewest knight moves from one square to every square, or -1.
//!
//! It needs only `std`, so it is submitted as it stands. It trusts its input.

use std::collections::VecDeque;
use std::io::{stdin, stdout, BufWriter, Read, Write};

const UNREACHED: i32 = -1;

/// Each is so many rows down and so many columns right.
const LEAPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

fn fewest_moves(rows: usize, cols: usize, start: (usize, usize)) -> Vec<Vec<i32>> {
    // A square that has a number has been seen, so no other marks are needed.
    let mut moves = vec![vec![UNREACHED; cols]; rows];
    moves[start.0][start.1] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in LEAPS {
            // A negative number becomes a huge `usize`, so `r < rows` tests both edges.
            let (r, c) = ((row as i32 + down) as usize, (col as i32 + right) as usize);
            if r < rows && c < cols && moves[r][c] == UNREACHED {
                moves[r][c] = moves[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    moves
}

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols) = (numbers[0], numbers[1]);
    // The trap: the input counts the knight's square from 1, and an array counts from 0.
    let start = (numbers[2] - 1, numbers[3] - 1);

    // There may be 160,000 numbers, so they are gathered and sent a great many at a time.
    let mut output = BufWriter::new(stdout());
    for row in fewest_moves(rows, cols, start) {
        for moves in row {
            // Some judges want each number left-aligned in a field of 5.
            write!(output, "{moves:<5}").unwrap();
        }
        writeln!(output).unwrap();
    }
}
