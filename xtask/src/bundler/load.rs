//! A crate's files as one text, without its tests.

use super::edit::{Edits, range};
use anyhow::{Context, Result};
use std::io;
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, ImplItem, Item, ItemMod, Lit, Meta, Token};

/// A fault in the source, as opposed to one of the tool's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SyntaxError(String);

/// Reads a file, from the disk or from elsewhere.
pub type Files<'a> = &'a dyn Fn(&Path) -> io::Result<String>;

/// The text of the crate that begins at `root`, with each `mod name;` filled in.
pub fn load(root: &Path, files: Files) -> Result<String> {
    load_file(root, parent(root), files)
}

fn parent(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).into()
}

fn load_file(path: &Path, module_folder: PathBuf, files: Files) -> Result<String> {
    let text = files(path).with_context(|| format!("cannot read {path:?}"))?;
    // rustc makes the same two changes before it reads anything, strings included.
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.starts_with("#!/") {
        text.replace_range(..text.find('\n').unwrap_or(text.len()), "");
    }
    let file = syn::parse_file(&text).map_err(|error| {
        SyntaxError(format!("{}, line {}: {error}", path.display(), error.span().start().line))
    })?;
    let (path_folder, edits) = (parent(path), Edits::default());
    let mut loader =
        Loader { text: &text, files, module_folder, path_folder, edits, result: Ok(()) };
    loader.visit_file(&file);
    loader.result?;
    Ok(loader.edits.apply(&text).trim_end().to_string() + "\n")
}

struct Loader<'a> {
    text: &'a str,
    files: Files<'a>,
    /// Where `mod name;` looks, and where `#[path]` starts from.
    module_folder: PathBuf,
    path_folder: PathBuf,
    edits: Edits,
    result: Result<()>,
}

impl Loader<'_> {
    /// Whether the item was test code, and is now gone.
    fn remove_if_test(&mut self, item: &impl quote::ToTokens) -> bool {
        let leading = |input: syn::parse::ParseStream| {
            Ok((input.call(Attribute::parse_outer)?, input.parse::<proc_macro2::TokenStream>()?))
        };
        let parsed = syn::parse::Parser::parse2(leading, item.to_token_stream());
        let is_test =
            parsed.is_ok_and(|(attributes, _)| attributes.iter().any(|it| is_test(&it.meta)));
        if is_test {
            self.edits.remove_item(self.text, range(item));
        }
        is_test
    }

    fn inline(&mut self, module: &ItemMod, name: &str) -> Result<()> {
        let folder = self.module_folder.join(name);
        let body = match module.attrs.iter().find_map(path_in) {
            Some(path) => load(&self.path_folder.join(path), self.files)?,
            None if (self.files)(&folder.join("mod.rs")).is_ok() => {
                load(&folder.join("mod.rs"), self.files)?
            }
            None => load_file(&folder.with_extension("rs"), folder, self.files)?,
        };
        // The body stays at the margin, as it was in its file: nested, it would be hard to read.
        self.edits.replace(range(&module.semi), format!(" {{\n{body}}} // mod {name}\n"));
        Ok(())
    }
}

impl Visit<'_> for Loader<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !self.remove_if_test(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !self.remove_if_test(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        if module.content.is_some() {
            let outer = (self.module_folder.clone(), self.path_folder.clone());
            self.module_folder.push(name);
            self.path_folder = self.module_folder.clone();
            visit::visit_item_mod(self, module);
            (self.module_folder, self.path_folder) = outer;
        } else if self.result.is_ok() {
            self.result = self.inline(module, &name);
        }
    }
}

/// `test`, `cfg(test)`, `cfg(doctest)` or `cfg(all(test, …))`.
fn is_test(meta: &Meta) -> bool {
    match meta {
        Meta::Path(path) => path.is_ident("test") || path.is_ident("doctest"),
        Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => {
            let inner = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            inner.is_ok_and(|inner| inner.iter().any(is_test))
        }
        _ => false,
    }
}

fn path_in(attribute: &Attribute) -> Option<String> {
    let pair =
        attribute.meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
    match &pair.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}
