//! Corn Maze (USACO 2011 Open Silver, Luogu P1825): the least time from `@` to `=`, or -1.
//! Stepping on a letter carries you to its twin, at no cost and with no choice.
//!
//! The trap: a route may ride one slide both ways, so only the end stepped on counts as seen.

use grid_bfs::grid::{Bfs, Cell, Next, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Sides};
use itertools::Itertools;
use proconio::input;

const MARKS: [(char, &str); 2] = [('@', "start"), ('=', "exit")];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn main() {
    let mut judge = Judge::stdin();
    input! {
        from &mut judge,
        size: with Sides,
        (maze, [start, exit]): with Maze(size, ".#").marked(MARKS).paired(LETTERS),
    }
    let ends = maze.cells_where(u8::is_ascii_uppercase);
    let slides = ends.into_iter().into_group_map_by(|&end| maze[end]);

    let landing = |cell: Cell| match maze[cell] {
        letter @ b'A'..=b'Z' => match slides[&letter][..] {
            [a, b] if cell == a => b,
            [a, _] => a,
            _ => cell, // A letter with no twin is grass.
        },
        _ => cell,
    };
    let moves = |cell, next: &mut Next| next.step(landing(cell), FOUR_WAY);

    let time = Bfs::in_maze(&maze, b'#').distance([start], moves, |cell| cell == exit);
    judge.answer_or(time, -1);
}
