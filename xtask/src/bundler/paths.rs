//! Mends paths and macros for crates that have become modules of one file.

use super::Crate;
use super::edit::{Cursor, Edits, is_punct, is_word, range, tokens, walk};
use proc_macro2::TokenTree;
use std::collections::HashMap;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemExternCrate, ItemMacro, ItemMod, ItemUse, UseTree};

/// `code` with paths that work in the bundle. It is the solution, or the crate `own`.
pub fn relocate(code: &str, own: Option<&str>, crates: &[Crate]) -> syn::Result<String> {
    let mut mender = Mender { code, own, crates, ..Mender::default() };
    mender.visit_file(&syn::parse_file(code)?);
    walk(tokens(code)?, &mut |token, cursor| mender.mend_token(token, cursor));
    Ok(mender.edits.apply(code) + &mender.exports)
}

#[derive(Default)]
struct Mender<'a> {
    code: &'a str,
    own: Option<&'a str>,
    crates: &'a [Crate],
    /// Modules and macros. Outside them, the solution sees each crate by its own name.
    nested: Vec<Range<usize>>,
    /// Macros that are called with no import, and the crate of each.
    global_macros: HashMap<String, String>,
    exports: String,
    edits: Edits,
}

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

impl Mender<'_> {
    fn bundled(&self, name: &syn::Ident) -> Option<&Crate> {
        self.crates.iter().find(|it| *name == it.name)
    }

    fn is_at_root(&self, at: usize) -> bool {
        self.own.is_none() && !self.nested.iter().any(|nested| nested.contains(&at))
    }

    fn mend_token(&mut self, token: &TokenTree, cursor: Cursor) {
        let TokenTree::Ident(name) = token else { return };
        let span = range(name);
        let follows_separator = cursor.is_path_separator(-2);
        let is_path = cursor.is_path_separator(1)
            || is_word(cursor.at(1), "as") && is_word(cursor.at(-1), "use");
        let is_ours = !is_punct(cursor.at(-1), '$');
        if let (Some(own), true) = (self.own, name == "crate" && is_path) {
            self.edits.insert(span.end, format!("::{own}"));
        } else if self.bundled(name).is_some() && is_path && is_ours {
            let continues_path = match cursor.at(-3) {
                // Keywords such as `use` do not parse as an identifier; `crate` parses as a path.
                Some(before @ TokenTree::Ident(_)) => {
                    syn::parse2::<syn::Path>(before.clone().into()).is_ok()
                }
                _ => false,
            };
            match cursor.at(-2) {
                Some(colon) if follows_separator && !continues_path => {
                    self.edits.insert(range(colon).start, "crate")
                }
                _ if follows_separator || self.is_at_root(span.start) => {}
                _ => self.edits.insert(span.start, "crate::"),
            }
        } else if let Some(home) = self.global_macros.get(&name.to_string())
            && cursor.is_macro_call()
            && is_ours
            && !follows_separator
        {
            self.edits.insert(span.start, format!("crate::{home}::"));
        }
    }

    /// `use proconio;` and `use proconio::{self}` would clash with the module of that name.
    fn unname_crate(&mut self, tree: &UseTree, within_crate: bool) {
        match tree {
            UseTree::Group(group) => {
                group.items.iter().for_each(|it| self.unname_crate(it, within_crate))
            }
            UseTree::Path(path) if self.bundled(&path.ident).is_some() => {
                self.unname_crate(&path.tree, true)
            }
            UseTree::Name(it)
                if within_crate && it.ident == "self" || self.bundled(&it.ident).is_some() =>
            {
                self.edits.insert(range(it).end, " as _");
            }
            _ => {}
        }
    }
}

impl Visit<'_> for Mender<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.nested.push(range(module));
        visit::visit_item_mod(self, module);
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        if self.is_at_root(range(import).start) {
            self.unname_crate(&import.tree, false);
        }
    }

    /// An exported macro lands at the top of the file, where the solution's import of it would
    /// clash. So it is exported under another name, and gets its own back inside its crate.
    fn visit_item_macro(&mut self, item: &ItemMacro) {
        let Some(name) = &item.ident else { return };
        self.nested.push(range(item));
        if let (Some(own), true) = (self.own, has(&item.attrs, "macro_export")) {
            self.edits.replace(range(name), format!("__{own}_{name}"));
            self.exports += &format!("pub use crate::__{own}_{name} as {name};\n");
            self.global_macros.insert(name.to_string(), own.into());
        }
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        let Some(Crate { name, text }) = self.bundled(&item.ident).cloned() else { return };
        if let (true, Ok(file)) = (has(&item.attrs, "macro_use"), syn::parse_file(&text)) {
            let mut exporter = Mender { own: Some(&name), ..Mender::default() };
            exporter.visit_file(&file);
            self.global_macros.extend(exporter.global_macros);
        }
        match &item.rename {
            Some((_, alias)) => {
                self.edits.replace(range(item), format!("use crate::{name} as {alias};"))
            }
            None => self.edits.remove(self.code, range(item)),
        }
    }
}
