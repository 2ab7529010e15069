//! Puts the solution, the library and the stand-ins into one text.

use super::edit::{Edits, has_any_word, indent_modules, range, tokens, without_comments};
use super::{Crate, load::load, paths::relocate, prune::prune, stand_ins::stand_ins};
use crate::project::Project;
use anyhow::Result;
use syn::visit::Visit;

#[derive(Clone, Copy)]
pub struct Contents {
    pub stand_ins: bool,
    pub only_what_is_used: bool,
}

pub fn assemble(project: &Project, problem: &str, contents: Contents) -> Result<String> {
    let solution = load(project.problem(problem)?.src_path.as_ref())?;
    let library = project.library()?;
    let library =
        Crate { name: library.name.replace('-', "_"), text: load(library.src_path.as_ref())? };
    let code = format!("{solution}{}", library.text);
    let mut crates = vec![library];
    if contents.stand_ins {
        crates.extend(stand_ins(contents.only_what_is_used.then_some(&code))?);
    }
    for it in &mut crates {
        it.text = without_doc_attributes(&without_comments(&it.text)?)?;
    }
    if contents.only_what_is_used {
        crates = prune(&solution, &crates)?;
    }

    let mut bundle = relocate(&solution, None, &crates)?;
    if has_any_word(tokens(&solution)?, &["try_from", "try_into", "from_iter"]) {
        bundle += "\n// In the prelude only from edition 2021.\n#[allow(unused_imports)]\n";
        bundle += "use std::{convert::{TryFrom as _, TryInto as _}, iter::FromIterator as _};\n";
    }
    for (index, Crate { name, text }) in crates.iter().enumerate() {
        if index == 0 {
            bundle += "\n// Below: what the solution uses of its crates.\n";
        }
        let body = indent_modules(&relocate(text, Some(name), &crates)?)?;
        bundle += &format!("\n#[allow(unused)]\nmod {name} {{\n\n{body}\n}} // mod {name}\n");
    }
    Ok(bundle)
}

/// Drops `#[doc(…)]` and lint levels, which serve the library's authors and not a judge.
fn without_doc_attributes(text: &str) -> syn::Result<String> {
    struct Finder<'a>(&'a str, Edits);
    impl Visit<'_> for Finder<'_> {
        fn visit_attribute(&mut self, attribute: &syn::Attribute) {
            if ["doc", "warn", "forbid"].iter().any(|name| attribute.path().is_ident(name)) {
                self.1.remove(self.0, range(attribute));
            }
        }
    }
    let mut finder = Finder(text, Edits::default());
    finder.visit_file(&syn::parse_file(text)?);
    Ok(finder.1.apply(text))
}
