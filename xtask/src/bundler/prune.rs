//! Drops the items that a solution cannot reach.
//!
//! It goes by names, with no type checking: an item stays if kept code has its name anywhere, and a
//! trait in scope also if it has the name of one of its methods. That errs towards keeping, and the
//! compiler checks the result.

use super::Crate;
use super::definitions::{Definitions, name_of};
use super::edit::{Edits, range, tokens};
use super::imports::{Import, retain, uses_in};
use super::mentions::Mentions;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::{File, ImplItem, Item, ItemImpl, ItemMod, ItemUse, TraitItem, Type, Visibility};

const STANDARD: [&str; 3] = ["std", "core", "alloc"];

pub struct Pruned {
    /// Without the imports of other crates that it does not use.
    pub solution: String,
    pub crates: Vec<Crate>,
}

struct Pruner<'a> {
    /// The project's dependencies that the judge lacks, whether or not they have a stand-in.
    lacking: &'a [String],
    /// Those that it has.
    real: &'a [String],
    stand_ins: Vec<(&'a str, Definitions)>,
    defined: Definitions,
    solution: Mentions,
    /// In the solution and all that is kept so far.
    mentions: Mentions,
}

/// What `solution` reaches of `crates`.
pub fn prune(
    solution: &str,
    crates: &[Crate],
    lacking: &[String],
    real: &[String],
) -> syn::Result<Pruned> {
    let files: Vec<_> = crates.iter().map(|it| syn::parse_file(&it.text)).try_collect()?;
    let solution_file = syn::parse_file(solution)?;
    let (mut defined, mut stand_ins) = (Definitions::default(), Vec::new());
    for (it, file) in crates.iter().zip(&files) {
        defined.add(&file.items);
        if lacking.contains(&it.name) {
            let mut own = Definitions::default();
            own.add(&file.items);
            stand_ins.push((it.name.as_str(), own));
        }
    }
    // An import is no use of what it names.
    let mut edits = Edits::default();
    uses_in(&solution_file).into_iter().for_each(|it| edits.remove(solution, range(it)));
    let mentions = Mentions::of(tokens(&edits.apply(solution))?);
    let solution_names = Mentions::of(tokens(solution)?);
    let mut pruner =
        Pruner { lacking, real, stand_ins, defined, solution: solution_names, mentions };

    // What one pass keeps may name more, so passes repeat until one finds nothing new.
    loop {
        let before = pruner.mentions.count();
        let solution = pruner.prune_solution(&solution_file, solution);
        let mut kept = Vec::new();
        for (Crate { name, text }, file) in crates.iter().zip(&files) {
            if pruner.mentions.has(name) {
                let mut edits = Edits::default();
                pruner.prune_items(&file.items, true, text, &mut edits);
                kept.push(Crate { name: name.clone(), text: edits.apply(text) });
            }
        }
        if pruner.mentions.count() == before {
            return Ok(Pruned { solution, crates: kept });
        }
    }
}

impl Pruner<'_> {
    /// Templates import things just in case, and a judge without the crate would refuse those.
    fn prune_solution(&mut self, file: &File, text: &str) -> String {
        let mut edits = Edits::default();
        for item in uses_in(file) {
            let keep = |import: &Import| {
                !self.lacking.iter().any(|name| name == import.root())
                    || import.is_glob()
                    || self.is_named(import)
                    || self.may_lend_methods(import)
            };
            let kept = retain(item, text, &mut edits, keep);
            self.note(&kept);
        }
        edits.apply(text)
    }

    fn note(&mut self, imports: &[Import]) {
        for import in imports.iter().filter(|import| !STANDARD.contains(&import.root())) {
            self.mentions.add_import(&import.path);
        }
    }

    /// A name that a stand-in lacks never counts. If it is really used, the compiler says so there.
    fn is_named(&self, import: &Import) -> bool {
        let stand_in = self.stand_ins.iter().find(|(name, _)| *name == import.root());
        let exists = stand_in.is_none_or(|(name, defined)| {
            *name == import.original() || defined.names.contains(import.original())
        });
        exists && import.name != "_" && self.mentions.has_name_or_macro(&import.name)
    }

    /// Whether it could be a trait that is used and never named.
    fn may_lend_methods(&self, import: &Import) -> bool {
        let (root, name) = (import.root(), import.original());
        let is_outside = STANDARD.contains(&root) || self.real.iter().any(|it| it == root);
        // What an outside crate's names stand for is unknown, but a trait's has a capital.
        if is_outside { name.starts_with(char::is_uppercase) } else { self.has_called_method(name) }
    }

    fn has_called_method(&self, trait_name: &str) -> bool {
        let members = self.defined.trait_members.get(trait_name);
        members.is_some_and(|members| members.iter().any(|name| self.mentions.has_member(name)))
    }

    /// Returns whether anything is left. `is_named` says whether some path leads to the module.
    fn prune_items(
        &mut self,
        items: &[Item],
        is_named: bool,
        text: &str,
        edits: &mut Edits,
    ) -> bool {
        // Whether these last stay depends on whether anything else does.
        let turn = |item: &&Item| match item {
            Item::Use(_) => 2,
            Item::Trait(_) => 1,
            _ => u8::from(is_unnamed(item)),
        };
        let mut has_content = false;
        for item in items.iter().sorted_by_key(turn) {
            has_content |= match item {
                Item::Mod(module) => self.prune_module(module, text, edits),
                Item::Use(it) => self.prune_use(it, has_content, is_named, text, edits),
                _ if !self.is_wanted(item, has_content, is_named) => {
                    edits.remove_item(text, range(item));
                    false
                }
                _ => {
                    let dropped = self.unused_members(item);
                    dropped.iter().for_each(|member| edits.remove_item(text, member.clone()));
                    self.mentions.add(without(item.to_token_stream(), &dropped));
                    true
                }
            };
        }
        has_content
    }

    fn prune_module(&mut self, module: &ItemMod, text: &str, edits: &mut Edits) -> bool {
        let name = module.ident.to_string();
        let is_public = matches!(module.vis, Visibility::Public(_));
        let is_named = self.mentions.has_module(&name) || is_public && self.solution.has(&name);
        let items = module.content.as_ref().map_or(&[][..], |(_, items)| items);
        let is_kept = self.prune_items(items, is_named, text, edits) || is_named;
        if !is_kept {
            edits.remove_item(text, range(module));
        }
        is_kept
    }

    fn prune_use(
        &mut self,
        item: &ItemUse,
        has_content: bool,
        is_named: bool,
        text: &str,
        edits: &mut Edits,
    ) -> bool {
        let is_export = !matches!(item.vis, Visibility::Inherited);
        let is_in_use = has_content || is_export && is_named;
        let keep = |import: &Import| {
            is_in_use
                && (import.is_glob() || self.is_named(import) || self.may_lend_methods(import))
        };
        let kept = retain(item, text, edits, keep);
        self.note(&kept);
        !kept.is_empty()
    }

    fn is_wanted(&self, item: &Item, has_content: bool, is_named: bool) -> bool {
        let name = name_of(item).map(ToString::to_string);
        match (item, name) {
            (Item::Impl(block), _) => {
                self.is_impl_in_use(block)
                    && (block.trait_.is_some()
                        || self.unused_members(item).len() < block.items.len())
            }
            (Item::Trait(_), Some(name)) => {
                self.mentions.has(&name)
                    || (has_content || is_named) && self.has_called_method(&name)
            }
            (Item::Macro(call), None) => {
                has_content
                    || self.defined.declared_by(&call.mac).iter().any(|it| {
                        self.mentions.has_name_or_macro(it) || self.mentions.has_member(it)
                    })
            }
            (Item::Macro(_), Some(name)) => self.mentions.has_name_or_macro(&name),
            _ if is_unnamed(item) => has_content,
            (_, name) => name.is_none_or(|name| self.mentions.has(&name)),
        }
    }

    fn is_impl_in_use(&self, block: &ItemImpl) -> bool {
        let mut header = Mentions::of(block.self_ty.to_token_stream());
        block.trait_.iter().for_each(|(_, path, _)| header.add(path.to_token_stream()));
        let is_parameter = |name: &str| block.generics.type_params().any(|it| it.ident == name);
        // A type may be used without its alias, and then get a method of the same name by `Deref`.
        // A tuple cannot, so there the compiler would catch the loss.
        let is_tuple = matches!(*block.self_ty, Type::Tuple(_));
        let subjects = if is_tuple { &self.defined.names } else { &self.defined.impl_subjects };
        let is_subject = |name: &&str| subjects.contains(*name) && !is_parameter(name);
        header.names().filter(is_subject).all(|name| self.mentions.has(name))
    }

    fn unused_members(&self, item: &Item) -> Vec<Range<usize>> {
        match item {
            Item::Impl(block) if block.trait_.is_none() => {
                let unused = block.items.iter().filter(|member| {
                    matches!(member, ImplItem::Fn(it) if !self.mentions.has_member(&it.sig.ident.to_string()))
                });
                unused.map(range).collect()
            }
            Item::Trait(it) => {
                // A provided method also stays if some `impl` may override it.
                let is_used =
                    |name: String| self.mentions.has_member(&name) || self.mentions.defines(&name);
                let unused = it.items.iter().filter(|member| {
                    matches!(member, TraitItem::Fn(it) if it.default.is_some() && !is_used(it.sig.ident.to_string()))
                });
                unused.map(range).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A macro's call or a `const _`, which serves the other items of its module.
fn is_unnamed(item: &Item) -> bool {
    matches!(item, Item::Macro(_) | Item::Const(_)) && name_of(item).is_none_or(|name| name == "_")
}

/// An item's tokens, less those of its `dropped` members.
fn without(item: TokenStream, dropped: &[Range<usize>]) -> TokenStream {
    let top_level = item.into_iter().flat_map(|token| match token {
        TokenTree::Group(body) if !dropped.is_empty() => body.stream(),
        _ => token.into(),
    });
    top_level
        .filter(|token| !dropped.iter().any(|member| member.contains(&range(token).start)))
        .collect()
}
