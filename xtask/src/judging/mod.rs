//! Cases, running a program on them, and the verdict.

pub mod cases;
pub mod compare;
pub mod run;
pub mod subject;
pub mod verdict;
