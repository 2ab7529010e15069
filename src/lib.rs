//! One breadth-first search for grid problems.
//!
//! A whole solution, which prints the fewest steps from `S` to `G`:
//!
//! ```no_run
//! use grid_bfs::grid::{Bfs, Grid, FOUR_WAY};
//! use proconio::{input, marker::Chars};
//!
//! fn main() {
//!     input! { rows: usize, cols: usize, maze: [Chars; rows] }
//!     let maze = Grid::from_rows(maze);
//!     assert_eq!(maze.size().cols(), cols, "the maze is not as wide as the input says");
//!     let start = maze.find('S').expect("the maze has no S");
//!     let goal = maze.find('G').expect("the maze has no G");
//!
//!     let steps = Bfs::in_maze(&maze, '#').distance(
//!         [start],
//!         |cell, next| next.step(cell, FOUR_WAY),
//!         |cell| cell == goal,
//!     );
//!     println!("{}", steps.map_or(-1, i64::from));
//! }
//! ```
//!
//! | Module | What it is for |
//! |---|---|
//! | [`grid`] | Boards, moves and the search. Most solutions need no more. |
//! | [`read`] | For checking input: sizes, mazes and positions for proconio's `input!`. |
//! | [`judge`] | For checking input: words with their lines, answers, and the one-line error. |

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
