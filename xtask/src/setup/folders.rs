//! Where `problem.toml` and `format.txt` are looked for: from the cases up to the problem's folder.

use super::case_files::{folders_named_for, holds_another_problem};
use super::{Setup, is_same_file};
use anyhow::{Error, Result};
use cases::{Note, OTHER_TOOLS_FOLDERS, files_called, parent_of};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The file called `name` that is nearest to the cases. Any other, on the way or `here`, gets a note.
///
/// `program` is the words that name it, as paths.
pub fn nearest(
    name: &str,
    setup: &mut Setup,
    cases_path: Option<&Path>,
    program: &[PathBuf],
    here: &Path,
) -> Result<Option<PathBuf>> {
    let mut files =
        files_called(name, &to_search(setup, cases_path, program, here)).map_err(Error::msg)?;
    let nearest = files.first().cloned();
    files.extend(Some(here.join(name)).filter(|file| file.exists()));
    for file in files.iter().unique_by(|file| file.canonicalize().ok()) {
        match &nearest {
            Some(used) if used == file => {}
            Some(used) => setup.notes.push(Note::hidden_by(file, used)),
            None => setup.notes.push(Note::left_out(file, "it is not in this problem's folder")),
        }
    }
    Ok(nearest)
}

/// The nearest to the cases first.
fn to_search(
    setup: &Setup,
    cases_path: Option<&Path>,
    program: &[PathBuf],
    here: &Path,
) -> Vec<PathBuf> {
    let start = match cases_path {
        Some(input) if !input.is_dir() => parent_of(input),
        folder => folder.unwrap_or(&setup.folder),
    };
    let mut programs_folders = program.iter().filter(|it| it.is_file()).map(|it| parent_of(it));
    let end = match programs_folders.find(|folder| is_within(start, folder)) {
        Some(folder) if setup.name.is_none() => folder,
        _ => &setup.folder,
    };
    let mut searched = vec![start.to_path_buf()];
    for folder in start.ancestors().skip(1) {
        // The current folder and those above it may be any other problem's.
        let is_too_high = folder.file_name().is_none() || is_within(here, folder);
        if is_too_high || is_within(end, folder) {
            break;
        }
        searched.push(folder.into());
    }
    searched.push(end.into());
    searched.dedup();
    let real_start = start.canonicalize().unwrap_or_default();
    if OTHER_TOOLS_FOLDERS.iter().any(|name| real_start.ends_with(name)) {
        searched.push(start.join(".."));
    }
    // One of our six may be tested anywhere, even in another problem's folder.
    if let Some(model) = setup.model {
        searched.retain(|folder| !is_same_file(folder, here));
        searched.extend(folders_named_for(model, here));
        searched.push(here.into());
        searched.retain(|folder| {
            cases_path.is_some() && folder == start || !holds_another_problem(folder, model)
        });
    }
    searched
}

/// Whether `inner` is `outer`, or lies in it at any depth.
fn is_within(inner: &Path, outer: &Path) -> bool {
    match (inner.canonicalize(), outer.canonicalize()) {
        (Ok(inner), Ok(outer)) => inner.starts_with(outer),
        _ => false,
    }
}
