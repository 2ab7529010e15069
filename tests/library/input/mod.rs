//! The input rules of docs/problems.md, through the real binaries.

mod damage;
mod errors;
mod forms;
mod streams;

/// The problems that promise these rules. A user's own solution need not.
const PROBLEMS: [&str; 6] =
    ["corn_maze", "elixir", "knight", "maze_path", "portal_maze", "wrap_maze"];

/// The official sample's input or output.
fn statement(problem: &str, extension: &str) -> String {
    let path = crate::common::in_project(&format!("samples/{problem}/statement.{extension}"));
    std::fs::read_to_string(path).unwrap()
}
