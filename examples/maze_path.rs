//! 迷宫问题 (POJ 3984): the shortest route through a 5×5 maze, from the top left to the bottom right.
//!
//! It needs only `std`, so it is submitted as it stands. It trusts its input.

use std::collections::VecDeque;
use std::io::{stdin, Read};

type Cell = (usize, usize);

const SIDE: usize = 5;
const START: Cell = (0, 0);
const GOAL: Cell = (SIDE - 1, SIDE - 1);

fn shortest_route(maze: &[&[char]]) -> Vec<Cell> {
    // Each cell remembers the one that it was reached from. That also marks it as seen.
    let mut came_from = [[None; SIDE]; SIDE];
    came_from[START.0][START.1] = Some(START);
    let mut queue = VecDeque::from([START]);
    while let Some((row, col)) = queue.pop_front() {
        // Going below 0 wraps round to a huge number, so `r < SIDE` tests both edges.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row, left), (row, col + 1), (row + 1, col)] {
            if r < SIDE && c < SIDE && maze[r][c] == '0' && came_from[r][c].is_none() {
                came_from[r][c] = Some((row, col));
                queue.push_back((r, c));
            }
        }
    }

    // Walk back from the goal, and then turn the route round.
    let mut route = vec![GOAL];
    let mut cell = GOAL;
    while cell != START {
        cell = came_from[cell.0][cell.1].unwrap();
        route.push(cell);
    }
    route.reverse();
    route
}

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let tiles: Vec<char> = input.chars().filter(char::is_ascii_digit).collect();
    let maze: Vec<&[char]> = tiles.chunks(SIDE).collect();
    for (row, col) in shortest_route(&maze) {
        // The trap: both ends are printed, and there is a space after the comma.
        println!("({row}, {col})");
    }
}
