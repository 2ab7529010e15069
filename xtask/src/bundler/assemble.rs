//! Puts the solution, the library and the stand-ins into one text.

use super::edit::{has_any_word, tokens};
use super::layout::{tidy, with_short_docs};
use super::{
    Crate,
    load::{Files, load},
    paths::relocate,
    prune::{Pruned, prune},
    stand_ins::stand_ins,
};
use crate::project::Project;
use anyhow::Result;
use cargo_metadata::DependencyKind;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Contents {
    pub stand_ins: bool,
    pub only_what_is_used: bool,
}

impl Contents {
    pub const FOR_ANY_JUDGE: Contents = Contents { stand_ins: true, only_what_is_used: true };
}

/// The files that go into a bundle, wherever `#[path]` has put them, as far as they can be read.
pub fn files_of(project: &Project, problem: &str) -> Vec<PathBuf> {
    let paths = RefCell::new(Vec::new());
    let files: Files = &|path| {
        paths.borrow_mut().push(path.into());
        std::fs::read_to_string(path)
    };
    for target in [project.problem(problem), project.library()].into_iter().flatten() {
        _ = load(target.src_path.as_ref(), files);
    }
    paths.into_inner()
}

/// The submission for the solution at `main`.
pub fn assemble(project: &Project, main: &Path, contents: Contents) -> Result<String> {
    let files: Files = &|path| std::fs::read_to_string(path);
    let solution = load(main, files)?;
    let library = project.library()?;
    let library = Crate {
        name: library.name.replace('-', "_"),
        text: load(library.src_path.as_ref(), files)?,
    };
    let mut crates = vec![library];
    crates.extend(stand_ins(!contents.stand_ins)?);
    for it in &mut crates {
        it.text = with_short_docs(&it.text)?;
    }
    let dependencies = project.package.dependencies.iter();
    let (real, lacking): (Vec<_>, Vec<_>) = dependencies
        .filter(|it| it.kind == DependencyKind::Normal)
        .map(|it| it.rename.as_ref().unwrap_or(&it.name).replace('-', "_"))
        .partition(|name| !contents.stand_ins && crates.iter().all(|it| it.name != *name));
    let Pruned { solution, crates: used } = prune(&solution, &crates, &lacking, &real)?;
    if contents.only_what_is_used {
        crates = used;
    }

    let mut bundle = relocate(&solution, None, &crates)?;
    if has_any_word(tokens(&solution)?, &["try_from", "try_into", "from_iter"]) {
        bundle += "\n// In the prelude only from edition 2021.\n#[allow(unused_imports)]\n";
        bundle += "use std::{convert::{TryFrom as _, TryInto as _}, iter::FromIterator as _};\n";
    }
    if !crates.is_empty() {
        bundle += &note(project, &crates);
    }
    for Crate { name, text } in &crates {
        let body = tidy(&relocate(text, Some(name), &crates)?)?;
        bundle += &format!("\n#[allow(unused)]\nmod {name} {{\n{body}}} // mod {name}\n");
    }
    Ok(bundle)
}

/// Tells whoever reads the submission what the rest of it is.
fn note(project: &Project, crates: &[Crate]) -> String {
    let package = &project.package;
    let licence = package.license.as_ref().map_or("".into(), |it| format!(" ({it} licence)"));
    let mut note = format!(
        "\n// The solution ends here. Below is what it uses of {}{licence}, and stand-ins for crates.\n",
        package.name
    );
    if crates.iter().any(|it| it.text.contains("fn search(")) {
        note += "// The breadth-first search is `fn search`, at the top of `mod bfs`.\n";
    }
    note
}
