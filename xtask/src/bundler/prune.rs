//! Drops the items that a solution cannot reach.
//!
//! It goes by names, with no type checking: an item stays if kept code has its name anywhere, and a
//! trait in scope also if it has the name of one of its methods. That errs towards keeping, and the
//! compiler checks the result. It cannot check for a lost `impl`, such as a `Drop`, so one goes only
//! if its type does.

use super::Crate;
use super::definitions::{Definitions, name_of};
use super::edit::{Edits, has_any_word, range, tokens};
use super::imports::{Import, imports_of, retain, uses_in};
use super::mentions::Mentions;
use itertools::{Itertools, izip};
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
    stand_ins: Vec<(&'a str, &'a Definitions)>,
    /// By all the crates, and by the one being pruned.
    defined: Definitions,
    own: &'a Definitions,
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
    let mut each_crates = Vec::from_iter(files.iter().map(|_| Definitions::default()));
    each_crates.iter_mut().zip(&files).for_each(|(own, file)| own.add(&file.items));
    for (it, file, own) in izip!(crates, &files, &each_crates) {
        defined.add(&file.items);
        if lacking.contains(&it.name) {
            stand_ins.push((it.name.as_str(), own));
        }
    }
    let mentions = Mentions::of(without_imports(&solution_file, solution));
    let solution_names = Mentions::of(tokens(solution)?);
    let own = &Definitions::default();
    let mut pruner =
        Pruner { lacking, real, stand_ins, defined, own, solution: solution_names, mentions };

    // What one pass keeps may name more, so passes repeat until one finds nothing new.
    loop {
        let before = pruner.mentions.count();
        let solution = pruner.prune_solution(&solution_file, solution);
        let mut kept = Vec::new();
        for (Crate { name, text }, file, own) in izip!(crates, &files, &each_crates) {
            pruner.own = own;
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
        let all = uses_in(file).into_iter().flat_map(imports_of).collect_vec();
        let (mut own_items, own_names) =
            (Definitions::default(), Mentions::of(without_imports(file, text)));
        own_items.add(&file.items);
        // Were an import that is used dropped, any of these could silently take its place.
        let has_rival = |name: &str| {
            own_items.names.contains(name)
                || all.iter().any(Import::is_glob)
                || all.iter().filter(|it| it.name == name).count() > 1
        };
        for item in uses_in(file) {
            let keep = |import: &Import| {
                let judge_has_it = !self.lacking.iter().any(|name| name == import.root());
                let is_in_source = import.name != "_" && own_names.has_name_or_macro(&import.name);
                let may_be_used =
                    import.is_glob() || self.is_named(import) || self.may_lend_methods(import);
                judge_has_it || may_be_used || is_in_source && has_rival(&import.name)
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

    /// A name that a stand-in lacks does not count, since it may be only a variable's.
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
        let is_glob = |item: &Item| matches!(item, Item::Use(it) if imports_of(it).iter().any(Import::is_glob));
        let (mut has_content, has_glob) = (false, items.iter().any(is_glob));
        for item in items.iter().sorted_by_key(turn) {
            has_content |= match item {
                Item::Mod(module) => self.prune_module(module, text, edits),
                Item::Use(it) => self.prune_use(
                    it,
                    has_content || is_named && !matches!(it.vis, Visibility::Inherited),
                    has_glob,
                    text,
                    edits,
                ),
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

    /// Where the module `has_glob`, another item could take the place of an import that is dropped.
    fn prune_use(
        &mut self,
        item: &ItemUse,
        is_in_use: bool,
        has_glob: bool,
        text: &str,
        edits: &mut Edits,
    ) -> bool {
        let keep = |import: &Import| {
            let may_be_called = has_glob && self.mentions.has_call(&import.name);
            is_in_use
                && (import.is_glob()
                    || self.is_named(import)
                    || may_be_called
                    || self.may_lend_methods(import))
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
            _ if is_unnamed(item) => {
                let is_used = |name: &String| {
                    self.mentions.has_name_or_macro(name) || self.mentions.has_member(name)
                };
                let code = self.own.with_macro_bodies(item);
                has_content
                    || matches!(item, Item::Macro(_))
                        && self.own.declared_by(item).iter().any(is_used)
                    || has_any_word(code.clone(), &["impl"]) && self.may_serve_what_is_kept(code)
            }
            (Item::Macro(_), Some(name)) => self.mentions.has_name_or_macro(&name),
            (_, name) => name.is_none_or(|name| self.mentions.has(&name)),
        }
    }

    fn is_impl_in_use(&self, block: &ItemImpl) -> bool {
        let is_parameter = |name: &String| block.generics.type_params().any(|it| it.ident == name);
        match head_of(&block.self_ty)
            .filter(|name| self.own.types.contains(name) && !is_parameter(name))
        {
            Some(name) => self.mentions.has(&name),
            None => {
                let mut header = block.self_ty.to_token_stream();
                block.trait_.iter().for_each(|(_, path, _)| path.to_tokens(&mut header));
                self.may_serve_what_is_kept(header)
            }
        }
    }

    /// False only if `code` names types or traits of this crate, and none of them is kept.
    fn may_serve_what_is_kept(&self, code: TokenStream) -> bool {
        let names = Mentions::of(code);
        let own = names.names().filter(|name| self.own.is_type_or_trait(name)).collect_vec();
        own.is_empty() || own.iter().any(|name| self.mentions.has(name))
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

/// An import is no use of what it names.
fn without_imports(file: &File, text: &str) -> TokenStream {
    let mut edits = Edits::default();
    uses_in(file).into_iter().for_each(|it| edits.remove(text, range(it)));
    tokens(&edits.apply(text)).unwrap_or_default()
}

/// The name of the type that an `impl` is for, without its arguments, unless that is one of `std`'s.
fn head_of(self_type: &Type) -> Option<String> {
    match self_type {
        Type::Reference(it) => head_of(&it.elem),
        Type::Path(it) if !STANDARD.iter().any(|root| it.path.segments[0].ident == root) => {
            Some(it.path.segments.last()?.ident.to_string())
        }
        _ => None,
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
