//! `cfg` conditions, as far as they are settled before a judge sees the file.

use super::edit::{Edits, is_punct, is_word, range, tokens, walk};
use cargo_metadata::Package;
use proc_macro2::TokenTree;
use std::collections::HashSet;
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Lit, Meta, MetaList, Token};

/// Those that are on.
#[derive(Default)]
pub struct Features(HashSet<String>);

impl Features {
    /// As in a plain `cargo run`.
    pub fn default_of(package: &Package) -> Features {
        let (mut on, mut waiting) = (HashSet::new(), vec!["default"]);
        while let Some(name) = waiting.pop() {
            if let Some(implied) = package.features.get(name)
                && on.insert(name.to_string())
            {
                waiting.extend(implied.iter().map(String::as_str));
            }
        }
        Features(on)
    }

    /// Whether it makes its item a test, or otherwise absent on every judge.
    pub fn rule_out(&self, attribute: &Attribute) -> bool {
        let path = attribute.path();
        path.is_ident("test")
            || path.is_ident("cfg")
                && attribute.parse_args().is_ok_and(|it| self.truth(&it) == Some(false))
    }

    /// `None` if it is up to the judge, as `unix` is.
    fn truth(&self, condition: &Meta) -> Option<bool> {
        let name = condition.path().get_ident()?.to_string();
        let list = match (name.as_str(), condition) {
            ("test" | "doctest", Meta::Path(_)) => return Some(false),
            ("feature", Meta::NameValue(pair)) => {
                return Some(self.0.contains(&string_in(&pair.value)?));
            }
            (_, condition) => condition.require_list().ok()?,
        };
        let parts = arguments_of(list)?;
        let truths = Vec::from_iter(parts.iter().map(|part| self.truth(part)));
        // One true part settles `any`, and one false part settles `all`.
        let decisive = match name.as_str() {
            "not" => return truths.first()?.map(|truth| !truth),
            other => other == "any",
        };
        match truths.contains(&Some(decisive)) {
            true => Some(decisive),
            false => (!truths.contains(&None)).then_some(!decisive),
        }
    }

    /// A judge turns no feature on, so each that is on here becomes `all()`, which is always true.
    pub fn resolve(&self, text: &str) -> syn::Result<String> {
        if self.0.is_empty() {
            return Ok(text.into());
        }
        let mut edits = Edits::default();
        walk(tokens(text)?, &mut |token, cursor| {
            let TokenTree::Group(condition) = token else { return };
            let name = cursor.at(if is_punct(cursor.at(-1), '!') { -2 } else { -1 });
            if !is_word(name, "cfg") && !is_word(name, "cfg_attr") {
                return;
            }
            walk(condition.stream(), &mut |token, cursor| {
                if let Some(TokenTree::Literal(value)) = cursor.at(2)
                    && is_word(Some(token), "feature")
                    && self.0.contains(value.to_string().trim_matches('"'))
                {
                    edits.replace(
                        range(token).start..range(value).end,
                        format!("all(/* feature {value} is on */)"),
                    );
                }
            });
        });
        Ok(edits.apply(text))
    }
}

/// The parts of `all(…)` or `cfg_attr(…)`.
pub fn arguments_of(list: &MetaList) -> Option<Punctuated<Meta, Token![,]>> {
    list.parse_args_with(Punctuated::parse_terminated).ok()
}

pub fn string_in(value: &Expr) -> Option<String> {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}
