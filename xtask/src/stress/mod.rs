//! The engine of `stress`: `sources` give inputs, and the `tester` gives each one's `outcome`.
//!
//! Read `search`, the one loop, which goes on until an input fails and then has `shrink` reduce it.
//! The tester asks the `reference` within a `budget`, and may `doubt` its answer. `coverage` records
//! what was tried, for the `report`.

mod budget;
mod candidate;
mod coverage;
mod doubt;
mod outcome;
mod plan;
mod progress;
mod reference;
pub mod report;
mod search;
mod shrink;
mod sources;
mod tester;

pub use candidate::Candidate;
pub use outcome::{Failure, Outcome};
pub use plan::Plan;
pub use reference::{LEAST_TIME, Reference};
pub use search::search;
pub use sources::Schedule;
pub use tester::Tester;
