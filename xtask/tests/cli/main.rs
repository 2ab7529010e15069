//! The tools, run as a user runs them.

mod bench;
mod bundle;
mod cases;
mod destinations;
mod grown_crates;
mod harness;
mod hints;
mod judge;
mod new;
mod own_solutions;
mod show;
mod sources;
mod stand_ins;
mod stress;
