//! PROBLEM_NAME (judge and number): the fewest steps from `S` to `G` around the walls `#`, or -1.

use std::collections::VecDeque;
use std::io::{self, Read};

fn fewest_steps(maze: &[&[u8]], start: (usize, usize)) -> Option<i32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), steps)) = queue.pop_front() {
        if maze[row][col] == b'G' {
            return Some(steps);
        }
        // Going below 0 wraps round to a huge number, so `r < rows` tests both edges.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < rows && c < cols && maze[r][c] != b'#' && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back(((r, c), steps + 1));
            }
        }
    }
    None
}

// It needs only `std`, so it is submitted as it stands. It trusts its input.
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let _cols: usize = words.next().unwrap().parse().unwrap();
    let maze: Vec<&[u8]> = words.take(rows).map(str::as_bytes).collect();

    let row = maze.iter().position(|tiles| tiles.contains(&b'S')).unwrap();
    let col = maze[row].iter().position(|&tile| tile == b'S').unwrap();
    println!("{}", fewest_steps(&maze, (row, col)).unwrap_or(-1));
}
