//! 走迷宫2 (SCAU 18440): the fewest steps from start to end, or `die`. The edges wrap round.
//!
//! It needs only `std`, so it is submitted as it stands. It trusts its input.

use std::collections::VecDeque;
use std::io::{stdin, Read};
use std::str::SplitWhitespace;

type Cell = (usize, usize);

fn fewest_steps(maze: &[&[u8]], start: Cell, end: Cell) -> Option<u32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), steps)) = queue.pop_front() {
        // The test comes after the pop, so a start that is the end gets 0.
        if (row, col) == end {
            return Some(steps);
        }
        // The trap: `row - 1` goes below 0, and `%` does not bring it back. Add the side first.
        let (up, down) = ((row + rows - 1) % rows, (row + 1) % rows);
        let (left, right) = ((col + cols - 1) % cols, (col + 1) % cols);
        for (r, c) in [(up, col), (down, col), (row, left), (row, right)] {
            if maze[r][c] == b'0' && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back(((r, c), steps + 1));
            }
        }
    }
    None
}

fn number(words: &mut SplitWhitespace) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let words = &mut input.split_whitespace();
    for _ in 0..number(words) {
        let (rows, _cols) = (number(words), number(words));
        let maze: Vec<&[u8]> = words.take(rows).map(str::as_bytes).collect();
        let start = (number(words), number(words));
        let end = (number(words), number(words));
        match fewest_steps(&maze, start, end) {
            Some(steps) => println!("{steps}"),
            None => println!("die"),
        }
    }
}
