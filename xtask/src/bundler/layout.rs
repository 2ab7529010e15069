//! How the bundled text looks: docs, indents and blank lines. What is inside a string stays as it is.

use super::edit::{Edits, range, tokens, walk};
use proc_macro2::TokenTree;
use syn::visit::Visit;

/// Keeps the first line of each doc. Drops the attributes that serve only an author at work.
pub fn with_short_docs(text: &str) -> syn::Result<String> {
    struct Shortener<'a> {
        text: &'a str,
        /// The end and the `///` or `//!` of the last line of doc.
        last_doc: Option<(usize, &'a str)>,
        edits: Edits,
    }
    impl Visit<'_> for Shortener<'_> {
        fn visit_attribute(&mut self, attribute: &syn::Attribute) {
            let span = range(attribute);
            let is_dropped = match self.text[span.clone()].get(..3) {
                Some(opening @ ("///" | "//!")) => {
                    self.last_doc.replace((span.end, opening)).is_some_and(|(end, last)| {
                        let gap = self.text.get(end..span.start);
                        last == opening && gap.is_some_and(|gap| gap.trim().is_empty())
                    })
                }
                _ => ["doc", "warn", "deny", "forbid", "track_caller"]
                    .iter()
                    .any(|it| attribute.path().is_ident(it)),
            };
            if is_dropped {
                self.edits.remove(self.text, span);
            }
        }
    }
    let mut shortener = Shortener { text, last_doc: None, edits: Edits::default() };
    shortener.visit_file(&syn::parse_file(text)?);
    Ok(shortener.edits.apply(text))
}

/// `text` with spaces for tabs and without the gaps that removed items leave.
pub fn tidy(text: &str) -> syn::Result<String> {
    let mut strings = Vec::new();
    walk(tokens(text)?, &mut |token, _| {
        if matches!(token, TokenTree::Literal(_)) && text[range(token)].contains('\n') {
            strings.push(range(token));
        }
    });
    let (mut tidy, mut at, mut follows_gap) = (String::new(), 0, false);
    for line in text.split_inclusive('\n') {
        let code = line.trim_start();
        if strings.iter().any(|string| string.start < at && at < string.end) {
            tidy += line;
        } else if !code.is_empty() {
            let is_at_edge = tidy.is_empty() || tidy.ends_with("{\n") || code.starts_with('}');
            tidy += if follows_gap && !is_at_edge { "\n" } else { "" };
            tidy += &(line[..line.len() - code.len()].replace('\t', "    ") + code);
        }
        (at, follows_gap) = (at + line.len(), code.is_empty());
    }
    Ok(tidy)
}

/// `text` without its comments, indentation or empty lines.
pub fn compact(text: &str) -> syn::Result<String> {
    let mut spans = Vec::new();
    walk(tokens(text)?, &mut |token, _| match token {
        TokenTree::Group(group) => {
            spans.extend([group.span_open(), group.span_close()].map(|it| it.byte_range()))
        }
        _ => spans.push(range(token)),
    });
    spans.sort_by_key(|span| (span.start, usize::MAX - span.end));
    let (mut compact, mut at, mut gap) = (String::new(), 0, "");
    for span in spans {
        // The tokens that stand for a doc comment all lie within it.
        if span.start < at {
            continue;
        }
        let (between, token) = (&text[at..span.start], &text[span.clone()]);
        at = span.end;
        gap = match between {
            _ if gap == "\n" || between.contains('\n') => "\n",
            "" => gap,
            _ => " ",
        };
        if !token.starts_with("//") && !token.starts_with("/*") {
            compact += if compact.is_empty() { "" } else { gap };
            compact += token;
            gap = "";
        }
    }
    Ok(compact + "\n")
}
