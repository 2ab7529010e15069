//! Where an output first differs from the answer.

use crate::format::Point;
use crate::wording::{quoted, text_of};
use cases::{Comparison, flaw_in_route, tidied};
use itertools::Itertools;

/// A place in a text, from 0. The column counts characters.
#[derive(Clone, Copy, Default)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
}

#[derive(Default)]
pub struct Difference {
    pub text: String,
    pub in_expected: TextPosition,
    pub in_found: TextPosition,
    /// The square whose answer is wrong, where there is one answer a square.
    pub square: Option<Point>,
}

/// `None` if `output` is right. `answer` is as it was saved.
pub fn difference(
    rule: Comparison,
    input: &[u8],
    answer: &[u8],
    output: &[u8],
) -> Option<Difference> {
    if rule.accepts(input, answer, output) {
        return None;
    }
    let answer = tidied(answer);
    let (expected, found) = (&text_of(&answer), &text_of(output));
    let first = match rule {
        Comparison::Table => by_square(&text_of(input), expected, found),
        Comparison::Lines | Comparison::AnyRoute => by_line(expected, found),
    };
    // Other bytes can be shown in the same way, as the byte B7 and the text `\xB7` are.
    let mut difference =
        first.unwrap_or(Difference { text: "the bytes differ".into(), ..Difference::default() });
    if rule == Comparison::AnyRoute
        && !differ_only_in_spacing(expected, found)
        && let Some(flaw) = flaw_in_route(input, &answer, output)
    {
        difference.text += &format!("\nnor is it another shortest route: {flaw}");
    }
    if str::from_utf8(output).is_err() && str::from_utf8(&answer).is_ok() {
        difference.text += "\nthe answer is UTF-8, and the output is not";
    }
    Some(difference)
}

pub fn differ_only_in_spacing(expected: &str, found: &str) -> bool {
    let ink = |text: &str| text.replace(char::is_whitespace, "");
    ink(expected) == ink(found)
}

/// As a judge sees them: see [`cases::lines`].
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    cases::lines(text.as_bytes()).flat_map(str::from_utf8)
}

pub fn by_line(expected: &str, found: &str) -> Option<Difference> {
    let (index, mut difference) = first_difference(expected, found, lines)?;
    difference.text.insert_str(0, &format!("line {}: ", index + 1));
    Some(difference)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    cases::words(text.as_bytes()).flat_map(str::from_utf8)
}

/// The `input` begins with the board's sides. The answer may be laid out in any way.
fn by_square(input: &str, expected: &str, found: &str) -> Option<Difference> {
    let (index, mut difference) = first_difference(expected, found, words)?;
    let sides = input.split_whitespace().take(2).map(|word| word.parse::<usize>().ok());
    let place = match sides.collect_tuple() {
        Some((Some(rows), Some(cols))) if index < rows.saturating_mul(cols) => {
            let square = difference.square.insert(Point { row: index / cols, col: index % cols });
            format!("row {}, column {}", square.row + 1, square.col + 1)
        }
        Some((Some(_), Some(_))) => "after the last square".into(),
        _ => format!("number {}", index + 1),
    };
    difference.text.insert_str(0, &format!("{place}: "));
    Some(difference)
}

/// The index of the first of the texts' `parts` that differs, and what each side has there.
fn first_difference<'a, Parts: Iterator<Item = &'a str>>(
    expected: &'a str,
    found: &'a str,
    parts: fn(&'a str) -> Parts,
) -> Option<(usize, Difference)> {
    let mut pairs = parts(expected).zip_longest(parts(found)).map(|pair| pair.left_and_right());
    let (index, (left, right)) = pairs.find_position(|(left, right)| left != right)?;
    let chars = |part: Option<&'a str>| part.unwrap_or_default().chars();
    let same = chars(left).zip(chars(right)).take_while(|(a, b)| a == b).count();
    // In a long line, the quotes start a little before the difference.
    let shown = |part: Option<&str>| match part {
        Some(part) if same > 30 => {
            format!("...{}", quoted(&String::from_iter(part.chars().skip(same - 10))))
        }
        Some(part) => quoted(part),
        None => "the end of the output".into(),
    };
    let spot = |text: &str, part: Option<&str>| {
        let offset =
            part.map_or(text.trim_end().len(), |it| it.as_ptr().addr() - text.as_ptr().addr());
        let line_so_far = text[..offset].rsplit('\n').next().unwrap_or_default();
        TextPosition {
            line: text[..offset].matches('\n').count(),
            column: line_so_far.chars().count() + same,
        }
    };
    let text = format!("expected {}, found {}", shown(left), shown(right));
    let (in_expected, in_found) = (spot(expected, left), spot(found, right));
    Some((index, Difference { text, in_expected, in_found, square: None }))
}
