//! Rewrites paths and macros for crates that have become modules of one file.

use super::Crate;
use super::definitions::name_of;
use super::edit::{Cursor, Edits, is_punct, is_word, range, tokens, walk};
use super::imports::imports_of;
use proc_macro2::TokenTree;
use std::collections::HashMap;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemExternCrate, ItemMacro, ItemMod, ItemUse, UseTree};

/// `code` with paths that work in the bundle. It is the solution, or the crate `own`.
///
/// `shadowing` are macros defined above it in the file, which it must not start to see.
pub fn relocate(
    code: &str,
    own: Option<&str>,
    crates: &[Crate],
    shadowing: &[String],
) -> syn::Result<String> {
    let file = syn::parse_file(code)?;
    let mut rewriter =
        PathRewriter { code, own, crates, shadowing: shadowing.into(), ..PathRewriter::default() };
    rewriter.note_module(0..code.len(), &file.items);
    rewriter.visit_file(&file);
    walk(tokens(code)?, &mut |token, cursor| rewriter.rewrite_token(token, cursor));
    Ok(rewriter.edits.apply(code) + &rewriter.exports)
}

/// The macros that stay in scope to the end of the file.
pub fn macros_at_top(code: &str) -> syn::Result<Vec<String>> {
    fn within(items: &[Item]) -> Vec<String> {
        let names = items.iter().flat_map(|item| match item {
            Item::Macro(it) => Vec::from_iter(it.ident.as_ref().map(ToString::to_string)),
            Item::Mod(ItemMod { attrs, content: Some((_, items)), .. })
                if has(attrs, "macro_use") =>
            {
                within(items)
            }
            _ => Vec::new(),
        });
        names.collect()
    }
    Ok(within(&syn::parse_file(code)?.items))
}

#[derive(Default)]
struct PathRewriter<'a> {
    code: &'a str,
    own: Option<&'a str>,
    crates: &'a [Crate],
    shadowing: Vec<String>,
    /// Outermost first, each with the names that mean something of its own there.
    modules: Vec<(Range<usize>, Vec<String>)>,
    /// Modules and macros. Outside them, the solution sees each crate by its own name.
    nested: Vec<Range<usize>>,
    /// These may be expanded in the solution.
    exported_macros: Vec<Range<usize>>,
    /// Macros that are called with no import, and the crate of each.
    global_macros: HashMap<String, String>,
    /// The `cfg` attributes of the modules being visited.
    conditions: String,
    exports: String,
    edits: Edits,
}

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

impl PathRewriter<'_> {
    fn bundled(&self, name: &syn::Ident) -> Option<&Crate> {
        self.crates.iter().find(|it| *name == it.name)
    }

    fn is_at_root(&self, at: usize) -> bool {
        self.own.is_none() && !self.nested.iter().any(|nested| nested.contains(&at))
    }

    fn note_module(&mut self, span: Range<usize>, items: &[Item]) {
        let names = items.iter().flat_map(|item| match item {
            Item::Mod(_) => Vec::from_iter(name_of(item).map(ToString::to_string)),
            Item::Use(it) => imports_of(it)
                .into_iter()
                .filter(|it| it.root() != it.name)
                .map(|it| it.name)
                .collect(),
            _ => Vec::new(),
        });
        self.modules.push((span, names.collect()));
    }

    /// Whether the module around `name` imports that name, or has a module of it.
    fn is_in_module(&self, name: &syn::Ident) -> bool {
        let module = self.modules.iter().rfind(|(span, _)| span.contains(&range(name).start));
        module.is_some_and(|(_, names)| names.iter().any(|it| name == it))
    }

    fn is_crate(&self, name: &syn::Ident) -> bool {
        self.bundled(name).is_some() && !self.is_in_module(name)
    }

    fn cfg_in(&self, attributes: &[Attribute]) -> String {
        let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
        conditions.map(|it| self.code[range(it)].replacen("#!", "#", 1) + " ").collect()
    }

    fn rewrite_token(&mut self, token: &TokenTree, cursor: Cursor) {
        let span = range(token);
        let stays_in_crate = !self.exported_macros.iter().any(|it| it.contains(&span.start));
        // `pub(crate)` would now reach the solution, and could change which method it calls.
        if let (Some(own), TokenTree::Group(scope)) = (self.own, token)
            && is_word(cursor.at(-1), "pub")
            && ["crate", "in crate"].contains(&scope.stream().to_string().as_str())
            && stays_in_crate
        {
            self.edits.replace(span.clone(), format!("(in crate::{own})"));
        }
        let TokenTree::Ident(name) = token else { return };
        let follows_separator = cursor.is_path_separator(-2);
        let is_path = cursor.is_path_separator(1)
            || is_word(cursor.at(1), "as") && is_word(cursor.at(-1), "use");
        let is_ours = !is_punct(cursor.at(-1), '$');
        if let (Some(own), true) = (self.own, name == "crate" && is_path) {
            // In an exported macro, a plain `crate::` is the caller's.
            if stays_in_crate || !is_ours {
                self.edits.insert(span.end, format!("::{own}"));
            }
        } else if self.is_crate(name) && is_path && is_ours {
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
        } else if cursor.is_macro_call()
            && self.shadowing.iter().any(|it| name == it)
            && is_ours
            && stays_in_crate
            && !follows_separator
        {
            self.edits.insert(span.start, if self.is_in_module(name) { "self::" } else { "std::" });
        }
    }

    /// `use name;` of an exported macro must follow it to its new name.
    fn requalify_macro(&mut self, tree: &UseTree) {
        let name = match tree {
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.requalify_macro(it));
            }
            UseTree::Name(it) => &it.ident,
            UseTree::Rename(it) => &it.ident,
            _ => return,
        };
        if let Some(home) = self.global_macros.get(&name.to_string()) {
            self.edits.insert(range(name).start, format!("crate::{home}::"));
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

impl Visit<'_> for PathRewriter<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.nested.push(range(module));
        module.content.iter().for_each(|(_, items)| self.note_module(range(module), items));
        let outer = self.conditions.len();
        self.conditions += &self.cfg_in(&module.attrs);
        visit::visit_item_mod(self, module);
        self.conditions.truncate(outer);
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        if self.is_at_root(range(import).start) {
            self.unname_crate(&import.tree, false);
        }
        self.requalify_macro(&import.tree);
    }

    /// An exported macro lands at the top of the file, where the solution's import of it would
    /// clash. So it is exported under another name, and gets its own back inside its crate.
    fn visit_item_macro(&mut self, item: &ItemMacro) {
        let Some(name) = &item.ident else { return };
        self.nested.push(range(item));
        self.shadowing.retain(|it| name != it);
        if let (Some(own), true) = (self.own, has(&item.attrs, "macro_export")) {
            self.edits.replace(range(name), format!("__{own}_{name}"));
            self.exported_macros.push(range(item));
            let conditions = self.conditions.clone() + &self.cfg_in(&item.attrs);
            self.exports += &format!("{conditions}pub use crate::__{own}_{name} as {name};\n");
            self.global_macros.insert(name.to_string(), own.into());
        }
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        let Some(Crate { name, text }) = self.bundled(&item.ident).cloned() else { return };
        if let (true, Ok(file)) = (has(&item.attrs, "macro_use"), syn::parse_file(&text)) {
            let mut exporter =
                PathRewriter { code: &text, own: Some(&name), ..PathRewriter::default() };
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
