//! The one tokenizer: a line of a format as words, numbers, sets of tiles and signs.
//!
//! Every other way to spell a sign or a number ends here, so the parser knows only the plain one.

use super::numbers::{TIMES_SIGNS, begins_with_number, number_at};
use super::tile_sets::tiles_in;
use crate::format::Format;
use crate::format::layout::NumberId;
use crate::wording::printable;
use anyhow::{Context, Result, anyhow};
use std::ops::Range;

/// Each sign, and how it may be written. Those that mean nothing are LaTeX's marks and spaces.
const SPELLINGS: [(&str, &[&str]); 15] = [
    ("<=", &["<=", "≤", "≦", "⩽", "\\le", "\\leq", "\\leqq", "\\leqslant"]),
    (">=", &[">=", "≥", "≧", "⩾", "\\ge", "\\geq", "\\geqq", "\\geqslant"]),
    ("<", &["＜", "\\lt"]),
    (">", &["＞", "\\gt"]),
    ("=", &["==", "＝"]),
    ("!=", &["!=", "≠", "\\ne", "\\neq"]),
    ("*", &TIMES_SIGNS),
    (",", &["，", "、", "{,}"]),
    (":", &["："]),
    (";", &["；", "。", "．", "."]),
    ("(", &["（"]),
    (")", &["）"]),
    ("and", &["&&", "∧", "且", "\\land", "\\wedge"]),
    ("sum of", &["sum of", "∑", "\\sum"]),
    ("", &["$", "\\(", "\\)", "\\,", "\\;", "\\ ", "\\quad", "\\left", "\\right", "\u{200b}"]),
];

pub const RELATIONS: [&str; 5] = ["<=", "<", ">=", ">", "="];

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A name, a keyword or a sign.
    Word(String),
    Number(i64),
    Tiles {
        tiles: Vec<String>,
        is_spaced: bool,
    },
}

/// A token, and where it stands in its line.
#[derive(Clone)]
pub struct Lexeme {
    pub token: Token,
    pub bytes: Range<usize>,
}

/// The part of a line that the parser has not yet taken.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub line: &'a str,
    pub rest: &'a [Lexeme],
}

/// All of a line but its comment.
pub fn lexemes_of(line: &str) -> Result<Vec<Lexeme>> {
    let (mut lexemes, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() && !rest.starts_with('#') {
        let (token, after) = token_at(rest)?;
        if token != Token::Word(String::new()) {
            lexemes
                .push(Lexeme { token, bytes: line.len() - rest.len()..line.len() - after.len() });
        }
        rest = after.trim_start();
    }
    Ok(lexemes)
}

/// The token that `text` begins with, and the rest of `text`.
fn token_at(text: &str) -> Result<(Token, &str)> {
    if let Some((sign, rest)) = sign_at(text) {
        return Ok((Token::Word(sign.into()), rest));
    } else if begins_with_number(text) {
        return number_at(text).map(|(value, rest)| (Token::Number(value), rest));
    }
    let mut characters = text.chars();
    let (first, tail) = (characters.next().unwrap_or_default(), characters.as_str());
    let (inside, rest) = match first {
        '"' => tail.split_once('"').context("expected a closing \"")?,
        '“' | '”' => tail.split_once(['”', '“', '"']).context("expected a closing ”")?,
        '{' => in_braces(tail).context("expected a closing }")?,
        _ if first.is_alphabetic() || first == '\\' => {
            let rest = after_name(tail);
            return Ok((Token::Word(text[..text.len() - rest.len()].into()), rest));
        }
        _ => return Ok((Token::Word(first.into()), tail)),
    };
    let is_spaced = first == '{';
    Ok((Token::Tiles { tiles: tiles_in(inside, is_spaced)?, is_spaced }, rest))
}

/// What follows the letters and digits of a name, and LaTeX's subscript, as in `y_{1}`.
fn after_name(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let has_underscore = text[..text.len() - rest.len()].ends_with('_');
    let subscript = rest.strip_prefix('{').map(|it| it.trim_start_matches(char::is_alphanumeric));
    match subscript.and_then(|it| it.strip_prefix('}')) {
        Some(after) if has_underscore => after,
        _ => rest,
    }
}

fn sign_at(text: &str) -> Option<(&'static str, &str)> {
    for (sign, spellings) in SPELLINGS {
        for spelling in spellings {
            let Some(rest) = text.strip_prefix(spelling) else { continue };
            // `\le` is not the start of `\left`, nor `sum of` that of `sum of2`.
            let goes_on = match spelling.starts_with('\\') {
                true => rest.starts_with(|c: char| c.is_ascii_alphabetic()),
                false => rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'),
            };
            if !(spelling.ends_with(|c: char| c.is_ascii_alphabetic()) && goes_on) {
                return Some((sign, rest));
            }
        }
    }
    None
}

/// What comes before the closing brace, and what after. There may be a `10^{9}` inside.
fn in_braces(text: &str) -> Option<(&str, &str)> {
    let mut ends = text.match_indices('}').map(|(at, _)| at).enumerate();
    let (_, end) = ends.find(|&(closed, at)| text[..at].matches('{').count() == closed)?;
    Some((&text[..end], &text[end + 1..]))
}

impl Lexeme {
    /// The number of the layout that this names, if any.
    pub fn number_in(&self, format: &Format) -> Option<NumberId> {
        let Token::Word(word) = &self.token else { return None };
        format.number_named(word)
    }

    pub fn is(&self, word: &str) -> bool {
        self.is_any(&[word])
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        matches!(&self.token, Token::Word(own) if words.contains(&own.as_str()))
    }
}

impl<'a> Tokens<'a> {
    pub fn peek(&self) -> Option<&'a Token> {
        self.rest.first().map(|lexeme| &lexeme.token)
    }

    /// Whether `word` is anywhere in the rest.
    pub fn has(&self, word: &str) -> bool {
        self.rest.iter().any(|lexeme| lexeme.is(word))
    }

    pub fn has_relation(&self) -> bool {
        self.rest.iter().any(|lexeme| lexeme.is_any(&RELATIONS))
    }

    /// The rest as it was typed, made safe to print.
    pub fn text(&self) -> String {
        match (self.rest.first(), self.rest.last()) {
            (Some(first), Some(last)) => printable(&self.line[first.bytes.start..last.bytes.end]),
            _ => String::new(),
        }
    }

    pub fn part(&self, range: Range<usize>) -> Tokens<'a> {
        Tokens { line: self.line, rest: &self.rest[range] }
    }

    /// Takes the next token if `meaning` finds one in it.
    pub fn take_as<T>(&mut self, meaning: impl FnOnce(&Token) -> Option<T>) -> Option<T> {
        let meant = meaning(self.peek()?)?;
        self.rest = &self.rest[1..];
        Some(meant)
    }

    pub fn take(&mut self, word: &str) -> bool {
        self.take_as(|token| matches!(token, Token::Word(it) if it == word).then_some(())).is_some()
    }

    pub fn take_number(&mut self) -> Option<i64> {
        self.take_as(|token| if let Token::Number(value) = token { Some(*value) } else { None })
    }

    pub fn expect(&mut self, word: &str) -> Result<()> {
        if self.take(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    pub fn expect_end(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, what: &str) -> anyhow::Error {
        match self.rest.is_empty() {
            true => anyhow!("expected {what}, found the end of the line"),
            false => anyhow!("expected {what}, found `{}`", self.part(0..1).text()),
        }
    }
}
