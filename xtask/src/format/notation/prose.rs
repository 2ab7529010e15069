//! Rewrites what a statement's sentences put around its constraints, such as bullets and `and`.

use super::commas::two_readings;
use super::tokens::{Lexeme, RELATIONS, Token, Tokens};
use crate::format::Format;
use anyhow::{Result, bail};
use itertools::{Itertools, chain};

/// In order, from 0.
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// A line without the mark that makes it an item of a list.
pub fn without_bullet(tokens: Tokens) -> Result<Tokens> {
    let [mark, first, .., last] = tokens.rest else { return Ok(tokens) };
    if !mark.is_any(&["-", "*", "•"]) {
        return Ok(tokens);
    }
    let item = tokens.part(1..tokens.rest.len());
    // Some pages put a blank after a minus sign, as in `- 100 <= x <= 100`.
    if mark.is("-") && matches!(first.token, Token::Number(_)) && first.token == last.token {
        bail!(two_readings(&format!("`-{}`", item.text()), &format!("`{}`", item.text())));
    }
    Ok(item)
}

/// A line of promises with the layout's own names, and with only `,` and `;` between them.
pub fn in_plain_notation(format: &Format, lexemes: &[Lexeme]) -> Vec<Lexeme> {
    let mut plain: Vec<Lexeme> = Vec::new();
    let mut open_brackets = Vec::new();
    for lexeme in lexemes {
        let mut lexeme = lexeme.clone();
        if let Token::Word(word) = &mut lexeme.token {
            match name_in_layout(format, word) {
                Some(name) => *word = name,
                None if word == "and" => *word = ",".into(),
                None => {}
            }
        }
        if lexeme.is("(") {
            open_brackets.push(plain.len());
        } else if lexeme.is(")")
            && let Some(open) = open_brackets.pop()
            && plain[open..].iter().any(|it| it.is_any(&RELATIONS))
        {
            // Brackets round whole promises only set them apart.
            lexeme.token = Token::Word(";".into());
            plain[open].token = lexeme.token.clone();
        }
        // One mark is enough, as in `n <= 9, and m <= 9`.
        match plain.last_mut() {
            Some(last) if lexeme.is(",") && last.is_any(&[",", ";"]) => last.bytes = lexeme.bytes,
            _ => plain.push(lexeme),
        }
    }
    plain
}

/// `word` itself, or the one name that differs from it only in how a subscript is written.
fn name_in_layout(format: &Format, word: &str) -> Option<String> {
    let names = chain(&format.numbers, &format.points).map(|name| &name.text);
    if names.clone().contains(&word.to_string()) {
        return Some(word.into());
    }
    // A word of letters alone may be one of the notation's.
    let has_subscript = !word.chars().all(char::is_alphabetic);
    let alike = names.filter(|name| has_subscript && flattened(name) == flattened(word));
    alike.exactly_one().ok().cloned()
}

/// `y1`, for `y_1`, `y_{1}` and `y₁`.
fn flattened(name: &str) -> String {
    let mut flat = name.replace(['_', '{', '}'], "");
    for (digit, subscript) in SUBSCRIPTS.chars().enumerate() {
        flat = flat.replace(subscript, &digit.to_string());
    }
    flat
}
