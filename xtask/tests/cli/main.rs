//! The tools, run as a user runs them.

mod bundle;
mod harness;
mod own_solutions;
mod stand_ins;
