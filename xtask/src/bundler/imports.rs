//! A `use` as the list of things that it imports.

use super::edit::{Edits, range};
use syn::visit::Visit;
use syn::{File, ItemUse, UseTree};

pub struct Import {
    /// Ends in `*` for a glob.
    pub path: Vec<String>,
    /// What it is called after any `as`.
    pub name: String,
}

impl Import {
    pub fn root(&self) -> &str {
        &self.path[0]
    }

    /// What it is called where it comes from.
    pub fn original(&self) -> &str {
        &self.path[self.path.len() - 1]
    }

    pub fn is_glob(&self) -> bool {
        self.name == "*"
    }
}

/// Every `use` in a file, those in modules and functions too.
pub fn uses_in(file: &File) -> Vec<&ItemUse> {
    struct UseFinder<'a>(Vec<&'a ItemUse>);
    impl<'a> Visit<'a> for UseFinder<'a> {
        fn visit_item_use(&mut self, item: &'a ItemUse) {
            self.0.push(item);
        }
    }
    let mut finder = UseFinder(Vec::new());
    finder.visit_file(file);
    finder.0
}

pub fn imports_of(item: &ItemUse) -> Vec<Import> {
    let mut imports = Vec::new();
    kept_tree(&item.tree, &[], &mut |import| {
        imports.push(import);
        true
    });
    imports
}

/// Edits out the imports that `keep` refuses, and returns the others.
pub fn retain(
    item: &ItemUse,
    text: &str,
    edits: &mut Edits,
    keep: impl Fn(&Import) -> bool,
) -> Vec<Import> {
    let (kept, dropped): (Vec<_>, Vec<_>) = imports_of(item).into_iter().partition(&keep);
    match kept_tree(&item.tree, &[], &mut |import| keep(&import)) {
        None => edits.remove_item(text, range(item)),
        Some(tree) if !dropped.is_empty() => edits.replace(range(&item.tree), tree),
        Some(_) => {}
    }
    kept
}

fn kept_tree(
    tree: &UseTree,
    prefix: &[String],
    keep: &mut dyn FnMut(Import) -> bool,
) -> Option<String> {
    let (last, alias) = match tree {
        UseTree::Path(it) => {
            let prefix = [prefix, &[it.ident.to_string()]].concat();
            return Some(format!("{}::{}", it.ident, kept_tree(&it.tree, &prefix, keep)?));
        }
        UseTree::Group(group) => {
            let kept =
                Vec::from_iter(group.items.iter().filter_map(|it| kept_tree(it, prefix, keep)));
            return match &kept[..] {
                [] => None,
                [only] if !only.starts_with("self") => Some(only.clone()),
                _ => Some(format!("{{{}}}", kept.join(", "))),
            };
        }
        UseTree::Name(it) => (it.ident.to_string(), None),
        UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
        UseTree::Glob(_) => ("*".into(), None),
    };
    let text = alias.as_ref().map_or(last.clone(), |alias| format!("{last} as {alias}"));
    let mut path = prefix.to_vec();
    path.extend((last != "self" || prefix.is_empty()).then_some(last));
    let name = alias.unwrap_or_else(|| path[path.len() - 1].clone());
    keep(Import { path, name }).then_some(text)
}
