//! Picks the lines whose counts explain a TLE, an MLE or an OLE.
//!
//! A count alone is no cause. Only in our six is a state known to be a cell, and the goal the fewest
//! steps, so for any other problem the advice begins with "If".

use super::line_counts::{CountedLine, LOOPS};
use crate::wording::{counted, printable, with_commas};
use itertools::Itertools;
use std::cmp::Reverse;

const MOST_SHOWN: usize = 3;

/// A right search runs no line nearly this many times for each cell.
const FAR_MORE: u64 = 100;

/// In a loop that only spins, no line runs more than this many times as often as another.
const SPIN_SPREAD: u64 = 50;

/// A recursion that tries path after path returns from at least this percentage of its calls.
const NEARLY_ALL: u32 = 90;

const PUSHES: [&str; 6] = [".push(", ".push_back(", ".push_front(", ".emplace", "++]=", "[++"];
const POPS: [&str; 6] = [".pop(", ".pop_front(", "head++", "++head", "front++", "++front"];

/// What the counts are held against.
#[derive(Clone, Copy)]
pub enum ProblemSize {
    /// So many cells, in one of our six.
    OurCells(usize),
    Cells(usize),
    /// The input has no board that the tool can see.
    Bytes(usize),
}

struct BusyLines<'a> {
    lines: Vec<&'a CountedLine>,
    /// `None` unless the counts settle what the program is doing.
    advice: Option<Advice>,
}

struct Advice {
    for_ours: &'static str,
    for_others: Option<&'static str>,
}

const REQUEUEING: Advice = Advice {
    for_ours: "Likely cause: cells are queued again. Every push must skip a cell that is marked, and mark it there and then.",
    for_others: Some(
        "If a state is only a cell, then cells are queued again. Every push must skip a cell that is marked, and mark it there and then.",
    ),
};

const RECURSION: Advice = Advice {
    for_ours: "Likely cause: the recursion enters cells again and again. The fewest steps need a queue: use a breadth-first search.",
    for_others: Some(
        "If the goal is the fewest steps, a breadth-first search enters each cell only once.",
    ),
};

const SPINNING: Advice = Advice {
    for_ours: "Likely cause: a loop that may never end. Nothing else ran while it went round.",
    for_others: None,
};

impl ProblemSize {
    fn value(self) -> u64 {
        let (ProblemSize::OurCells(size) | ProblemSize::Cells(size) | ProblemSize::Bytes(size)) =
            self;
        size as u64
    }

    fn is_dwarfed_by(self, count: u64) -> bool {
        count > self.value().saturating_mul(FAR_MORE)
    }
}

/// Lines for the report, about the source called `name`.
pub fn explain(name: &str, lines: &[CountedLine], size: ProblemSize) -> Vec<String> {
    let busy = lines.iter().filter(|line| size.is_dwarfed_by(line.count));
    let busy = busy.sorted_by_key(|line| Reverse(line.count)).collect_vec();
    let busiest = requeueing(lines, &busy, size)
        .or_else(|| recursion(lines, size))
        .or_else(|| spinning(lines, size))
        .unwrap_or(BusyLines { lines: busy.iter().copied().take(1).collect(), advice: None });

    let mut input = match size {
        ProblemSize::OurCells(cells) | ProblemSize::Cells(cells) => {
            format!(", on a board of {}", counted(cells, "cell"))
        }
        ProblemSize::Bytes(bytes) => format!(", on an input of {}", counted(bytes, "byte")),
    };
    let mut report = Vec::new();
    for line in busiest.lines.iter().take(MOST_SHOWN) {
        let (count, input) = (with_commas(line.count), std::mem::take(&mut input));
        report.push(format!(
            "{name}:{} ran {count} times{input}:  {}",
            line.number,
            printable(&line.code)
        ));
    }
    let advice = busiest.advice.and_then(|advice| match size {
        ProblemSize::OurCells(_) => Some(advice.for_ours),
        _ => advice.for_others,
    });
    report.extend(advice.map(String::from));
    report
}

/// Pushes alone could be those of a list that grows for ever, so a pop must be as busy.
fn requeueing<'a>(
    lines: &[CountedLine],
    busy: &[&'a CountedLine],
    size: ProblemSize,
) -> Option<BusyLines<'a>> {
    busy.iter().find(|line| line.has_any(&POPS))?;
    let pushes = busy.iter().copied().filter(|line| line.is_push()).collect_vec();
    let most = pushes.first()?.count;
    // A right program may search from every cell. Its push of a start would then still be running.
    let ran = lines.iter().filter(|line| line.is_push() && line.count > 0);
    let (running, finished): (Vec<_>, Vec<_>) = ran.partition(|line| line.was_still_running);
    let is_one_search =
        !finished.is_empty() && running.iter().all(|it| size.is_dwarfed_by(it.count));
    let is_past_all_searches = most > size.value().saturating_pow(2);
    let is_settled = is_one_search || is_past_all_searches;
    Some(BusyLines { lines: pushes, advice: is_settled.then_some(REQUEUEING) })
}

/// A function whose calls nearly all come from itself.
fn recursion<'a>(lines: &'a [CountedLine], size: ProblemSize) -> Option<BusyLines<'a>> {
    for function in lines.chunk_by(|_, next| next.share_returned.is_none()) {
        let header = &function[0];
        let (Some(share), Some(name)) = (header.share_returned, header.function_name()) else {
            continue;
        };
        let (call, last) = (format!("{name}("), function[function.len() - 1].number);
        let is_inside = |line: &CountedLine| (header.number..=last).contains(&line.number);
        let callers = lines.iter().filter(|it| {
            it.bare().matches(&call).count() > usize::from(it.number == header.number)
        });
        let (own, outside): (Vec<_>, Vec<_>) = callers.partition(|line| is_inside(line));
        let from_outside: u64 = outside.iter().map(|line| line.count).sum();
        let calls_itself = !own.is_empty() && from_outside < header.count / FAR_MORE;
        if calls_itself && size.is_dwarfed_by(header.count) {
            // A right recursion enters each cell once for each call from outside.
            let is_settled =
                share >= NEARLY_ALL && size.is_dwarfed_by(header.count / from_outside.max(1));
            let shown = [header].into_iter().chain(own).dedup_by(|a, b| a.number == b.number);
            return Some(BusyLines {
                lines: shown.collect(),
                advice: is_settled.then_some(RECURSION),
            });
        }
    }
    None
}

/// A loop that goes round while nothing else runs. Nested loops that are only slow have an outer
/// one that still runs now and then.
fn spinning<'a>(lines: &'a [CountedLine], size: ProblemSize) -> Option<BusyLines<'a>> {
    let running =
        lines.iter().filter(|line| line.was_still_running && line.count > 0).collect_vec();
    let (least, most) = running.iter().map(|line| line.count).minmax().into_option()?;
    let outermost = running.iter().filter(|line| line.has_any(&LOOPS)).min_by_key(|it| it.count)?;
    if least < most / SPIN_SPREAD || !size.is_dwarfed_by(outermost.count) {
        return None;
    }
    // A `for` that counts may only be long.
    let counts = outermost.has_any(&["for("]) && outermost.has_any(&["++", "--", "+=", "-="]);
    let shown =
        running.iter().copied().filter(|line| line.number >= outermost.number && line.code != "}");
    Some(BusyLines { lines: shown.collect(), advice: (!counts).then_some(SPINNING) })
}

impl CountedLine {
    fn is_push(&self) -> bool {
        // With no assignment, `q[++head]` is a pop.
        let is_only_a_pop = self.has_any(&POPS) && !self.has_any(&["push", "emplace", "]=", "]."]);
        self.has_any(&PUSHES) && !is_only_a_pop
    }

    /// Of the function or the lambda that begins on this line.
    fn function_name(&self) -> Option<&str> {
        let before = match self.code.split_once('=') {
            Some((before, after)) if after.trim_start().starts_with('[') => before,
            _ => self.code.split_once('(')?.0,
        };
        let mut words = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
        words.find(|word| !word.is_empty())
    }
}
