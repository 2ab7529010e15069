//! `corn_maze` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let maze: Vec<&[u8]> = text.split_ascii_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, cols) = (maze.len(), maze[0].len());
    let (mut ends, mut queue) = (vec![Vec::new(); 26], VecDeque::new());
    let mut seen = vec![vec![false; cols]; rows];
    for (row, tiles) in maze.iter().enumerate() {
        for (col, &tile) in tiles.iter().enumerate() {
            if tile == b'@' {
                seen[row][col] = true;
                queue.push_back((row, col, 0));
            } else if tile.is_ascii_uppercase() {
                ends[usize::from(tile - b'A')].push((row, col));
            }
        }
    }
    while let Some((mut row, mut col, steps)) = queue.pop_front() {
        let tile = maze[row][col];
        if tile == b'=' {
            return println!("{steps}");
        } else if tile.is_ascii_uppercase() {
            let twin = ends[usize::from(tile - b'A')].iter().find(|&&end| end != (row, col));
            (row, col) = twin.copied().unwrap_or((row, col));
        }
        for (r, c) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            if r < rows && c < cols && maze[r][c] != b'#' && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c, steps + 1));
            }
        }
    }
    println!("-1");
}
