//! One module a command: flags in, report out. None imports another.

pub mod bench;
pub mod bundle;
pub mod judge;
pub mod new;
pub mod show;
pub mod stress;

use crate::problems::MODELS;
use crate::project::Project;
use anyhow::{Context, Result};
use itertools::Itertools;

/// How a tool's check came out. The tool's own failure is an `Err` instead.
pub enum Outcome {
    Passed,
    Failed,
}

/// The name of the problem that the user calls `asked`: one of the project's, or one with a model.
fn problem_called(asked: &str, project: Option<&Project>) -> Result<String> {
    let own = project.iter().flat_map(|project| project.problems()).map(|it| it.name.as_str());
    let own = own.collect_vec();
    let modelled = MODELS.iter().map(|model| model.facts());
    let by_alias = modelled.clone().find(|facts| {
        [facts.name].iter().chain(facts.aliases).any(|name| folded(name) == folded(asked))
    });
    let name = (own.iter().find(|name| **name == asked))
        .or(own.iter().find(|name| folded(name) == folded(asked)))
        .copied()
        .or(by_alias.map(|facts| facts.name));
    name.map(String::from).with_context(|| {
        let known = modelled.map(|facts| facts.name).chain(own).sorted().dedup().join(", ");
        let others = if project.is_some() { "" } else { ", or a judge's number for one" };
        format!("there is no problem {asked:?}; the problems are {known}{others}")
    })
}

/// Makes `Corn Maze` and `corn_maze` one, and `POJ 3984` and `poj3984`.
fn folded(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-'], "")
}
