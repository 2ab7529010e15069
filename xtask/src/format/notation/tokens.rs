//! One line of a format as words, numbers, sets of tiles and signs.

use crate::wording::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};

/// More would not make a board that anyone could read.
const MOST_TILES: usize = 10_000;

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A name, a keyword or a sign. `≤` is `<=`, and `×` is `*`.
    Word(String),
    Number(i64),
    /// With the ranges written out.
    Tiles {
        tiles: Vec<String>,
        is_numeric: bool,
    },
}

/// The tokens of a line that are not yet taken, each with its text. The next is last.
pub struct Tokens<'a>(Vec<(Token, &'a str)>);

impl<'a> Tokens<'a> {
    pub fn of(line: &'a str) -> Result<Self> {
        let (mut tokens, mut rest) = (Vec::new(), line.trim());
        while let Some(first) = rest.chars().next() {
            let tail = &rest[first.len_utf8()..];
            let length_while =
                |is_part: fn(char) -> bool| rest.len() - tail.trim_start_matches(is_part).len();
            let length = match first {
                '"' => 2 + tail.find('"').context("expected a closing \"")?,
                '{' => 2 + tail.find('}').context("expected a closing }")?,
                '<' | '>' if tail.starts_with('=') => 2,
                '-' | '0'..='9' => length_while(|c| c.is_alphanumeric() || ".^".contains(c)),
                _ if first.is_alphabetic() => length_while(|c| c.is_alphanumeric() || c == '_'),
                _ => first.len_utf8(),
            };
            let (text, after) = rest.split_at(length);
            let token = match first {
                '"' | '{' => tiles(&text[1..length - 1], first == '{')?,
                '-' | '0'..='9' => Token::Number(number(text)?),
                '≤' | '≦' | '⩽' => Token::Word("<=".into()),
                '×' => Token::Word("*".into()),
                _ => Token::Word(text.into()),
            };
            tokens.push((token, text));
            rest = after.trim_start();
        }
        tokens.reverse();
        Ok(Tokens(tokens))
    }

    pub fn peek(&self) -> Option<&Token> {
        self.0.last().map(|(token, _)| token)
    }

    /// Whether `word` is anywhere in the rest of the line.
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|(token, _)| matches!(token, Token::Word(it) if it == word))
    }

    /// Takes the next token if `meaning` finds one in it.
    pub fn take_as<T>(&mut self, meaning: impl FnOnce(&Token) -> Option<T>) -> Option<T> {
        meaning(self.peek()?).inspect(|_| drop(self.0.pop()))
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

    pub fn expected(&self, what: &str) -> anyhow::Error {
        let found = self.0.last().map(|(_, text)| format!("`{}`", crate::wording::printable(text)));
        anyhow!("expected {what}, found {}", found.unwrap_or("the end of the line".into()))
    }
}

/// Such as `-1`, `2e6` or `2.5e5`.
fn number(text: &str) -> Result<i64> {
    let scientific = || {
        let (digits, exponent) = text.split_once(['e', 'E'])?;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
        format!("{whole}{fraction}").parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(zeros)?)
    };
    let value = text.parse().ok().or_else(scientific).filter(|&value| value != i64::MIN);
    value.with_context(|| {
        format!(
            "expected a whole number of up to 18 digits, such as 20 or 2e6, found {}",
            quoted(text)
        )
    })
}

fn tiles(text: &str, is_numeric: bool) -> Result<Token> {
    let tiles = if is_numeric { numbers_in(text)? } else { characters_in(text)? };
    ensure!((1..=MOST_TILES).contains(&tiles.len()), "expected from 1 to {MOST_TILES} tiles");
    Ok(Token::Tiles { tiles, is_numeric })
}

fn numbers_in(text: &str) -> Result<Vec<String>> {
    let mut tiles = Vec::new();
    for word in text.replace(',', " ").split_whitespace() {
        let dash = word.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
        let (first, last) = dash.map_or((word, word), |at| (&word[..at], &word[at + 1..]));
        let range = number(first)?..=number(last)?;
        ensure!(!range.is_empty(), "expected a range that goes up, found {}", quoted(word));
        tiles.extend(range.take(MOST_TILES + 1).map(|tile| tile.to_string()));
    }
    Ok(tiles)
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
