//! Recognises an output that is a route, with one cell on each line.

use super::compare::lines;
use super::referee::Referee;
use itertools::Itertools;

/// A row and a column.
type Step = (i64, i64);

/// `None` unless the line is two numbers, with any signs around them.
fn cell_in(line: &str) -> Option<Step> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words = words.filter(|word| word.contains(char::is_alphanumeric));
    let (row, col) = words.map(|word| word.parse().ok()).collect_tuple()?;
    row.zip(col)
}

pub fn route_in(text: &str) -> Option<Vec<Step>> {
    lines(text).map(cell_in).collect()
}

/// The place of the first cell that is not beside the one before it, from 0.
pub fn first_jump(route: &[Step]) -> Option<usize> {
    let distance = |(a, b): (&Step, &Step)| a.0.abs_diff(b.0).saturating_add(a.1.abs_diff(b.1));
    route.iter().tuple_windows().position(|pair| distance(pair) != 1).map(|before| before + 1)
}

/// Where two outputs may be two right routes, and nothing is there to tell.
pub fn route_advice(referee: &Referee, expected: &str, output: &str) -> Option<String> {
    let is_letters = |line: &str| {
        ["UDLR", "NSEW", "^V<>"]
            .iter()
            .any(|ways| line.chars().all(|c| c == ' ' || ways.contains(c.to_ascii_uppercase())))
    };
    let is_route = |line: &str| {
        !line.is_empty()
            && (is_letters(line) || cell_in(line).is_some() && lines(expected).count() > 2)
    };
    let mut differing = lines(expected).zip_longest(lines(output)).map(|pair| pair.both());
    let are_routes =
        differing.all(|pair| pair.is_some_and(|(a, b)| a == b || is_route(a) && is_route(b)));
    (are_routes && expected != output && referee.is_literal()).then(|| {
        "Both outputs look like routes. If any right route is accepted, give a --checker, or name one in problem.toml.".into()
    })
}
