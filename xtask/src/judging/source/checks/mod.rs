//! How a language's checked build is made and read. It reports faults that a judge's build hides.

mod overflow;
mod sanitizers;

pub use overflow::OVERFLOW_CHECKS;
pub use sanitizers::SANITIZERS;

use super::Source;

pub struct Checks {
    /// What a report calls one of them, and all of them.
    pub singular: &'static str,
    pub plural: &'static str,
    /// They follow the judge's flags.
    pub flags: &'static [&'static str],
    /// Whether it is quick enough to build and to start that every small input of a pass is run in it.
    pub is_quick: bool,
    /// For each run.
    pub variables: &'static [(&'static str, &'static str)],
    /// Those in a run's stderr, in the order in which they happened.
    pub findings_in: fn(stderr: &str, &Source) -> Vec<Finding>,
}

pub struct Finding {
    /// In the source, from 1.
    pub line: Option<usize>,
    pub words: String,
    /// Whole sentences, if it deserves a warning even where the program passes.
    pub warning: Option<&'static str>,
    /// Whether a program that passes with it was only lucky.
    pub is_never_harmless: bool,
    pub overruns_local_array: bool,
}

/// The line and the column of the first place in `source` that a `report` leads through.
fn first_place(report: &[&str], source: &Source) -> Option<(usize, usize)> {
    let file = format!("{}:", source.copy);
    let (_, place) = report.iter().find_map(|line| line.split_once(&file))?;
    let mut numbers = place.split(|c: char| !c.is_ascii_digit()).map_while(|it| it.parse().ok());
    Some((numbers.next()?, numbers.next().unwrap_or(1)))
}
