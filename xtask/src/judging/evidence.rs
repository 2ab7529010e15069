//! What a report shows of a failed run: the input, both outputs where they part, and stderr.

use super::compare::{self, TextPosition, lines};
use super::route::{first_jump, route_in};
use super::verdict::{Judged, Verdict};
use crate::wording::{WIDEST_LINE, counted, first_lines, last_lines, printable, text_of};
use console::style;
use itertools::Itertools;

const INPUT_LINES: usize = 20;
const OUTPUT_LINES: usize = 9;
const STDERR_LINES: usize = 10;

/// A route has short lines and means little in part, so more of it is shown.
const ROUTE_LINES: usize = 48;

pub fn sections(judged: &Judged) -> String {
    let Judged { input, expected: answer, output, run, fault, .. } = judged;
    // A crash has no difference of its own, but how far the output was right is still of use.
    let by_line = compare::by_line(answer, output);
    let difference = fault.as_ref().and_then(|it| it.difference.as_ref()).or(by_line.as_ref());
    let (in_answer, mut in_output) =
        difference.map(|it| (it.in_expected, it.in_found)).unwrap_or_default();
    let mut most_lines = OUTPUT_LINES;
    if route_in(answer).is_some_and(|route| route.len() > 2 && first_jump(&route).is_none()) {
        most_lines = ROUTE_LINES;
        // Up to there it may be another route that is as good.
        if let Some(line) = route_in(output).and_then(|route| first_jump(&route)) {
            in_output = TextPosition { line, column: 0 };
        }
    }
    let mut shown_input = first_lines(&text_of(input), INPUT_LINES);
    let mut shown_answer = around(answer, in_answer, most_lines);
    // Why a program is slow shows in neither a large grid nor a large answer.
    if judged.verdict().is_some_and(Verdict::is_tle_or_mle) {
        if cuts_input(input) {
            shown_input =
                format!("{}\n{}", shown_input.lines().next().unwrap_or_default(), size_of(input));
        }
        if lines(answer).count() > OUTPUT_LINES || answer.len() > WIDEST_LINE {
            shown_answer = size_of(answer.as_bytes());
        }
    }
    let mut text = section("Input", &shown_input);
    if judged.answer.is_some() {
        text += &section("Expected", &shown_answer);
    }
    text += &section("Your output", &around(output, in_output, most_lines));
    if !run.stderr.trim().is_empty() {
        text += &section("End of stderr", &last_lines(&run.stderr, STDERR_LINES));
    }
    text
}

/// Whether [`sections`] has to leave some of the input out.
pub fn cuts_input(input: &[u8]) -> bool {
    let input = text_of(input);
    input.lines().count() > INPUT_LINES || input.lines().any(|line| line.len() > WIDEST_LINE)
}

fn size_of(text: &[u8]) -> String {
    format!(
        "({} and {} in all)",
        counted(cases::lines(text).count(), "line"),
        counted(text.len(), "byte")
    )
}

fn section(title: &str, text: &str) -> String {
    format!("\n{}\n{}\n", style(title).bold(), if text.is_empty() { "(nothing)" } else { text })
}

/// A short text whole. Of a longer one, the numbered lines near `spot`, with a `>` at its own.
fn around(text: &str, spot: TextPosition, most_lines: usize) -> String {
    let count = lines(text).count();
    let skipped = if spot.column > WIDEST_LINE * 2 / 3 { spot.column - WIDEST_LINE / 4 } else { 0 };
    let shown = |line: &str| match skipped {
        0 => printable(line),
        _ => format!(
            "...{}",
            printable(&String::from_iter(line.chars().skip(skipped).take(WIDEST_LINE / 2)))
        ),
    };
    if count <= most_lines {
        return lines(text).map(shown).join("\n");
    }
    let first = spot.line.saturating_sub(3).min(count + 1 - OUTPUT_LINES);
    let numbered =
        lines(text).enumerate().skip(first).take(OUTPUT_LINES - 1).map(|(index, line)| {
            let pointer = if index == spot.line { '>' } else { ' ' };
            format!("{pointer}{:>5} | {}\n", index + 1, shown(line))
        });
    format!("{}(of {count} lines)", String::from_iter(numbered))
}
