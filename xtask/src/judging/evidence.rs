//! What a report shows of a failed run: the input, both outputs where they part, and stderr.

use super::compare::{self, Spot, lines};
use super::verdict::Judged;
use crate::wording::{WIDEST_LINE, first_lines, last_lines, printable, text_of};
use console::style;
use itertools::Itertools;

const INPUT_LINES: usize = 20;
const OUTPUT_LINES: usize = 9;
const STDERR_LINES: usize = 10;

pub fn sections(judged: &Judged) -> String {
    let Judged { input, expected: answer, output, run, fault, .. } = judged;
    // A crash has no difference of its own, but how far the output was right is still of use.
    let by_line = compare::by_line(answer, output);
    let difference = fault.as_ref().and_then(|it| it.difference.as_ref()).or(by_line.as_ref());
    let (in_answer, in_output) =
        difference.map(|it| (it.in_expected, it.in_found)).unwrap_or_default();
    let mut text = section("Input", &first_lines(&text_of(input), INPUT_LINES))
        + &section("Expected", &around(answer, in_answer))
        + &section("Your output", &around(output, in_output));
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

fn section(title: &str, text: &str) -> String {
    format!("\n{}\n{}\n", style(title).bold(), if text.is_empty() { "(nothing)" } else { text })
}

/// A short text whole. Of a longer one, the numbered lines near `spot`, with a `>` at its own.
fn around(text: &str, spot: Spot) -> String {
    let count = lines(text).count();
    let skipped = if spot.column > WIDEST_LINE * 2 / 3 { spot.column - WIDEST_LINE / 4 } else { 0 };
    let shown = |line: &str| match skipped {
        0 => printable(line),
        _ => format!(
            "...{}",
            printable(&String::from_iter(line.chars().skip(skipped).take(WIDEST_LINE / 2)))
        ),
    };
    if count <= OUTPUT_LINES {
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
