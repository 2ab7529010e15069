//! The tool's parts, in the test's own process. `stress` runs on programs that are closures.

mod bounds;
mod bundler;
mod causes;
mod doubt;
mod fake;
mod formats;
mod learners;
mod models;
mod notation;
mod passes;
mod searching;
mod shapes;
mod verdicts;
