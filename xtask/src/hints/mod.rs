//! What there is to say of a failure. A cause is named only when an experiment confirms it, since a
//! wrong guess costs a learner an evening. Otherwise a line says only what was seen.
//!
//! Read `explain`, which calls each of the others. `pattern` and `likely_cause` rest on the `probes`.

mod busy_lines;
mod checked_build;
mod context;
mod explain;
mod io_mistakes;
mod likely_cause;
mod line_counts;
mod output;
mod pattern;
mod probes;
mod unset_local;

pub use checked_build::CheckedBuild;
pub use context::FailureContext;
pub use explain::explain;
