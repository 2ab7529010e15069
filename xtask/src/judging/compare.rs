//! Where an output first differs from the answer.

use itertools::Itertools;

/// Text as a judge sees it: without blanks at the end of a line or of the whole.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_end().lines().flat_map(|line| line.trim_end().split('\r'));
    lines.map(str::trim_end)
}

/// The index of the first item that differs, and what each side has there.
pub fn first_difference<'a>(
    expected: impl Iterator<Item = &'a str>,
    found: impl Iterator<Item = &'a str>,
) -> Option<(usize, String)> {
    let mut pairs = expected.zip_longest(found).map(|pair| pair.left_and_right());
    let (index, (expected, found)) = pairs.find_position(|(expected, found)| expected != found)?;
    // In a long line, the quotes start a little before the difference.
    let chars = |text: Option<&'a str>| text.unwrap_or_default().chars();
    let same = chars(expected).zip(chars(found)).take_while(|(a, b)| a == b).count();
    let shown = |text: Option<&str>| match text {
        Some(text) if same > 30 => format!("...{}", quoted(text.chars().skip(same - 10))),
        Some(text) => quoted(text.chars()),
        None => "the end of the output".into(),
    };
    Some((index, format!("expected {}, found {}", shown(expected), shown(found))))
}

pub fn by_line(expected: &str, found: &str) -> Option<String> {
    let (index, difference) = first_difference(lines(expected), lines(found))?;
    Some(format!("line {}: {difference}", index + 1))
}

/// Shortened, with control characters escaped.
fn quoted(mut text: impl Iterator<Item = char>) -> String {
    let start: String = text.by_ref().take(40).collect();
    format!("{start:?}{}", if text.next().is_some() { "..." } else { "" })
}

/// A program's own text, made safe for a terminal: a few short lines, with no control characters.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    let printable = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    let shown = |line: &str| {
        let more = if line.chars().nth(160).is_some() { "..." } else { "" };
        line.chars().take(160).map(printable).join("") + more
    };
    let start = lines(text).take(most_lines).map(shown).join("\n");
    match lines(text).count().saturating_sub(most_lines) {
        0 => start,
        more => format!("{start}\n... and {more} more lines"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trailing_blanks_and_line_ends_are_ignored() {
        assert_eq!(by_line("1 2\n\n3\n", "1 2 \r\n\r\n3\t\n\n"), None);
        assert_eq!(by_line("1\n2", "1 \r2\r"), None);
        assert_eq!(by_line("1\n2", "1\n 2").unwrap(), r#"line 2: expected "2", found " 2""#);
        let missing = r#"line 2: expected "2", found the end of the output"#;
        assert_eq!(by_line("1\n2", "1\n").unwrap(), missing);
    }

    #[test]
    fn a_difference_far_into_a_line_is_in_view() {
        let same = "=".repeat(500);
        let difference = by_line(&format!("{same}a"), &format!("{same}\x1b")).unwrap();
        assert_eq!(difference, r#"line 1: expected ..."==========a", found ..."==========\u{1b}""#);
    }
}
