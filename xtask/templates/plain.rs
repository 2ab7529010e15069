//! PROBLEM_NAME (judge and number): the fewest steps from `S` to `G` around the walls `#`, or -1.

use std::collections::VecDeque;
use std::io::{self, Read};

fn fewest_steps(maze: &[&[u8]], start: (usize, usize), goal: (usize, usize)) -> Option<i32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), steps)) = queue.pop_front() {
        if (row, col) == goal {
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

fn find(maze: &[&[u8]], tile: u8) -> Option<(usize, usize)> {
    let row = maze.iter().position(|tiles| tiles.contains(&tile))?;
    let col = maze[row].iter().position(|&held| held == tile)?;
    Some((row, col))
}

// It needs only `std`, so it is submitted as it stands.
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    let maze: Vec<&[u8]> = words.take(rows).map(str::as_bytes).collect();
    assert_eq!(maze[0].len(), cols, "the maze is not as wide as the input says");
    let start = find(&maze, b'S').expect("the maze has no S");
    let goal = find(&maze, b'G').expect("the maze has no G");

    println!("{}", fewest_steps(&maze, start, goal).unwrap_or(-1));
}
