//! Builds a program, runs it on an input and gives the verdict.

pub mod built_program;
pub mod checker;
pub mod command;
pub mod compare;
pub mod crash;
pub mod evidence;
mod history;
pub mod referee;
pub mod route;
pub mod run;
pub mod source;
pub mod verdict;
