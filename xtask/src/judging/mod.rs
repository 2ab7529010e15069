//! Builds a program, runs it on an input and gives the verdict.
//!
//! Read `built_program`, which gets a program from `source` or `command`; then `run`; then `referee`,
//! which has `compare` or `checker` give a `verdict`. `evidence` shows a failure.

mod built_program;
mod checker;
mod command;
mod compare;
mod crash;
pub mod evidence;
mod history;
mod referee;
mod route;
mod run;
mod source;
mod verdict;

pub use built_program::{BuiltProgram, Helper, Role};
pub use checker::Checker;
pub use command::find_installed;
pub use compare::{by_line, differ_only_in_spacing, difference, lines, words};
pub use crash::own_status;
pub use referee::{DOUBT_OF_CHECKER, Referee};
pub use route::route_advice;
pub use run::{
    Bytes, DEFAULT_MEMORY, ExceededLimit, Exit, Limits, MIB, MOST_OUTPUT, Program, Run, Runner,
    Supervised, Usage, in_mib, supervise,
};
pub use source::{Checks, CompileError, FILL_WITH_PATTERN, Finding, Language, Source, advice};
pub use verdict::{Fault, Judged, Verdict, abnormal_end, output_of};
