//! What is known of a `problem`, and for each of our six, its `model`. Read those, and then `elixir`.
//!
//! To add a model, implement `Model` in a new file, list it here, and name it in `cases/src/ours.rs`.
//! To hold it to the same tests as the others, add its name to `PROBLEMS` in `tests/library/input/mod.rs`
//! and `xtask/tests/cli/harness/mod.rs`, a right C++ program to `xtask/tests/learners/`, and one with
//! mistakes to `xtask/tests/engine/learners/`.

mod corn_maze;
mod elixir;
mod knight;
mod maze_path;
mod model;
mod portal_maze;
mod problem;
mod wrap_maze;

pub use model::{Facts, Link, LinkKind, Maze, Mistake, Model, Move, Prediction, solve_towards};
pub use problem::Problem;

use {
    corn_maze::CornMaze, elixir::Elixir, knight::Knight, maze_path::MazePath,
    portal_maze::PortalMaze, wrap_maze::WrapMaze,
};

pub const MODELS: &[&dyn Model] = &[&CornMaze, &Elixir, &Knight, &MazePath, &PortalMaze, &WrapMaze];

pub fn model_of(name: &str) -> Option<&'static dyn Model> {
    MODELS.iter().copied().find(|model| model.facts().name == name)
}
