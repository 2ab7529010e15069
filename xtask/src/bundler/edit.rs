//! Edits to source text at the places syn finds, so that the rest keeps its layout.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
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

/// Drops comments and docs, and the blank lines that they or removed items leave.
pub fn without_comments(text: &str) -> syn::Result<String> {
    respace(text, |_, margin| margin.into())
}

/// Indents the body of each module, with tabs. What is inside a string stays as it is.
pub fn indent_modules(text: &str) -> syn::Result<String> {
    let mut bodies = Vec::new();
    walk(tokens(text)?, &mut |token, cursor| {
        // A body that was a file of its own starts at the left margin.
        if let (TokenTree::Group(body), true) = (token, is_word(cursor.at(-2), "mod")) {
            let inside = range(body).start + 1..range(body).end - 1;
            bodies.extend((!text[inside.clone()].starts_with("\n ")).then_some(inside));
        }
    });
    respace(text, |at, margin| {
        let depth = bodies.iter().filter(|body| body.contains(&at)).count();
        "\t".repeat(depth) + &margin.replace("    ", "\t")
    })
}

/// Rewrites the gaps between tokens. `indent` gets a line's first byte and its present margin.
fn respace(text: &str, indent: impl Fn(usize, &str) -> String) -> syn::Result<String> {
    let mut code = Vec::new();
    walk(tokens(text)?, &mut |token, _| match token {
        TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
            code.extend([group.span_open().byte_range(), group.span_close().byte_range()]);
        }
        _ => code.push(range(token)),
    });
    // A doc comment is lexed as an attribute, whose every token lies within the comment.
    let is_doc =
        |span: &Range<usize>| matches!(text[span.clone()].as_bytes(), [b'/', b'/' | b'*', ..]);
    let docs: Vec<_> = code.iter().filter(|span| is_doc(span)).cloned().collect();
    code.retain(|span| !docs.iter().any(|doc| doc.contains(&span.start)));
    code.sort_by_key(|span| span.start);

    let (mut tidy, mut at) = (String::new(), 0);
    for span in code.into_iter().filter(|span| !span.is_empty()) {
        let (gap, token) =
            (&text[at.min(span.start)..span.start], &text[at.max(span.start)..span.end]);
        match gap.rsplit_once('\n') {
            _ if tidy.is_empty() => {}
            Some((_, line)) => {
                let is_spaced = gap.contains("\n\n") && !tidy.ends_with('{') && token != "}";
                tidy += if is_spaced { "\n\n" } else { "\n" };
                tidy += &indent(span.start, &line[..line.len() - line.trim_start().len()]);
            }
            None if gap.trim().is_empty() => tidy += gap,
            None => tidy += " ",
        }
        tidy += token;
        at = span.end;
    }
    Ok(tidy + "\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_go_and_strings_that_look_like_them_stay() {
        let text = "//! 迷\n\n/// Doc.\nfn f<'a>() {\n\n    // Why.\n    g(\"// x\n\n\n/* y */\"/* z */,'\"'); /** d */ a/b // End.\n}";
        let tidy = "fn f<'a>() {\n    g(\"// x\n\n\n/* y */\" ,'\"'); a/b\n}\n";
        assert_eq!(super::without_comments(text).unwrap(), tidy);
    }

    #[test]
    fn modules_are_indented_and_their_strings_are_not() {
        let text = "mod a {\nmod b {\n    const S: &str = \"\n    x\";\n}\n}\n";
        let nested = "mod a {\n\tmod b {\n\t\tconst S: &str = \"\n    x\";\n\t}\n}\n";
        assert_eq!(super::indent_modules(text).unwrap(), nested);
    }
}
