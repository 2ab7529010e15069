//! Builds a program, runs it on an input, gives the verdict and looks for the cause.

pub mod case_files;
pub mod checker;
pub mod command;
pub mod compare;
mod crash;
pub mod evidence;
pub mod hints;
mod record;
pub mod referee;
pub mod reference;
mod route;
pub mod run;
pub mod source;
pub mod subject;
pub mod verdict;
