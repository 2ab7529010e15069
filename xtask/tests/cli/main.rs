//! The tools, run as a user runs them.

mod any_problem;
mod bench;
mod binaries;
mod bundle;
mod cases;
mod checkers;
#[cfg(unix)]
mod compilers;
mod destinations;
mod grown_crates;
mod harness;
mod hints;
mod judge;
mod listen;
mod new;
mod overflow;
mod own_solutions;
mod patterns;
mod plain_solutions;
mod problem_file;
mod show;
mod sources;
mod stand_ins;
mod stress;
mod time_outs;
mod working_folder;
