//! Picks the lines whose counts explain a TLE or an MLE, and names the cause where they settle it.

use super::line_counts::{CountedLine, LOOPS};
use crate::format::{Case, cells_in};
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

/// How much work an input can rightly take.
pub struct Workload {
    /// `None` where the input has no board that the tool can see.
    cells: Option<u64>,
    bytes: u64,
    /// A number in the input may count the layers of a search, or the turns of a loop.
    largest_number: u64,
}

struct Finding<'a> {
    lines: Vec<&'a CountedLine>,
    cause: Option<&'static str>,
}

impl Workload {
    /// `cases` are those of the input, if they are known and have a board.
    pub fn of(input: &str, cases: Option<&[Case]>) -> Workload {
        let numbers = match cases {
            Some(cases) => cases.iter().flat_map(|case| case.numbers.concat()).collect_vec(),
            None => input.split_whitespace().filter_map(|word| word.parse().ok()).collect(),
        };
        Workload {
            cells: cases.map(|cases| cells_in(cases) as u64),
            bytes: input.len() as u64,
            largest_number: numbers.into_iter().map(i64::unsigned_abs).max().unwrap_or(0).max(1),
        }
    }

    fn size(&self) -> u64 {
        self.cells.unwrap_or(self.bytes)
    }

    fn is_dwarfed_by(&self, line: &CountedLine) -> bool {
        line.count > self.size().saturating_mul(FAR_MORE)
    }

    /// Whether one search could not visit so many states, even with a layer for each of some number.
    fn rules_out(&self, visits: u64) -> bool {
        let cells = self.cells.unwrap_or(self.bytes.max(self.largest_number.saturating_pow(2)));
        visits > cells.saturating_mul(self.largest_number).saturating_mul(10)
    }
}

/// Lines for the report, about the source called `name`.
pub fn explain(name: &str, lines: &[CountedLine], workload: &Workload) -> Vec<String> {
    let busy = lines.iter().filter(|line| workload.is_dwarfed_by(line));
    let busy = busy.sorted_by_key(|line| Reverse(line.count)).collect_vec();
    let finding = requeueing(lines, &busy, workload)
        .or_else(|| recursion(lines, workload))
        .or_else(|| spinning(lines, workload))
        .unwrap_or(Finding { lines: busy.iter().copied().take(1).collect(), cause: None });

    let mut input = match workload.cells {
        Some(cells) => format!(", on a board of {}", counted(cells as usize, "cell")),
        None => format!(", on an input of {}", counted(workload.bytes as usize, "byte")),
    };
    let mut report = Vec::new();
    for line in finding.lines.iter().take(MOST_SHOWN) {
        let (count, input) = (with_commas(line.count), std::mem::take(&mut input));
        report.push(format!(
            "{name}:{} ran {count} times{input}:  {}",
            line.number,
            printable(&line.code)
        ));
    }
    report.extend(finding.cause.map(|cause| format!("Likely cause: {cause}")));
    report
}

/// Pushes alone could be those of a list that grows for ever, so a pop must be as busy.
fn requeueing<'a>(
    lines: &[CountedLine],
    busy: &[&'a CountedLine],
    workload: &Workload,
) -> Option<Finding<'a>> {
    let pop = busy.iter().find(|line| line.has_any(&POPS))?;
    let pushes = busy.iter().copied().filter(|line| line.is_push()).collect_vec();
    let most = pushes.first()?.count;
    // A right program may search from every cell. Its push of a start would then still be running.
    let ran = lines.iter().filter(|line| line.is_push() && line.count > 0);
    let (running, finished): (Vec<_>, Vec<_>) = ran.partition(|line| line.was_still_running);
    let is_one_search = !finished.is_empty() && running.iter().all(|it| workload.is_dwarfed_by(it));
    let is_past_all_searches = most > workload.size().saturating_pow(2);
    let is_settled =
        workload.rules_out(pop.count.min(most)) && (is_one_search || is_past_all_searches);
    let cause = "a cell is queued more than once. Mark it as seen when you push it, and not when you pop it.";
    Some(Finding { lines: pushes, cause: is_settled.then_some(cause) })
}

/// A function whose calls nearly all come from itself.
fn recursion<'a>(lines: &'a [CountedLine], workload: &Workload) -> Option<Finding<'a>> {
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
        if calls_itself && workload.is_dwarfed_by(header) {
            // A right recursion enters each cell once for each call from outside.
            let is_settled =
                share >= NEARLY_ALL && workload.rules_out(header.count / from_outside.max(1));
            let cause = "the recursion visits cells again and again, since it tries path after path. \
                         The fewest steps need a queue: use a breadth-first search.";
            let shown = [header].into_iter().chain(own).dedup_by(|a, b| a.number == b.number);
            return Some(Finding { lines: shown.collect(), cause: is_settled.then_some(cause) });
        }
    }
    None
}

/// A loop that goes round while nothing else runs. Nested loops that are only slow have an outer
/// one that still runs now and then.
fn spinning<'a>(lines: &'a [CountedLine], workload: &Workload) -> Option<Finding<'a>> {
    let running =
        lines.iter().filter(|line| line.was_still_running && line.count > 0).collect_vec();
    let (least, most) = running.iter().map(|line| line.count).minmax().into_option()?;
    let outermost = running.iter().filter(|line| line.has_any(&LOOPS)).min_by_key(|it| it.count)?;
    if least < most / SPIN_SPREAD || !workload.is_dwarfed_by(outermost) {
        return None;
    }
    // A `for` that counts may only be long.
    let counts = outermost.has_any(&["for("]) && outermost.has_any(&["++", "--", "+=", "-="]);
    let is_settled = !counts && workload.rules_out(outermost.count);
    let cause = "a loop never ends: nothing else runs while it goes round. Check what should stop it, \
                 such as an empty queue.";
    let shown =
        running.iter().copied().filter(|line| line.number >= outermost.number && line.code != "}");
    Some(Finding { lines: shown.collect(), cause: is_settled.then_some(cause) })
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
