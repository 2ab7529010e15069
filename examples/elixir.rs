//! 仙岛求药 (一本通 1251): the fewest moves from `@` to `*` that avoid the monsters `#`, or -1.
//!
//! It needs only `std`, so it is submitted as it stands. It trusts its input.

use std::collections::VecDeque;
use std::io::{stdin, Read};

fn fewest_moves(maze: &[&[u8]], start: (usize, usize)) -> Option<i32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    // Each case gets a new `seen`. Marks left from the case before would block this one.
    let mut seen = vec![vec![false; cols]; rows];
    seen[start.0][start.1] = true;
    // The trap: the statement talks of counting cells, but the answer counts moves, from 0.
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), moves)) = queue.pop_front() {
        if maze[row][col] == b'*' {
            return Some(moves);
        }
        // Going below 0 wraps round to a huge number, so `r < rows` tests both edges.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < rows && c < cols && maze[r][c] != b'#' && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back(((r, c), moves + 1));
            }
        }
    }
    None
}

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    // Cases follow one another until `0 0`, or until the input ends.
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        let rows: usize = rows.parse().unwrap();
        if rows == 0 {
            break;
        }
        let maze: Vec<&[u8]> = words.by_ref().take(rows).map(str::as_bytes).collect();
        let row = maze.iter().position(|tiles| tiles.contains(&b'@')).unwrap();
        let col = maze[row].iter().position(|&tile| tile == b'@').unwrap();
        println!("{}", fewest_moves(&maze, (row, col)).unwrap_or(-1));
    }
}
