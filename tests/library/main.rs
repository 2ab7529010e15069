//! The library's tests. They are one program, since cargo links each and prints a block for each.

mod bfs;
#[path = "../common/mod.rs"]
mod common;
mod free_moves;
mod input;
mod mistakes;
mod output;
mod regions;
