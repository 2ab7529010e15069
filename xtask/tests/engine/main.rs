//! The engine of `stress`, on programs that are closures in the test's own process.

mod causes;
mod doubt;
mod fake;
mod learners;
mod searching;
