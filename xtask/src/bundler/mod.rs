//! Turns a solution and the library into one file to submit.
//!
//! Read `assemble`, which has the crates read by `load`, cut down by `prune` and made into modules by
//! `paths`. Then read `check`, which builds the file with `compile` and runs it on the cases.

mod assemble;
mod check;
mod compile;
mod definitions;
mod edit;
mod fastout;
mod features;
mod imports;
mod layout;
mod load;
mod macro_names;
mod mentions;
mod missing;
mod paths;
mod prune;
mod stand_ins;

pub use assemble::{Contents, SMALLEST_LIMIT, assemble, is_compacted};
pub use check::{BundleCheck, CASE_TIME_LIMIT, CheckedBundle};
pub use compile::{Executable, Optimisation, Rustc};

/// Why there can be no submission: a fault in the source, as opposed to one of the tool's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// A crate on its way to becoming a module.
#[derive(Clone)]
struct Crate {
    name: String,
    text: String,
}
