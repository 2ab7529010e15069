//! 走迷宫 (SCAU 18276): the fewest steps from start to end, or `die`. Portals are one-way.
//!
//! It needs only `std`, so it is submitted as it stands. It trusts its input.

use std::collections::{HashMap, VecDeque};
use std::io::{stdin, Read};
use std::str::SplitWhitespace;

type Cell = (usize, usize);

fn fewest_steps(
    maze: &[&[u8]],
    exits: &HashMap<Cell, Cell>,
    start: Cell,
    end: Cell,
) -> Option<u32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), steps)) = queue.pop_front() {
        if (row, col) == end {
            return Some(steps);
        }
        // Going below 0 wraps round to a huge number, so `r < rows` tests both edges.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let targets = match exits.get(&(row, col)) {
            // The trap: on an entrance the only move is to its exit, and that is a step too.
            Some(&exit) => vec![exit],
            None => vec![(up, col), (row + 1, col), (row, left), (row, col + 1)],
        };
        for (r, c) in targets {
            if r < rows && c < cols && maze[r][c] == b'0' && !seen[r][c] {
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
        let mut exits = HashMap::new();
        for _ in 0..number(words) {
            let entrance = (number(words), number(words));
            exits.insert(entrance, (number(words), number(words)));
        }
        let start = (number(words), number(words));
        let end = (number(words), number(words));
        match fewest_steps(&maze, &exits, start, end) {
            Some(steps) => println!("{steps}"),
            None => println!("die"),
        }
    }
}
