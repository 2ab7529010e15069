//! Finds the layout's names in a statement's spellings, such as `y_1`, `E_i` and `HW`.

use super::KEYWORDS;
use super::tokens::{Lexeme, Token};
use crate::format::{Format, Name};
use crate::wording::two_readings;
use anyhow::{Result, bail};
use itertools::{Itertools, chain};

/// Each as it is written low, and as it is typed.
const SUBSCRIPTS: (&str, &str) = ("₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ", "0123456789ijk");

/// What statements call a place in a list.
const INDEXES: [&str; 3] = ["i", "j", "k"];

/// The notation's words that may also be names. None is read as a product.
const OTHER_WORDS: [&str; 6] = ["answer", "avoiding", "edge", "from", "points", "to"];

/// In bytes. A longer word could be split in too many ways to try.
const LONGEST_PRODUCT: usize = 20;

pub fn with_layouts_names(format: &Format, lexemes: &[Lexeme]) -> Result<Vec<Lexeme>> {
    let mut renamed: Vec<Lexeme> = Vec::new();
    for lexeme in lexemes {
        let Token::Word(word) = &lexeme.token else {
            renamed.push(lexeme.clone());
            continue;
        };
        let words = match name_in_layout(format, word) {
            Some(name) => vec![name],
            None if word == "and" => vec![",".into()],
            None if KEYWORDS.iter().chain(&OTHER_WORDS).contains(&word.as_str()) => {
                vec![word.clone()]
            }
            None => match &products_in(format, word)[..] {
                [] => vec![word.clone()],
                [only] => only.clone(),
                [one, other, ..] => bail!(two_readings(
                    &format!("`{}`", one.concat()),
                    &format!("`{}`", other.concat())
                )),
            },
        };
        let same_place = |word| Lexeme { token: Token::Word(word), bytes: lexeme.bytes.clone() };
        renamed.extend(words.into_iter().map(same_place));
    }
    Ok(renamed)
}

/// Each way to read `word` as the layout's numbers side by side, such as `H`, `*` and `W` for `HW`.
fn products_in(format: &Format, word: &str) -> Vec<Vec<String>> {
    let mut products = Vec::new();
    if word.len() > LONGEST_PRODUCT {
        return products;
    }
    for (at, last) in word.char_indices() {
        let (first, rest) = word.split_at(at + last.len_utf8());
        let is_in_subscript =
            first.ends_with(['_', '{']) || rest.starts_with(|c: char| !c.is_ascii_alphabetic());
        let Some(name) = name_in_layout(format, first).filter(|_| !is_in_subscript) else {
            continue;
        };
        if rest.is_empty() {
            products.push(vec![name.clone()]);
        }
        for others in products_in(format, rest) {
            products.push([vec![name.clone(), "*".into()], others].concat());
        }
    }
    products
}

/// `word` itself, or the one name that differs from it only in how a subscript is written, or the
/// list that it gives an index to.
fn name_in_layout(format: &Format, word: &str) -> Option<String> {
    let names = chain(&format.numbers, &format.points);
    // A word of letters alone may be one of the notation's.
    let (flat, has_subscript) = (flattened(word), !word.chars().all(|c| c.is_ascii_alphabetic()));
    let is_alike = |name: &&Name| flattened(&name.text) == flat;
    let is_indexed = |name: &&Name| {
        name.is_listed()
            && flat.strip_prefix(&flattened(&name.text)).is_some_and(|it| is_index(format, it))
    };
    let mut name = names.clone().find(|name| name.text == word);
    if name.is_none() && has_subscript {
        name = names
            .clone()
            .filter(is_alike)
            .exactly_one()
            .or(names.filter(is_indexed).exactly_one())
            .ok();
    }
    name.map(|name| name.text.clone())
}

pub fn is_index(format: &Format, word: &str) -> bool {
    INDEXES.contains(&word) && chain(&format.numbers, &format.points).all(|name| name.text != word)
}

/// `y1`, for `y_1`, `y_{1}` and `y₁`.
fn flattened(name: &str) -> String {
    let mut flat = name.replace(['_', '{', '}'], "");
    for (low, plain) in SUBSCRIPTS.0.chars().zip(SUBSCRIPTS.1.chars()) {
        flat = flat.replace(low, &plain.to_string());
    }
    flat
}
