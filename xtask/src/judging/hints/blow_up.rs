//! Tries a TLE or MLE again on a simpler board, for a program whose lines cannot be counted.
//!
//! It names no cause. A growing queue, a depth-first search and a loop that spins may all go away so.

use super::Lab;
use super::survey::MOST_TIME;
use crate::format::{Case, Format};
use crate::judging::verdict::Verdict;
use crate::problems::model::LinkKind;
use anyhow::Result;
use itertools::Itertools;

/// On this many cells, even a slow search that marks them ends in time.
const SMALL_BOARD: usize = 2500;

pub fn find(lab: &Lab) -> Result<Option<String>> {
    let cells = lab.cases.iter().map(|case| case.size.cells()).fold(0, usize::saturating_add);
    let Some(verdict) =
        lab.failure.verdict().filter(|verdict| verdict.is_blow_up() && cells <= SMALL_BOARD)
    else {
        return Ok(None);
    };
    let format = &lab.inputs.format;
    let each = |cases: &[Case], change: &dyn Fn(&Format, &Case) -> Option<Case>| {
        cases.iter().map(|case| change(format, case).unwrap_or_else(|| case.clone())).collect_vec()
    };
    let is_cured = |cases: &[Case]| -> Result<bool> {
        if cases == lab.cases || !lab.inputs.allows(cases) {
            return Ok(false);
        }
        let judged = lab.try_on(cases, MOST_TIME)?;
        Ok(judged.is_some_and(|it| matches!(it.verdict(), None | Some(Verdict::WrongAnswer))))
    };
    let links = match lab.inputs.model.map(|model| model.facts().links) {
        Some(LinkKind::Slides) => "slides",
        Some(LinkKind::Portals) => "portals",
        _ => "paired tiles or points",
    };

    let mut unlinked = each(&lab.cases, &|format, case| Some(format.without_links(case)));
    let mut change = format!("with the {links} taken out");
    // The way to the goal may have needed them.
    if !lab.inputs.allows(&unlinked) {
        unlinked = each(&unlinked, &|format, case| Some(format.without_walls(case)));
        change = format!("with the {links} and the inner walls taken out");
    }
    let change = if is_cured(&unlinked)? {
        change
    } else if is_cured(&each(&unlinked, &Format::narrowed_to_a_corridor))? {
        "with the room narrowed to a corridor".into()
    } else {
        return Ok(None);
    };
    Ok(Some(format!("The {verdict} is on only {cells} cells, and goes away {change}.")))
}
