//! One module for each command, which reads its flags and prints its report. None imports another.

mod belonging;
pub mod bench;
pub mod bundle;
mod flags;
pub mod judge;
pub mod new;
mod problem_file;
mod settings;
pub mod show;
pub mod stress;
mod target;

/// How a tool's check came out. The tool's own failure is an `Err` instead.
pub enum Outcome {
    Passed,
    Failed,
}
