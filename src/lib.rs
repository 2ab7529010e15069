//! One breadth-first search for grid problems, and the input and output a judge expects.
//!
//! | Module | What it is for |
//! |---|---|
//! | [`grid`] | Boards, moves and the search. Start here. |
//! | [`read`] | Sizes, mazes and positions for proconio's `input!`, checked as they are read. |
//! | [`judge`] | Words in, answers out, and the one-line error. |
//!
//! A whole solution, which prints the fewest steps from `S` to `G`:
//!
//! ```
//! use grid_bfs::grid::{Bfs, FOUR_WAY};
//! use grid_bfs::judge::Judge;
//! use grid_bfs::read::{Maze, Sides};
//! use proconio::input;
//!
//! // A submission has `Judge::stdin()` here.
//! let mut judge = Judge::reading("2 3\nS#G\n...\n".as_bytes());
//! input! {
//!     from &mut judge,
//!     size: with Sides,
//!     (maze, [start, goal]): with Maze(size, ".#").marked([('S', "start"), ('G', "goal")]),
//! }
//! let steps = Bfs::in_maze(&maze, b'#').distance(
//!     [start],
//!     |cell, next| next.step(cell, FOUR_WAY),
//!     |cell| cell == goal,
//! );
//! judge.answer_or(steps, -1);
//! # assert_eq!(steps, Some(4));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod grid;
pub mod judge;
pub mod read;

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/how-bfs-works.md")]
#[doc = include_str!("../docs/recipes.md")]
struct Manual;
