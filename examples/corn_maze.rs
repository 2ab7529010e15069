//! Corn Maze (Luogu P1825): the least time from `@` to `=`, or -1. A letter slides you to its twin.
//!
//! It needs only `std`, so it is submitted as it stands. It trusts its input.

use std::collections::{HashMap, VecDeque};
use std::io::{stdin, Read};

type Cell = (usize, usize);

fn least_time(maze: &[&[u8]], twins: &HashMap<Cell, Cell>, start: Cell) -> Option<i32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), time)) = queue.pop_front() {
        if maze[row][col] == b'=' {
            return Some(time);
        }
        // Going below 0 wraps round to a huge number, so `r < rows` tests both edges.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < rows && c < cols && maze[r][c] != b'#' && !seen[r][c] {
                // The trap: mark only the end that is stepped on, and not the one where you land.
                // A route may have to ride the same slide back.
                seen[r][c] = true;
                let landing = if maze[r][c].is_ascii_uppercase() { twins[&(r, c)] } else { (r, c) };
                queue.push_back((landing, time + 1));
            }
        }
    }
    None
}

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    // The first two words are the sides, which the rows themselves show.
    let maze: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();

    let mut start = (0, 0);
    let (mut first_ends, mut twins) = (HashMap::new(), HashMap::new());
    for (row, tiles) in maze.iter().enumerate() {
        for (col, &tile) in tiles.iter().enumerate() {
            if tile == b'@' {
                start = (row, col);
            } else if tile.is_ascii_uppercase() {
                // A letter is its own twin until its second end turns up.
                let first_end = *first_ends.entry(tile).or_insert((row, col));
                twins.insert(first_end, (row, col));
                twins.insert((row, col), first_end);
            }
        }
    }
    println!("{}", least_time(&maze, &twins, start).unwrap_or(-1));
}
