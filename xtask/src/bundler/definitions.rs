//! What the bundled crates define, by name.

use super::edit::{is_punct, is_word, walk};
use super::imports::imports_of;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use syn::{Ident, Item, TraitItem, Visibility};

#[derive(Default)]
pub struct Definitions {
    /// Items, modules and re-exports.
    pub names: HashSet<String>,
    /// No aliases, since what one stands for may be used without it.
    pub types: HashSet<String>,
    pub trait_members: HashMap<String, Vec<String>>,
    macro_bodies: HashMap<String, TokenStream>,
}

impl Definitions {
    pub fn add(&mut self, items: &[Item]) {
        for item in items {
            let name = name_of(item).map(Ident::to_string).unwrap_or_default();
            match item {
                Item::Mod(it) => it.content.iter().for_each(|(_, items)| self.add(items)),
                Item::Macro(it) => {
                    self.macro_bodies.entry(name.clone()).or_default().extend(it.mac.tokens.clone())
                }
                Item::Trait(it) => {
                    let members = it.items.iter().filter_map(member_name).map(Ident::to_string);
                    self.trait_members.entry(name.clone()).or_default().extend(members);
                }
                Item::Use(it) if matches!(it.vis, Visibility::Public(_)) => {
                    self.names.extend(imports_of(it).into_iter().map(|import| import.name));
                }
                _ => {}
            }
            if matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Union(_)) {
                self.types.insert(name.clone());
            }
            self.names.insert(name);
        }
    }

    pub fn is_type_or_trait(&self, name: &str) -> bool {
        self.types.contains(name) || self.trait_members.contains_key(name)
    }

    /// An item's tokens, and those of every macro that it may call, however indirectly.
    pub fn with_macro_bodies(&self, item: &Item) -> TokenStream {
        let (mut all, mut waiting, mut seen) =
            (TokenStream::new(), vec![item.to_token_stream()], HashSet::new());
        while let Some(code) = waiting.pop() {
            walk(code.clone(), &mut |token, cursor| {
                if cursor.is_macro_call() && seen.insert(token.to_string()) {
                    waiting.extend(self.macro_bodies.get(&token.to_string()).cloned());
                }
            });
            all.extend(code);
        }
        all
    }

    /// The names that a macro's call, such as `thread_local!`, may give to items.
    pub fn declared_by(&self, call: &Item) -> Vec<String> {
        let keywords = ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];
        let (mut names, mut takes_names) = (Vec::new(), false);
        walk(outside_impls(self.with_macro_bodies(call)), &mut |token, cursor| {
            let is_declared = keywords.iter().any(|keyword| is_word(cursor.at(-1), keyword));
            takes_names |= is_declared && is_punct(Some(token), '$');
            if matches!(token, TokenTree::Ident(_)) && is_declared {
                names.push(token.to_string());
            }
        });
        if takes_names {
            walk(call.to_token_stream(), &mut |token, _| names.push(token.to_string()));
        }
        names
    }
}

/// `code` without the body of any `impl`: what is declared there is no item.
fn outside_impls(code: TokenStream) -> TokenStream {
    let mut follows_impl = false;
    let kept = code.into_iter().flat_map(|token| match token {
        TokenTree::Group(group)
            if group.delimiter() == Delimiter::Brace && std::mem::take(&mut follows_impl) =>
        {
            TokenStream::new()
        }
        TokenTree::Group(group) => {
            TokenTree::from(Group::new(group.delimiter(), outside_impls(group.stream()))).into()
        }
        _ => {
            follows_impl |= is_word(Some(&token), "impl");
            token.into()
        }
    });
    kept.collect()
}

pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Fn(it) => Some(&it.sig.ident),
        Item::Macro(it) => it.ident.as_ref(),
        Item::Mod(it) => Some(&it.ident),
        Item::Static(it) => Some(&it.ident),
        Item::Struct(it) => Some(&it.ident),
        Item::Trait(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        Item::Union(it) => Some(&it.ident),
        _ => None,
    }
}

fn member_name(member: &TraitItem) -> Option<&Ident> {
    match member {
        TraitItem::Const(it) => Some(&it.ident),
        TraitItem::Fn(it) => Some(&it.sig.ident),
        _ => None,
    }
}
