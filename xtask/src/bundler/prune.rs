//! Drops the items that a solution cannot reach.
//!
//! It goes by names, with no type checking: an item stays if kept code has its name anywhere. That
//! errs towards keeping, and the compiler checks the result.

use super::Crate;
use super::edit::{Edits, is_punct, range, tokens, walk};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use std::ops::Range;
use syn::{Ident, ImplItem, Item, ItemUse, TraitItem, UseTree, Visibility};

/// Traits of `std` that are imported for their methods, and so may never be named again.
const UNNAMED_TRAITS: [&str; 6] =
    ["BufRead", "FromIterator", "Read", "TryFrom", "TryInto", "Write"];

const DEBUG_PRINTERS: [&str; 4] = ["assert_eq", "assert_ne", "dbg", "debug_assert_eq"];

/// The names in some code.
#[derive(Default)]
struct Mentions {
    names: HashSet<String>,
    /// Those that could be methods: `.name(` or `::name`.
    members: HashSet<String>,
    has_glob: bool,
}

impl Mentions {
    fn add(&mut self, code: TokenStream) {
        walk(code, &mut |token, cursor| match token {
            TokenTree::Ident(name) => {
                self.names.insert(name.to_string());
                if DEBUG_PRINTERS.iter().any(|printer| name == printer) {
                    self.names.insert("Debug".into());
                }
                let has_arguments = matches!(cursor.at(1), Some(TokenTree::Group(_)))
                    || cursor.is_path_separator(1);
                if is_punct(cursor.at(-1), '.') && has_arguments || cursor.is_path_separator(-2) {
                    self.members.insert(name.to_string());
                }
            }
            // A format string can name a constant: "{LIMIT}".
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let captures =
                    text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
                self.names.extend(captures.map(String::from));
                self.names.extend(text.contains("?}").then(|| "Debug".into()));
            }
            _ => self.has_glob |= is_punct(Some(token), '*') && cursor.is_path_separator(-2),
        });
    }
}

#[derive(Default)]
struct Pruner {
    solution: Mentions,
    /// In the solution and all that is kept so far.
    mentions: Mentions,
    /// What the crates define, as opposed to what they take from `std`.
    defined: HashSet<String>,
    traits: HashSet<String>,
}

/// The crates that `solution` uses, with only what it reaches.
pub fn prune(solution: &str, crates: &[Crate]) -> syn::Result<Vec<Crate>> {
    let files: Vec<_> = crates.iter().map(|it| syn::parse_file(&it.text)).try_collect()?;
    let mut pruner = Pruner::default();
    files.iter().for_each(|file| pruner.note_definitions(&file.items));
    pruner.mentions.add(tokens(solution)?);
    pruner.solution.add(tokens(solution)?);
    // What one pass keeps may name more, so passes repeat until one finds nothing new.
    loop {
        let count = |pruner: &Pruner| pruner.mentions.names.len() + pruner.mentions.members.len();
        let (before, mut kept) = (count(&pruner), Vec::new());
        for (Crate { name, text }, file) in crates.iter().zip(&files) {
            if pruner.mentions.names.contains(name) {
                let mut edits = Edits::default();
                pruner.prune_module(&file.items, text, &mut edits);
                kept.push(Crate { name: name.clone(), text: edits.apply(text) });
            }
        }
        if count(&pruner) == before {
            return Ok(kept);
        }
    }
}

impl Pruner {
    fn note_definitions(&mut self, items: &[Item]) {
        for item in items {
            self.defined.extend(name_of(item).map(Ident::to_string));
            match item {
                Item::Trait(it) => drop(self.traits.insert(it.ident.to_string())),
                Item::Mod(it) => it.content.iter().for_each(|it| self.note_definitions(&it.1)),
                _ => {}
            }
        }
    }

    /// A glob can bring a trait into scope without naming it.
    fn is_wanted(&self, name: &str) -> bool {
        self.mentions.names.contains(name) || (self.solution.has_glob && self.traits.contains(name))
    }

    /// Returns whether anything is left in the module.
    fn prune_module(&mut self, items: &[Item], text: &str, edits: &mut Edits) -> bool {
        let mut own_code = Mentions::default();
        let mut has_content = false;
        // Macro calls such as `thread_local!` serve the other items, and imports serve them all.
        let turn = |item: &&Item| match item {
            Item::Macro(call) if call.ident.is_none() => 1,
            Item::Use(_) => 2,
            _ => 0,
        };
        for item in items.iter().sorted_by_key(turn) {
            let is_used = !own_code.names.is_empty();
            let dropped = match item {
                Item::Mod(module) => {
                    let items = module.content.as_ref().map_or(&[][..], |content| &content.1);
                    // `use grid_bfs::grid;` needs the module even if nothing in it is used.
                    let is_imported = self.solution.names.contains(&module.ident.to_string());
                    if self.prune_module(items, text, edits) || is_imported {
                        has_content = true;
                    } else {
                        edits.remove(text, range(item));
                    }
                    continue;
                }
                Item::Use(import) => {
                    has_content |= self.prune_import(import, &own_code, text, edits);
                    continue;
                }
                _ => self.unused_members(item, is_used),
            };
            let Some(dropped) = dropped else {
                edits.remove(text, range(item));
                continue;
            };
            has_content = true;
            dropped.iter().for_each(|member| edits.remove(text, member.clone()));
            let code = without(item.to_token_stream(), &dropped);
            own_code.add(code.clone());
            self.mentions.add(code);
        }
        has_content
    }

    /// `None` if the whole item can go.
    fn unused_members(&self, item: &Item, module_is_used: bool) -> Option<Vec<Range<usize>>> {
        let is_unused = |name: &Ident| !self.mentions.members.contains(&name.to_string());
        match item {
            Item::Impl(block) => {
                let mut header = Mentions::default();
                header.add(block.self_ty.to_token_stream());
                block.trait_.iter().for_each(|it| header.add(it.1.to_token_stream()));
                // The library never prints its own types, so only the solution needs this trait.
                if header.names.contains("Debug") && !self.solution.names.contains("Debug") {
                    return None;
                }
                if !header.names.intersection(&self.defined).all(|name| self.is_wanted(name)) {
                    return None;
                }
                let unused = block.items.iter().filter(|member| {
                    block.trait_.is_none()
                        && matches!(member, ImplItem::Fn(it) if is_unused(&it.sig.ident))
                });
                let unused = unused.map(range).collect_vec();
                (block.trait_.is_some() || unused.len() < block.items.len()).then_some(unused)
            }
            Item::Trait(it) if self.is_wanted(&it.ident.to_string()) => {
                // Any mention keeps a provided method, because an `impl` may override it.
                let unused = it.items.iter().filter(|member| {
                    matches!(member, TraitItem::Fn(it) if it.default.is_some() && !self.is_wanted(&it.sig.ident.to_string()))
                });
                Some(unused.map(range).collect())
            }
            Item::Macro(call) if call.ident.is_none() => module_is_used.then(Vec::new),
            _ => name_of(item).is_none_or(|name| self.is_wanted(&name.to_string())).then(Vec::new),
        }
    }

    /// Returns whether any of the import is left.
    fn prune_import(
        &mut self,
        import: &ItemUse,
        own_code: &Mentions,
        text: &str,
        edits: &mut Edits,
    ) -> bool {
        let is_private = matches!(import.vis, Visibility::Inherited);
        let is_used = !own_code.names.is_empty();
        let keep = |name: &str| match name {
            _ if !is_private => name == "*" || self.is_wanted(name),
            "*" | "_" | "self" => is_used,
            _ if self.traits.contains(name) || UNNAMED_TRAITS.contains(&name) => is_used,
            _ => own_code.names.contains(name),
        };
        let Some(tree) = kept_tree(&import.tree, &keep) else {
            edits.remove(text, range(import));
            return false;
        };
        self.mentions.add(tree.parse().unwrap_or_default());
        edits.replace(range(&import.tree), tree);
        true
    }
}

fn kept_tree(tree: &UseTree, keep: &impl Fn(&str) -> bool) -> Option<String> {
    match tree {
        UseTree::Path(path) => Some(format!("{}::{}", path.ident, kept_tree(&path.tree, keep)?)),
        UseTree::Name(it) => Some(it.ident.to_string()).filter(|name| keep(name)),
        UseTree::Rename(it) => {
            keep(&it.rename.to_string()).then(|| format!("{} as {}", it.ident, it.rename))
        }
        UseTree::Glob(_) => keep("*").then(|| "*".into()),
        UseTree::Group(group) => {
            let kept = group.items.iter().filter_map(|tree| kept_tree(tree, keep)).collect_vec();
            match &kept[..] {
                [] => None,
                [only] if !only.starts_with("self") => Some(only.clone()),
                _ => Some(format!("{{{}}}", kept.join(", "))),
            }
        }
    }
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Fn(it) => Some(&it.sig.ident),
        Item::Macro(it) => it.ident.as_ref(),
        Item::Static(it) => Some(&it.ident),
        Item::Struct(it) => Some(&it.ident),
        Item::Trait(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        _ => None,
    }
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
