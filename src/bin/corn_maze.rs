//! Corn Maze (USACO 2011 Open Silver, Luogu P1825): the least time from `@` to `=`, or -1.
//! Stepping on a letter carries you to its twin, at no cost and with no choice.
//!
//! The trap: a route may ride one slide both ways, so only the end stepped on counts as seen.

use grid_bfs::grid::{Bfs, Next, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Sides};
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

    // Where stepping on a cell leaves you. A letter with no twin is grass.
    let ends = maze.cells_where(u8::is_ascii_uppercase);
    let twin = |cell| ends.iter().copied().find(|&end| end != cell && maze[end] == maze[cell]);
    let landing = |cell| match maze[cell] {
        b'A'..=b'Z' => twin(cell).unwrap_or(cell),
        _ => cell,
    };
    let moves = |cell, next: &mut Next| next.step(landing(cell), FOUR_WAY);

    let time = Bfs::in_maze(&maze, b'#').distance([start], moves, |cell| cell == exit);
    judge.answer_or(time, -1);
}
