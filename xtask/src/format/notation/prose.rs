//! Rewrites what a statement's sentences put around its constraints, such as brackets and `and`.

use super::names::{is_index, with_layouts_names};
use super::tokens::{Lexeme, RELATIONS, Token};
use crate::format::Format;
use anyhow::Result;

/// A line of promises with the layout's own names, a sign in each product, and only `,` and `;`
/// between the promises.
pub fn in_plain_notation(format: &Format, lexemes: &[Lexeme]) -> Result<Vec<Lexeme>> {
    let mut plain: Vec<Lexeme> = Vec::new();
    let mut open_brackets = Vec::new();
    for mut lexeme in with_layouts_names(format, lexemes)? {
        if lexeme.is("(") {
            open_brackets.push(plain.len());
        } else if lexeme.is(")")
            && let Some(open) = open_brackets.pop()
            && plain[open..].iter().any(|it| it.is_any(&RELATIONS))
        {
            // Brackets round whole promises only set them apart.
            lexeme.token = Token::Word(";".into());
            plain[open].token = lexeme.token.clone();
            // After a list's bound, `(1 <= i <= N)` only says that the whole list is meant.
            let (before, inside) = plain.split_at(open);
            let is_list =
                |it: &Lexeme| it.number_in(format).is_some_and(|id| format.numbers[id].is_listed());
            let has_index = inside
                .iter()
                .any(|it| matches!(&it.token, Token::Word(word) if is_index(format, word)));
            if has_index && before.iter().any(is_list) {
                plain.truncate(open);
            }
        }
        // One mark is enough, as in `n <= 9, and m <= 9`.
        match plain.last_mut() {
            Some(last) if lexeme.is(",") && last.is_any(&[",", ";"]) => last.bytes = lexeme.bytes,
            _ => plain.push(lexeme),
        }
    }
    Ok(plain)
}
