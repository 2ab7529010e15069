//! The models of the six problems.
//!
//! To add one, implement `Model` in a new file, list it here, and name it in `cases/src/ours.rs`.
//! `elixir.rs` is the shortest. To hold it to the same tests as the others, add its name to `PROBLEMS`
//! in `tests/library/input/mod.rs` and `xtask/tests/cli/harness/mod.rs`, a right C++ program to
//! `xtask/tests/learners/`, and one with slips to `xtask/tests/engine/learners/`.

mod corn_maze;
mod elixir;
mod knight;
mod maze_path;
pub mod model;
mod portal_maze;
mod problem;
#[cfg(test)]
mod tests;
mod wrap_maze;

use {
    corn_maze::CornMaze, elixir::Elixir, knight::Knight, maze_path::MazePath,
    portal_maze::PortalMaze, wrap_maze::WrapMaze,
};

pub use problem::Problem;

use model::Model;

pub const MODELS: &[&dyn Model] = &[&CornMaze, &Elixir, &Knight, &MazePath, &PortalMaze, &WrapMaze];

pub fn model_of(name: &str) -> Option<&'static dyn Model> {
    MODELS.iter().copied().find(|model| model.facts().name == name)
}
