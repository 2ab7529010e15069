//! The `std`-only replacements for proconio and itertools.

use super::Crate;
use super::edit::{Edits, has_any_word, is_punct, is_word, range, tokens, walk};
use proc_macro2::TokenTree;

const SOURCES: [(&str, &str); 2] = [
    ("proconio", include_str!("../../stand_ins/proconio.rs")),
    ("itertools", include_str!("../../stand_ins/itertools.rs")),
];

/// Whole, or, given all the `code` that will use them, without the macro rules it cannot match.
pub fn stand_ins(code: Option<&str>) -> syn::Result<[Crate; 2]> {
    let mut crates =
        SOURCES.map(|(name, text)| Crate { name: name.into(), text: text.replace("\r\n", "\n") });
    if code.map_or(Ok(false), reads_only_with_readers)? {
        crates[0].text = without_plain_rules(&crates[0].text)?;
    }
    Ok(crates)
}

/// Whether every call is `input!(from source, name: with reader, …)`, or such a `read_value!`.
fn reads_only_with_readers(code: &str) -> syn::Result<bool> {
    let mut only = true;
    walk(tokens(code)?, &mut |token, cursor| {
        only &= !is_word(Some(token), "input_interactive") && !is_word(Some(token), "macro_rules");
        if !is_word(Some(token), "input") && !is_word(Some(token), "read_value") {
            return;
        }
        only &= !is_word(cursor.at(1), "as");
        if let (true, Some(TokenTree::Group(arguments))) = (cursor.is_macro_call(), cursor.at(2)) {
            let arguments = Vec::from_iter(arguments.stream());
            let mut parts =
                arguments.split(|token| is_punct(Some(token), ',')).filter(|part| !part.is_empty());
            only &= parts.next().is_some_and(|source| {
                is_word(source.first(), "from") && !is_punct(source.get(1), ':')
            });
            only &= parts.all(|field| field.iter().any(|token| is_word(Some(token), "with")));
        }
    });
    Ok(only)
}

/// Drops the macro rules for stdin and for plain types, which alone hold on to most of proconio.
fn without_plain_rules(text: &str) -> syn::Result<String> {
    let mut edits = Edits::default();
    for item in syn::parse_file(text)?.items {
        let syn::Item::Macro(definition) = item else { continue };
        for rule in
            Vec::from_iter(definition.mac.tokens).split_inclusive(|it| is_punct(Some(it), ';'))
        {
            if has_any_word(rule.iter().cloned().collect(), &["lock_stdin", "read_kind"]) {
                edits.remove(text, range(&rule[0]).start..range(&rule[rule.len() - 1]).end);
            }
        }
    }
    Ok(edits.apply(text))
}
