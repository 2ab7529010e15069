//! Reads a set of tiles: side by side as in `".#"`, or with blanks between as in `{0 -1 1}`.

use super::numbers::{begins_with_number, number_at};
use crate::wording::quoted;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// More would not make a board that anyone could read. A wider range counts as one tile.
const MOST_TILES: usize = 10_000;

/// Each tile as the input writes it. A wide range stays whole, as in `0-1000000000`.
pub fn tiles_in(text: &str, is_spaced: bool) -> Result<Vec<String>> {
    let tiles = if is_spaced { words_in(text)? } else { characters_in(text)? };
    ensure!((1..=MOST_TILES).contains(&tiles.len()), "expected from 1 to {MOST_TILES} tiles");
    Ok(tiles)
}

/// The values of a tile that is a wide range.
pub fn wide_range(tile: &str) -> Option<RangeInclusive<i64>> {
    range_at(tile).ok().map(|(range, _)| range).filter(|range| range.start() < range.end())
}

fn words_in(text: &str) -> Result<Vec<String>> {
    let is_gap = |c: char| c.is_whitespace() || ",，、".contains(c);
    let text = without_thousands_commas(text);
    let (mut tiles, mut rest) = (Vec::new(), text.trim_start_matches(is_gap));
    while !rest.is_empty() && tiles.len() <= MOST_TILES {
        let word = rest.split(is_gap).next().unwrap_or_default();
        if begins_with_number(rest) {
            let range;
            (range, rest) = range_at(rest)?;
            ensure!(!range.is_empty(), "expected a range that goes up, found {}", quoted(word));
            ensure!(
                rest.chars().next().is_none_or(is_gap),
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
            ensure!(is_one, "expected a number, one character or a range, found {}", quoted(word));
            tiles.extend(characters);
            rest = &rest[word.len()..];
        }
        rest = rest.trim_start_matches(is_gap);
    }
    Ok(tiles)
}

/// A comma parts two tiles, unless what follows could be no tile, as in `1,000`.
fn without_thousands_commas(text: &str) -> String {
    let join = |word: &str| {
        let groups = word.split(',').skip(1).collect_vec();
        let is_one_number = groups.iter().all(|group| group.len() == 3)
            && groups.iter().any(|group| group.starts_with('0'));
        if is_one_number { word.replace(',', "") } else { word.into() }
    };
    text.split_whitespace().map(join).join(" ")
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
