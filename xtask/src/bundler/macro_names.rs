//! Gives a library's macros other names where, in one file, they would come to mean something else.

use super::edit::{Edits, is_punct, is_word, range, tokens, walk};
use super::imports::uses_in;
use proc_macro2::TokenTree;
use std::ops::Range;
use syn::visit::Visit;
use syn::{File, ItemMacro};

struct Definition {
    name: String,
    span: Range<usize>,
    is_exported: bool,
}

fn definitions_in(file: &File) -> Vec<Definition> {
    struct MacroFinder(Vec<Definition>);
    impl Visit<'_> for MacroFinder {
        fn visit_item_macro(&mut self, item: &ItemMacro) {
            let is_exported = item.attrs.iter().any(|it| it.path().is_ident("macro_export"));
            self.0.extend(item.ident.iter().map(|name| Definition {
                name: name.to_string(),
                span: range(item),
                is_exported,
            }));
        }
    }
    let mut finder = MacroFinder(Vec::new());
    finder.visit_file(file);
    finder.0
}

/// The solution's macros stay in scope for the rest of the file, so a private one of the library's
/// may not share a name with any of `solutions`.
pub fn apart_from(solutions: &[String], library: &str) -> syn::Result<String> {
    if solutions.is_empty() {
        return Ok(library.into());
    }
    let file = syn::parse_file(library)?;
    let (exported, private): (Vec<_>, Vec<_>) =
        definitions_in(&file).into_iter().partition(|it| it.is_exported);
    let imports = Vec::from_iter(uses_in(&file).into_iter().map(range));
    let mut edits = Edits::default();
    walk(tokens(library)?, &mut |token, cursor| {
        let (name, span) = (token.to_string(), range(token));
        let is_macro = cursor.is_macro_call()
            || is_word(cursor.at(-2), "macro_rules")
            || imports.iter().any(|it| it.contains(&span.start)) && !cursor.is_path_separator(1);
        let clashes = solutions.contains(&name) && private.iter().any(|it| it.name == name);
        if is_macro
            && clashes
            && !exported.iter().any(|it| it.name == name || it.span.contains(&span.start))
        {
            edits.insert(span.end, "_of_library");
        }
    });
    Ok(edits.apply(library))
}

/// A plain `crate::` in an exported macro means whichever crate calls it. The solution's calls need
/// it left alone, so the library's own calls get a copy that says `$crate::`.
pub fn with_own_copies(library: &str) -> syn::Result<String> {
    if !library.contains("macro_export") {
        return Ok(library.into());
    }
    let mut exported = definitions_in(&syn::parse_file(library)?);
    exported.retain(|it| it.is_exported);
    let (mut plain_crates, mut names) = (Vec::new(), Vec::new());
    walk(tokens(library)?, &mut |token, cursor| match token {
        _ if is_punct(cursor.at(-1), '$') => {}
        TokenTree::Ident(word) if word == "crate" && cursor.is_path_separator(1) => {
            plain_crates.push(range(token).start)
        }
        TokenTree::Ident(word)
            if cursor.is_macro_call() || is_word(cursor.at(-2), "macro_rules") =>
        {
            names.push((word.to_string(), range(token).end));
        }
        _ => {}
    });
    // A macro that calls such a macro depends on its caller too.
    let mut copied: Vec<&str> = Vec::new();
    while let Some(next) = exported.iter().find(|it| {
        let calls_copied =
            names.iter().any(|(name, at)| it.span.contains(at) && copied.contains(&name.as_str()));
        !copied.contains(&it.name.as_str())
            && (calls_copied || plain_crates.iter().any(|at| it.span.contains(at)))
    }) {
        copied.push(&next.name);
    }
    let renamed =
        || names.iter().filter(|(name, _)| copied.contains(&name.as_str())).map(|&(_, end)| end);
    let mut edits = Edits::default();
    renamed()
        .filter(|at| !exported.iter().any(|it| it.span.contains(at)))
        .for_each(|at| edits.insert(at, "_in_library"));
    for Definition { span, .. } in exported.iter().filter(|it| copied.contains(&it.name.as_str())) {
        let mut copy = Edits::default();
        renamed()
            .filter(|at| span.contains(at))
            .for_each(|at| copy.insert(at - span.start, "_in_library"));
        plain_crates
            .iter()
            .filter(|at| span.contains(at))
            .for_each(|at| copy.insert(at - span.start, "$"));
        edits.insert(span.end, format!("\n{}", copy.apply(&library[span.clone()])));
    }
    Ok(edits.apply(library))
}
