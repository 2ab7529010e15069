//! The engine of `stress`, on programs that are closures in the test's own process.

mod bounds;
mod causes;
mod doubt;
mod fake;
mod learners;
mod passes;
mod searching;
mod shapes;
