//! The engine of `stress`: a [source](sources) gives an input, a [trial](Trial) gives its outcome,
//! and one [loop](search) goes on until an input fails. That one is then shrunk.

mod coverage;
pub mod doubt;
mod pace;
mod progress;
pub mod reference;
pub mod report;
mod search;
mod shrink;
pub mod sources;
mod trial;

pub use search::{Failure, Plan, SearchResult, search};
pub use trial::{Candidate, Outcome, Terms, Trial};
