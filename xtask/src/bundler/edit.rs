//! Edits to source text at the places syn finds, so that the rest keeps its layout.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

pub fn range(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Takes the line along, if nothing else is on it.
    pub fn remove(&mut self, text: &str, range: Range<usize>) {
        let before = text[..range.start].trim_end_matches([' ', '\t']);
        let is_alone =
            (before.is_empty() || before.ends_with('\n')) && text[range.end..].starts_with('\n');
        self.replace(if is_alone { before.len()..range.end + 1 } else { range }, "");
    }

    /// Also takes the comments that are about the item: those just above it, and one behind it.
    pub fn remove_item(&mut self, text: &str, Range { mut start, mut end }: Range<usize>) {
        // A line with a quote may be the end of a string, whatever it looks like.
        let is_comment = |line: &str| {
            line.starts_with("//") && !line.starts_with("//!") && !line.contains(['"', '*'])
        };
        while let Some(above) = text[..start].trim_end_matches([' ', '\t']).strip_suffix('\n') {
            let line = above.rsplit('\n').next().unwrap_or_default().trim_start();
            if !is_comment(line) {
                break;
            }
            start = above.len() - line.len();
        }
        let behind = text[end..].split('\n').next().unwrap_or_default();
        if behind.trim_start().starts_with("//") {
            end += behind.len();
        }
        self.remove(text, start..end);
    }

    /// An edit inside an earlier one is dropped.
    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let (mut edited, mut at) = (String::new(), 0);
        for (range, new) in self.0 {
            if range.start >= at {
                edited += &text[at..range.start];
                edited += &new;
                at = range.end;
            }
        }
        edited + &text[at..]
    }
}

pub fn tokens(text: &str) -> syn::Result<TokenStream> {
    Ok(text.parse()?)
}

pub fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

pub fn is_word(token: Option<&TokenTree>, wanted: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(word)) if word == wanted)
}

/// A token and its neighbours within the same brackets.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tokens: &'a [TokenTree],
    index: usize,
}

impl<'a> Cursor<'a> {
    pub fn at(self, offset: isize) -> Option<&'a TokenTree> {
        self.tokens.get(self.index.checked_add_signed(offset)?)
    }

    /// Whether `::` begins at `offset`.
    pub fn is_path_separator(self, offset: isize) -> bool {
        let Some(TokenTree::Punct(first)) = self.at(offset) else { return false };
        first.as_char() == ':'
            && first.spacing() == Spacing::Joint
            && is_punct(self.at(offset + 1), ':')
    }

    /// Whether this is the name in `name!(…)`, with any brackets.
    pub fn is_macro_call(self) -> bool {
        is_punct(self.at(1), '!') && matches!(self.at(2), Some(TokenTree::Group(_)))
    }
}

/// Visits every token, those inside macros too.
pub fn walk(stream: TokenStream, visit: &mut impl FnMut(&TokenTree, Cursor)) {
    let tokens = Vec::from_iter(stream);
    for (index, token) in tokens.iter().enumerate() {
        visit(token, Cursor { tokens: &tokens, index });
        if let TokenTree::Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

/// Whether any of `words` is in the code, macros included.
pub fn has_any_word(stream: TokenStream, words: &[&str]) -> bool {
    let mut has_any = false;
    walk(stream, &mut |token, _| has_any |= words.iter().any(|word| is_word(Some(token), word)));
    has_any
}
