//! Reads a set of tiles: side by side as in `".#"`, or with blanks between as in `{0 -1 1}`.

use super::numbers::{begins_with_number, digits_at, number_at};
use crate::wording::{quoted, two_readings};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::ops::RangeInclusive;

pub const COMMAS: [char; 3] = [',', '，', '、'];

/// More would not make a board that anyone could read. A wider range counts as one tile.
const MOST_TILES: usize = 10_000;

/// What statements put between the ends of a range. Each may also be a tile.
const RANGE_SIGNS: [&str; 7] = ["-", "−", "–", "—", "~", "～", "…"];

/// Each tile as the input writes it. A wide range stays whole, as in `0-1000000000`.
pub fn tiles_in(text: &str, is_spaced: bool) -> Result<Vec<String>> {
    let tiles = if is_spaced { words_in(text)? } else { characters_in(text)? };
    ensure!((1..=MOST_TILES).contains(&tiles.len()), "expected from 1 to {MOST_TILES} tiles");
    Ok(tiles)
}

/// The values of a tile that is a wide range.
pub fn wide_range(tile: &str) -> Option<RangeInclusive<i64>> {
    let (range, rest) = range_at(tile).ok()?;
    (rest.is_empty() && range.start() < range.end()).then_some(range)
}

fn words_in(text: &str) -> Result<Vec<String>> {
    let is_gap = |c: char| c.is_whitespace() || COMMAS.contains(&c);
    for (first, sign, last) in text.split_whitespace().tuple_windows() {
        let first = first.rsplit(is_gap).next().unwrap_or_default();
        check_is_no_range(first, sign, last.split(is_gap).next().unwrap_or_default())?;
    }
    let words: Vec<_> = text.split_whitespace().map(without_thousands_commas).try_collect()?;
    let text = words.join(" ");
    let (mut tiles, mut rest) = (Vec::new(), text.trim_start_matches(is_gap));
    while !rest.is_empty() && tiles.len() <= MOST_TILES {
        let word = rest.split(is_gap).next().unwrap_or_default();
        if begins_with_number(rest) {
            let range;
            (range, rest) = range_at(rest)?;
            ensure!(!range.is_empty(), "expected a range that goes up, found {}", quoted(word));
            ensure!(
                rest.chars().next().is_none_or(is_gap) && !is_padded(word),
                "expected a number, found {}",
                quoted(word)
            );
            if range.end().abs_diff(*range.start()) < MOST_TILES as u64 {
                tiles.extend(range.map(|value| value.to_string()));
            } else {
                tiles.push(format!("{}-{}", range.start(), range.end()));
            }
        } else {
            let characters = characters_in(word)?;
            let is_one =
                word.chars().count() == 1 || word.chars().count() == 3 && word.contains('-');
            ensure!(
                is_one && word != "…",
                "expected a number, one character or a range such as 0-9, found {}",
                quoted(word)
            );
            tiles.extend(characters);
            rest = &rest[word.len()..];
        }
        rest = rest.trim_start_matches(is_gap);
    }
    Ok(tiles)
}

/// Refuses three tiles in a row that read as a range, such as `0 - 9` or `a~z`.
fn check_is_no_range(first: &str, sign: &str, last: &str) -> Result<()> {
    let are_ends = match (number_at(first), number_at(last)) {
        (Ok((first, "")), Ok((last, ""))) => first < last,
        // Other letters are usual as tiles, as in `{o - x}`.
        _ => matches!((first, last.as_bytes()), ("a", [b'b'..=b'z']) | ("A", [b'B'..=b'Z'])),
    };
    if are_ends && RANGE_SIGNS.contains(&sign) {
        let as_tiles = format!("three tiles, with `{sign}` not between `{first}` and `{last}`");
        bail!(two_readings(&format!("the range `{first}-{last}`"), &as_tiles));
    }
    Ok(())
}

/// A comma parts two tiles, unless that makes no sense, as in `1,000` or `1-1,500`.
fn without_thousands_commas(word: &str) -> Result<String> {
    let joined = with_groups_joined(word);
    if joined == word || !makes_sense(&joined) {
        return Ok(word.into());
    } else if !makes_sense(word) {
        return Ok(joined);
    }
    let ranges = |list: &str| list.split(',').filter_map(wide_range).collect_vec();
    if ranges(word) != ranges(&joined) {
        bail!(two_readings(&format!("`{joined}`"), &format!("`{}`", word.replace(',', " "))));
    }
    Ok(word.into())
}

/// Without each comma that could part the thousands of a number.
fn with_groups_joined(word: &str) -> String {
    let (mut joined, mut before) = (String::new(), "");
    for piece in word.split(',') {
        let digits_before = before.chars().rev().take_while(char::is_ascii_digit).count();
        let is_group = digits_at(piece).0.len() == 3;
        let goes_on = is_group && (1..=3).contains(&digits_before) && before != "0";
        if !goes_on && !joined.is_empty() {
            joined.push(',');
        }
        joined += piece;
        before = piece;
    }
    joined
}

/// Whether each range in a `list` goes up, and no number in it is the tail of another.
fn makes_sense(list: &str) -> bool {
    list.split(',').all(|tile| {
        let is_range = number_at(tile).is_ok_and(|(_, rest)| rest.starts_with('-'));
        !is_padded(tile) && (!is_range || wide_range(tile).is_some())
    })
}

/// Such as the `000` of `1 000`.
fn is_padded(tile: &str) -> bool {
    tile.starts_with('0') && digits_at(tile).0.len() == 3
}

/// One number, or two with a dash between them.
fn range_at(text: &str) -> Result<(RangeInclusive<i64>, &str)> {
    let (first, rest) = number_at(text)?;
    let (last, rest) = rest.strip_prefix('-').map_or(Ok((first, rest)), number_at)?;
    Ok((first..=last, rest))
}

/// A dash makes a range only between two digits or two letters of one case. Elsewhere it is a tile.
fn characters_in(text: &str) -> Result<Vec<String>> {
    let kinds = [char::is_ascii_digit, char::is_ascii_lowercase, char::is_ascii_uppercase];
    let (mut tiles, characters) = (Vec::new(), Vec::from_iter(text.chars()));
    let mut rest = &characters[..];
    loop {
        let (range, after) = match *rest {
            [first, '-', last, ..] if kinds.iter().any(|is| is(&first) && is(&last)) => {
                (first..=last, &rest[3..])
            }
            [tile, ..] if tile.is_whitespace() || tile.is_control() => {
                bail!("a blank cannot be a tile: expected tiles side by side, as in \".#\"")
            }
            [first, sign, last, ..] => {
                check_is_no_range(&first.to_string(), &sign.to_string(), &last.to_string())?;
                (first..=first, &rest[1..])
            }
            [tile, ..] => (tile..=tile, &rest[1..]),
            [] => return Ok(tiles),
        };
        ensure!(
            !range.is_empty(),
            "expected a range that goes up, found {}-{}",
            range.start(),
            range.end()
        );
        tiles.extend(range.map(String::from));
        rest = after;
    }
}
