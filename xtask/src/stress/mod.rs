//! The engine of `stress`: a [source](sources) gives an input, a [trial](Tester) gives its outcome,
//! and one [loop](search) goes on until an input fails. That one is then shrunk.

mod budget;
mod candidate;
mod coverage;
pub mod doubt;
mod outcome;
mod plan;
mod progress;
pub mod reference;
pub mod report;
mod search;
mod shrink;
pub mod sources;
mod tester;

pub use candidate::Candidate;
pub use outcome::{Failure, Outcome};
pub use plan::Plan;
pub use search::search;
pub use tester::Tester;
