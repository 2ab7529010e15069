//! `stranger SLIP`: a solution to a problem that the tool does not know, with the named slip in it.
//!
//! The input is `H W`, a start and a goal counted from 1, and the rows.

use std::collections::VecDeque;

fn main() {
    let slip = std::env::args().nth(1).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let [start, goal] =
        [2, 4].map(|at| [at, at + 1].map(|at| words[at].parse::<usize>().unwrap() - 1));
    let mut maze: Vec<Vec<u8>> = words[6..].iter().map(|&row| row.into()).collect();

    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(([row, col], steps)) =
        if slip == "depth_first" { queue.pop_back() } else { queue.pop_front() }
    {
        if [row, col] == goal {
            return println!("{steps}");
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for [row, col] in [[row, col + 1], [row + 1, col], [row, left], [up, col]] {
            if let Some(tile @ b'.') = maze.get_mut(row).and_then(|tiles| tiles.get_mut(col)) {
                *tile = b'#';
                queue.push_back(([row, col], steps + 1));
            }
        }
    }
    println!("{}", if slip == "no_way_is_zero" { 0 } else { -1 });
}
