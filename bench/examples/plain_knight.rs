//! `knight` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

const LEAPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let [rows, cols, row, col] = [(); 4].map(|_| words.next().unwrap().parse::<usize>().unwrap());
    let mut steps = vec![vec![-1; cols]; rows];
    steps[row - 1][col - 1] = 0;
    let mut queue = VecDeque::from([(row - 1, col - 1)]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in LEAPS {
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r < rows && c < cols && steps[r][c] < 0 {
                steps[r][c] = steps[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for row in steps {
        row.iter().for_each(|number| write!(out, "{number:<5}").unwrap());
        writeln!(out).unwrap();
    }
}
