//! Puts the solution, the library and the stand-ins into one text.

use super::edit::{has_any_word, tokens};
use super::features::Features;
use super::layout::{compact, tidy, with_short_docs};
use super::load::Loader;
use super::macro_names::{apart_from, with_own_copies};
use super::paths::{macros_at_top, relocate};
use super::prune::{Pruned, prune};
use super::stand_ins::stand_ins;
use super::{Crate, fastout};
use crate::project::Project;
use anyhow::Result;
use itertools::{Either, Itertools};
use std::fs;
use std::path::Path;

/// In bytes. It is Luogu's, which is not in its documentation and so is taken at its lowest.
pub const SMALLEST_LIMIT: usize = 50_000;

const COMPACT_NOTE: &str =
    "// To fit a judge's limit, its comments, indentation and empty lines are left out.\n";

#[derive(Clone, Copy)]
pub struct Contents {
    pub stand_ins: bool,
    pub only_what_is_used: bool,
}

/// The submission for the solution at `main`.
pub fn assemble(project: &Project, main: &Path, contents: Contents) -> Result<String> {
    let features = &Features::default_of(&project.package);
    let load = |path: &Path| -> Result<String> {
        let text = Loader { read: &|path| fs::read_to_string(path), features }.load(path)?;
        Ok(if contents.stand_ins && text.contains("fastout") {
            fastout::expand(&text)?
        } else {
            text
        })
    };
    let (solution, library) = (load(main)?, project.library()?);
    let shadowing = macros_at_top(&solution)?;
    let mut crates = vec![Crate {
        name: library.name.replace('-', "_"),
        text: with_own_copies(&apart_from(&shadowing, &load(library.src_path.as_ref())?)?)?,
    }];
    crates.extend(stand_ins(!contents.stand_ins)?);
    for it in &mut crates {
        it.text = with_short_docs(&it.text)?;
    }
    let (real, lacking): (Vec<_>, Vec<_>) = project.dependencies().partition_map(|(name, it)| {
        let is_replaced = crates.iter().any(|stand_in| stand_in.name == name);
        let is_real = !contents.stand_ins && !is_replaced && it.path.is_none();
        if is_real { Either::Left(name) } else { Either::Right(name) }
    });
    let Pruned { solution, crates: used } = prune(&solution, &crates, &lacking, &real)?;
    if contents.only_what_is_used {
        crates = used;
    }

    let mut bundle = relocate(&solution, None, &crates, &[])?;
    if has_any_word(tokens(&solution)?, &["try_from", "try_into", "from_iter"]) {
        bundle += "\n// In the prelude only from edition 2021.\n#[allow(unused_imports)]\n";
        bundle += "use std::{convert::{TryFrom as _, TryInto as _}, iter::FromIterator as _};\n";
    }
    // Only at the top of the file does this put `alloc` in scope everywhere.
    const ALLOC: &str = "extern crate alloc;";
    if crates.iter().any(|it| it.text.contains(ALLOC)) && !solution.contains(ALLOC) {
        bundle += &format!("\n{ALLOC}\n");
    }
    if !crates.is_empty() {
        bundle += &note(project, &crates);
    }
    let bodies: Vec<_> = crates
        .iter()
        .map(|it| relocate(&it.text, Some(&it.name), &crates, &shadowing))
        .try_collect()?;
    let modules = |layout: fn(&str) -> syn::Result<String>| -> syn::Result<String> {
        let module = |(Crate { name, .. }, body): (&Crate, &String)| {
            Ok(format!("\n#[allow(unused)]\nmod {name} {{\n{}}} // mod {name}\n", layout(body)?))
        };
        crates.iter().zip(&bodies).map(module).collect()
    };
    let readable = modules(tidy)?;
    Ok(match bundle.len() + readable.len() > SMALLEST_LIMIT && !crates.is_empty() {
        true => bundle + COMPACT_NOTE + &modules(compact)?,
        false => bundle + &readable,
    })
}

pub fn is_compacted(submission: &str) -> bool {
    submission.contains(COMPACT_NOTE)
}

/// Tells whoever reads the submission what the rest of it is.
fn note(project: &Project, crates: &[Crate]) -> String {
    let package = &project.package;
    let licence = package.license.as_ref().map_or("".into(), |it| format!(" ({it} licence)"));
    let mut note = format!(
        "\n// The solution ends here. Below is what it uses of {}{licence}, and stand-ins for crates.\n",
        package.name
    );
    if crates.iter().any(|it| it.text.contains("pub fn search<")) {
        note += "// The breadth-first search is `fn search`, at the top of `mod bfs`.\n";
    }
    note
}
