//! The tools, run as a user runs them.

mod bench;
mod bundle;
mod harness;
mod judge;
mod own_solutions;
mod show;
mod stand_ins;
mod stress;
