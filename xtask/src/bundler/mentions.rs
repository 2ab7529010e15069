//! The names in some code, which is all that pruning goes by.

use super::edit::{is_punct, is_word, walk};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;

#[derive(Default)]
pub struct Mentions {
    /// Not those of fields, methods or macros, which can be no other item's.
    names: HashSet<String>,
    macros: HashSet<String>,
    /// Those that could be methods: `.name(` or `::name`.
    members: HashSet<String>,
    /// Those that could be modules: `name::`, or any part of an import.
    modules: HashSet<String>,
    /// Those that could be free functions: `name(`.
    calls: HashSet<String>,
    /// Those after `fn`.
    functions: HashSet<String>,
    /// A macro has `.$name`, so any name may end up as a method's.
    has_computed_member: bool,
}

impl Mentions {
    pub fn of(code: TokenStream) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.add(code);
        mentions
    }

    pub fn add(&mut self, code: TokenStream) {
        walk(code, &mut |token, cursor| {
            let follows_dot = is_punct(cursor.at(-1), '.') && !is_punct(cursor.at(-2), '.');
            match token {
                // Defining a macro is no use of a function of that name.
                TokenTree::Ident(_) if is_word(cursor.at(-2), "macro_rules") => {}
                TokenTree::Ident(name) => {
                    let has_arguments = matches!(cursor.at(1), Some(TokenTree::Group(_)))
                        || cursor.is_path_separator(1)
                        || is_punct(cursor.at(1), '$');
                    if follows_dot && has_arguments || cursor.is_path_separator(-2) {
                        self.members.insert(name.to_string());
                    }
                    if has_arguments && !follows_dot && !cursor.is_path_separator(-2) {
                        self.calls.insert(name.to_string());
                    }
                    if cursor.is_path_separator(1) {
                        self.modules.insert(name.to_string());
                    }
                    if is_word(cursor.at(-1), "fn") {
                        self.functions.insert(name.to_string());
                    }
                    if cursor.is_macro_call() {
                        self.macros.insert(name.to_string());
                    } else if !follows_dot {
                        self.names.insert(name.to_string());
                    }
                }
                // A doc comment arrives as `doc = "…"`.
                TokenTree::Literal(_) if is_word(cursor.at(-2), "doc") => {}
                // A format string can name a constant: "{LIMIT:WIDTH$}".
                TokenTree::Literal(literal) => {
                    for field in literal.to_string().split('{').skip(1) {
                        let field = field.split('}').next().unwrap_or_default();
                        let words = field.split(|c: char| !c.is_alphanumeric() && c != '_');
                        self.names.extend(words.map(String::from));
                    }
                }
                _ if is_punct(Some(token), '$') => {
                    self.has_computed_member |= follows_dot || cursor.is_path_separator(-2);
                }
                _ => {}
            }
        });
    }

    pub fn add_import(&mut self, path: &[String]) {
        self.names.extend(path.iter().cloned());
        self.modules.extend(path.iter().cloned());
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// An import or a macro may be used either way.
    pub fn has_name_or_macro(&self, name: &str) -> bool {
        self.has(name) || self.macros.contains(name)
    }

    pub fn has_member(&self, name: &str) -> bool {
        self.members.contains(name) || self.has_computed_member && self.has(name)
    }

    pub fn has_call(&self, name: &str) -> bool {
        self.calls.contains(name)
    }

    pub fn defines(&self, function: &str) -> bool {
        self.functions.contains(function)
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.modules.contains(name)
    }

    /// Grows with whatever is added.
    pub fn count(&self) -> usize {
        self.names.len()
            + self.macros.len()
            + self.functions.len()
            + self.calls.len()
            + self.members.len()
            + self.modules.len()
            + self.has_computed_member as usize
    }
}
