//! What the bundled crates define, by name.

use super::edit::{is_punct, is_word, walk};
use super::imports::imports_of;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{HashMap, HashSet};
use syn::{Ident, Item, Macro, TraitItem, Visibility};

#[derive(Default)]
pub struct Definitions {
    /// Items, modules and re-exports.
    pub names: HashSet<String>,
    /// Traits and types, but no aliases: an `impl` for one is idle unless that very name is used.
    pub impl_subjects: HashSet<String>,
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
            if matches!(item, Item::Trait(_) | Item::Struct(_) | Item::Enum(_) | Item::Union(_)) {
                self.impl_subjects.insert(name.clone());
            }
            self.names.insert(name);
        }
    }

    /// The names that a macro's call, such as `thread_local!`, may give to items.
    pub fn declared_by(&self, call: &Macro) -> Vec<String> {
        let keywords = ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];
        let name = call.path.segments.last().map(|it| it.ident.to_string()).unwrap_or_default();
        let body = self.macro_bodies.get(&name).cloned().unwrap_or_default();
        let (mut names, mut takes_names) = (Vec::new(), false);
        walk(body.into_iter().chain(call.tokens.clone()).collect(), &mut |token, cursor| {
            let is_declared = keywords.iter().any(|keyword| is_word(cursor.at(-1), keyword));
            takes_names |= is_declared && is_punct(Some(token), '$');
            if matches!(token, TokenTree::Ident(_)) && is_declared {
                names.push(token.to_string());
            }
        });
        if takes_names {
            walk(call.tokens.clone(), &mut |token, _| names.push(token.to_string()));
        }
        names
    }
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
