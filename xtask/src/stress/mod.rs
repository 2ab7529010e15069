//! The engine of `stress`: a [source](sources) gives an input, a [trial](Tester) gives its outcome,
//! and one [loop](search) goes on until an input fails. That one is then shrunk.

mod budget;
mod coverage;
pub mod doubt;
mod progress;
pub mod reference;
pub mod report;
mod search;
mod shrink;
pub mod sources;
mod tester;

pub use search::{Failure, Plan, SearchResult, search};
pub use tester::{Candidate, Outcome, RunOptions, Tester};
