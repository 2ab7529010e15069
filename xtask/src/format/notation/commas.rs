//! Decides what each comma in a line of promises is for.
//!
//! It may be part of a number, as in `1,500`; part of a list, as in `1 <= H, W <= 20`; or the end
//! of a promise, as in `H <= 20, W <= 30`. A line that could be read two ways is refused.

use super::tile_sets::COMMAS;
use super::tokens::{Lexeme, RELATIONS, Token, Tokens};
use crate::format::{Amount, Format};
use crate::wording::two_readings;
use anyhow::{Result, bail};
use itertools::Itertools;

/// The keywords that make a promise and take a list after them, and those that take none.
const BEFORE_A_LIST: [&str; 2] = ["one", "pairs"];
const BEFORE_NO_LIST: [&str; 7] = ["board", "border", "connected", "differ", "from", "on", "route"];

/// What stands between two commas.
#[derive(Clone, Copy, PartialEq)]
enum Operand {
    /// No list holds it: a constant, a sum, or the keyword that opens a promise.
    Unlisted,
    Side,
    OtherNumber,
    Tiles,
    Point,
}

/// Makes one number of `1,500` and of `200 000`, where they stand in a bound.
pub fn with_thousands_joined(line: &str, lexemes: &[Lexeme]) -> Result<Vec<Lexeme>> {
    let is_sign = |at: usize| lexemes.get(at).is_some_and(|it| it.is_any(&RELATIONS) || it.is("*"));
    let (mut joined, mut first) = (Vec::new(), 0);
    while first < lexemes.len() {
        let mut last = first;
        let mut digits = line[lexemes[first].bytes.clone()].to_string();
        let could_begin =
            digits.trim_start_matches('-').len() <= 3 && digits.parse::<i64>().is_ok();
        while could_begin && let Some(next) = next_group(line, lexemes, last) {
            digits += &line[lexemes[next].bytes.clone()];
            last = next;
        }
        let (follows_sign, precedes_sign) = (first > 0 && is_sign(first - 1), is_sign(last + 1));
        if last == first || !follows_sign && !precedes_sign {
            joined.push(lexemes[first].clone());
            first += 1;
            continue;
        }
        let bytes = lexemes[first].bytes.start..lexemes[last].bytes.end;
        let could_be_two =
            lexemes[last - 1].is(",") && !digits[digits.len() - 3..].starts_with('0');
        if could_be_two && follows_sign && precedes_sign {
            let (all, comma) = (Tokens { line, rest: lexemes }, last - 1);
            let as_one = format!("`{}{digits}{}`", &line[..bytes.start], &line[bytes.end..]);
            bail!(two_readings(&as_one, &cut_at(all, comma)));
        }
        let Ok(value) = digits.parse() else { bail!("expected a number of up to 18 digits") };
        joined.push(Lexeme { token: Token::Number(value), bytes });
        first = last + 1;
    }
    Ok(joined)
}

/// Where three more digits follow the lexeme at `at`: after a blank, or a comma with no blank.
fn next_group(line: &str, lexemes: &[Lexeme], at: usize) -> Option<usize> {
    let next = if lexemes.get(at + 1)?.is(",") { at + 2 } else { at + 1 };
    let (end, group) = (lexemes[at].bytes.end, lexemes.get(next)?.bytes.clone());
    let is_tight = next == at + 1 || matches!(&line[end..group.start], "," | "{,}");
    (is_tight && group.len() == 3 && line[group].bytes().all(|it| it.is_ascii_digit()))
        .then_some(next)
}

/// The promises in a `sentence`, which has no semicolon.
///
/// Every promise has a verb: a sign such as `<=`, or a keyword. So a promise can end only at a
/// comma that lies between two verbs.
pub fn promises_in<'a>(format: &Format, sentence: Tokens<'a>) -> Result<Vec<Tokens<'a>>> {
    let is_verb = |it: &Lexeme| {
        [&RELATIONS[..], &BEFORE_A_LIST, &BEFORE_NO_LIST].iter().any(|words| it.is_any(words))
    };
    let (mut promises, mut start) = (Vec::new(), 0);
    for (left, right) in sentence.rest.iter().positions(is_verb).tuple_windows() {
        let so_far = sentence.part(start..sentence.rest.len());
        if let Some(comma) = end_between(format, so_far, left - start, right - start)? {
            promises.push(so_far.part(0..comma));
            start += comma + 1;
        }
    }
    let end = sentence.rest.len() - usize::from(sentence.rest.last().is_some_and(|it| it.is(",")));
    promises.push(sentence.part(start..end));
    Ok(promises)
}

/// The comma between the verbs at `left` and `right` that ends the first promise of `tokens`, if any does.
fn end_between(
    format: &Format,
    tokens: Tokens,
    left: usize,
    right: usize,
) -> Result<Option<usize>> {
    let all = tokens.rest;
    let is_in_brackets = |at: usize| {
        all[..at].iter().rfind(|it| it.is_any(&["(", ")"])).is_some_and(|it| it.is("("))
    };
    let commas = (left..right).filter(|&at| all[at].is(",") && !is_in_brackets(at)).collect_vec();
    let (Some(&first), Some(&last)) = (commas.first(), commas.last()) else { return Ok(None) };
    let edges = [&[left][..], &commas, &[right]].concat();
    let operands = edges.windows(2).map(|it| operand(format, &all[it[0] + 1..it[1]])).collect_vec();

    let go_one_way =
        [["<=", "<"], [">=", ">"]].iter().any(|it| all[left].is_any(it) && all[right].is_any(it));
    if go_one_way && !operands.contains(&Operand::Unlisted) {
        // As in `1 <= H, K <= 20`.
        let is_from_constant = operand(format, &all[..left]) == Operand::Unlisted;
        // Two of a kind are a list too, as in `K <= H, W <= 20` and `L <= x, y <= R`.
        let after = &all[right + 1..all.len().min(right + 2)];
        let is_to_constant = operand(format, after) == Operand::Unlisted;
        let are_of_a_kind = operands.iter().all_equal();
        let belong_together = is_to_constant || are_neighbours(format, &all[left..right]);
        let is_list = is_from_constant || are_of_a_kind && belong_together;
        // `1 <= n and m <= 9` may as well be two promises.
        let is_typed_comma = |&at: &usize| tokens.part(at..at + 1).text().contains(COMMAS);
        if is_list && commas.iter().all(is_typed_comma) {
            return Ok(None);
        }
        let (list, before) = (tokens.part(left + 1..right).text(), tokens.part(0..right).text());
        let as_list = format!("`{before}; {list} {}`", tokens.part(right..all.len()).text());
        bail!(two_readings(&as_list, &cut_at(tokens, first)));
    }
    if first == last || operands.last() == Some(&Operand::Unlisted) {
        return Ok(Some(last));
    } else if operands[0] == Operand::Unlisted || all[left].is_any(&BEFORE_NO_LIST) {
        return Ok(Some(first));
    }
    // Two lists meet, as in `one "S", "T", s, t differ`.
    match operands.windows(2).positions(|pair| pair[0] != pair[1]).exactly_one() {
        Ok(change) => Ok(Some(commas[change])),
        Err(_) => Err(two_readings(&cut_at(tokens, first), &cut_at(tokens, last))),
    }
}

/// Whether the numbers that `lexemes` name follow each other in the layout.
fn are_neighbours(format: &Format, lexemes: &[Lexeme]) -> bool {
    let ids = lexemes.iter().filter_map(|it| it.number_in(format));
    ids.tuple_windows().all(|(one, next)| one + 1 == next)
}

fn operand(format: &Format, lexemes: &[Lexeme]) -> Operand {
    let mut named =
        lexemes.iter().filter(|it| !matches!(it.token, Token::Number(_)) && !it.is("*"));
    let word = match named.next().map(|lexeme| &lexeme.token) {
        Some(Token::Word(word)) => word.as_str(),
        Some(_) => return Operand::Tiles,
        None => return Operand::Unlisted,
    };
    match format.number_named(word) {
        Some(id) if format.is_side(Amount::Number(id)) => Operand::Side,
        Some(_) => Operand::OtherNumber,
        None if ["sum of", "points"].contains(&word) => Operand::Unlisted,
        None if ["first", "last", "("].contains(&word) => Operand::Point,
        None if format.points.iter().any(|name| name.text == word) => Operand::Point,
        None => Operand::OtherNumber,
    }
}

/// How to write `tokens` as two promises.
fn cut_at(tokens: Tokens, comma: usize) -> String {
    format!(
        "`{}; {}`",
        tokens.part(0..comma).text(),
        tokens.part(comma + 1..tokens.rest.len()).text()
    )
}
