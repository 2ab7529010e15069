//! Phrases that the reports share.

use itertools::Itertools;

/// In characters.
pub const WIDEST_LINE: usize = 160;

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "1,347,842".
pub fn with_commas(number: impl Into<i128>) -> String {
    let number = number.into();
    u64::try_from(number).map_or(number.to_string(), |it| indicatif::HumanCount(it).to_string())
}

/// One line of a program's own text, made safe for a terminal: short, with no control characters.
pub fn printable(line: &str) -> String {
    let escaped = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    let more = if line.chars().nth(WIDEST_LINE).is_some() { "..." } else { "" };
    line.chars().take(WIDEST_LINE).map(escaped).join("") + more
}

pub fn first_lines(text: &str, most: usize) -> String {
    let lines = text.trim_end().lines();
    let start = lines.clone().take(most).map(printable).join("\n");
    match lines.count().saturating_sub(most) {
        0 => start,
        more => format!("{start}\n... and {}", counted(more, "more line")),
    }
}

pub fn last_lines(text: &str, most: usize) -> String {
    let end_of = |line: &str| match line.char_indices().nth_back(WIDEST_LINE - 1) {
        Some((cut @ 1.., _)) => format!("...{}", printable(&line[cut..])),
        _ => printable(line),
    };
    text.trim_matches(['\r', '\n']).lines().tail(most).map(end_of).join("\n")
}

/// For what a program reads or prints, where each byte counts. Bytes that are not UTF-8 appear as `\xB7`.
pub fn text_of(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// Shortened, in quotes, and with whatever cannot be seen escaped.
pub fn quoted(text: &str) -> String {
    let escaped =
        |c: char| if "\\'".contains(c) { c.to_string() } else { c.escape_debug().to_string() };
    let more = if text.chars().nth(40).is_some() { "..." } else { "" };
    format!("\"{}\"{more}", text.chars().take(40).map(escaped).join(""))
}

/// An input, for the end of an error.
pub fn shown(input: &[u8]) -> String {
    format!("\nInput\n{}", first_lines(&text_of(input), 20))
}

/// The error for a line of a format that could mean either.
pub fn two_readings(one: &str, other: &str) -> anyhow::Error {
    anyhow::anyhow!(
        "this can be read in two ways, so write the one that you mean: {one}, or {other}"
    )
}
