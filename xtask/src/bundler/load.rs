//! A crate's files as one text, without its tests or what its features turn off.

use super::Refusal;
use super::edit::{Edits, has_any_word, range};
use super::features::{Features, string_in};
use anyhow::{Context, Result, bail};
use quote::ToTokens;
use std::io;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemMod};

#[derive(Clone, Copy)]
pub struct Loader<'a> {
    /// Reads a file, from the disk or from elsewhere.
    pub read: &'a dyn Fn(&Path) -> io::Result<String>,
    pub features: &'a Features,
}

impl Loader<'_> {
    /// The text of the crate that begins at `root`, with each `mod name;` filled in.
    pub fn load(self, root: &Path) -> Result<String> {
        self.load_file(root, parent(root))
    }

    fn load_file(self, path: &Path, module_folder: PathBuf) -> Result<String> {
        let text = (self.read)(path).with_context(|| format!("cannot read {path:?}"))?;
        // rustc makes the same two changes before it reads anything, strings included.
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!/") {
            text.replace_range(..text.find('\n').unwrap_or(text.len()), "");
        }
        let file = syn::parse_file(&text).map_err(|error| {
            Refusal(format!("{}, line {}: {error}", path.display(), error.span().start().line))
        })?;
        let (path_folder, edits) = (parent(path), Edits::default());
        let mut inliner = Inliner {
            loader: self,
            text: &text,
            module_folder,
            path_folder,
            edits,
            result: Ok(()),
        };
        inliner.visit_file(&file);
        inliner.result?;
        Ok(self.features.resolve(inliner.edits.apply(&text).trim_end())? + "\n")
    }
}

fn parent(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).into()
}

struct Inliner<'a> {
    loader: Loader<'a>,
    text: &'a str,
    /// Where `mod name;` looks, and where `#[path]` starts from.
    module_folder: PathBuf,
    path_folder: PathBuf,
    edits: Edits,
    result: Result<()>,
}

impl Inliner<'_> {
    /// Whether the item is ruled out, and now gone.
    fn remove_if_absent(&mut self, item: &impl ToTokens) -> bool {
        let leading = |input: syn::parse::ParseStream| {
            Ok((input.call(Attribute::parse_outer)?, input.parse::<proc_macro2::TokenStream>()?))
        };
        let parsed = syn::parse::Parser::parse2(leading, item.to_token_stream());
        let is_absent = parsed.is_ok_and(|(attributes, _)| {
            attributes.iter().any(|it| self.loader.features.rule_out(it))
        });
        if is_absent {
            self.edits.remove_item(self.text, range(item));
        }
        is_absent
    }

    fn inline(&mut self, module: &ItemMod, name: &str) -> Result<()> {
        let with_name = |name| module.attrs.iter().filter(move |it| it.path().is_ident(name));
        if with_name("cfg_attr").any(|it| has_any_word(it.to_token_stream(), &["path"])) {
            bail!(Refusal(format!(
                "`mod {name}` picks its file with cfg_attr; use a #[cfg] on each of two `mod`s"
            )));
        }
        let exists = |path: &Path| (self.loader.read)(path).is_ok();
        let folder = self.module_folder.join(name);
        let (path, folder) = match with_name("path").find_map(path_in) {
            Some(path) => (self.path_folder.join(&path), parent(&self.path_folder.join(path))),
            None if exists(&folder.join("mod.rs")) => (folder.join("mod.rs"), folder),
            None => (folder.with_extension("rs"), folder),
        };
        // A module that is off needs no file. If it is on after all, the compiler will say so.
        if with_name("cfg").next().is_none() || exists(&path) {
            let body = self.loader.load_file(&path, folder)?;
            // The body stays at the margin, as it was in its file: nested, it would be hard to read.
            self.edits.replace(range(&module.semi), format!(" {{\n{body}}} // mod {name}\n"));
        }
        Ok(())
    }
}

impl Visit<'_> for Inliner<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !self.remove_if_absent(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !self.remove_if_absent(item) {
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

fn path_in(attribute: &Attribute) -> Option<String> {
    string_in(&attribute.meta.require_name_value().ok()?.value)
}
