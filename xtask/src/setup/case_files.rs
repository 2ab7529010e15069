//! Reads the cases in a folder and in those of its subfolders that count.

use super::is_same_file;
use crate::problems::Model;
use anyhow::{Error, Result, ensure};
use cases::{Answers, Case, LoneFiles, Note, OTHER_TOOLS_FOLDERS, Purpose, parent_of};
use cases::{case_files_in, entries, is_one_of_a_pair, one_of_ours, with_other_tools_folders};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Where a Kattis package has files for testing its own validators.
const KATTIS_NON_CASES: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];

/// Those of `--cases`: one input, or a folder with all its subfolders.
pub fn named(path: &Path, answers: Answers, notes: &mut Vec<Note>) -> Result<Vec<Case>> {
    ensure!(!cases::is_archive(path), "{path:?} is an archive: unpack it, and give the folder");
    let is_read = |folder: &Path| !KATTIS_NON_CASES.iter().any(|name| folder.ends_with(name));
    let (cases, skipped) = read_tree(path, answers, LoneFiles::Refused, is_read, notes)?;
    notes.extend(skipped.iter().map(|it| Note::left_out(it, "it tests a package's validators")));
    Ok(cases)
}

/// Those in a folder of the user's, where anything else may lie too.
///
/// A subfolder is read if another tool made it, or if it is among `more`. Any other with cases gets
/// a note, unless the problem's own `home` is in it.
pub fn in_users_folder(
    folder: &Path,
    more: &[PathBuf],
    home: &Path,
    notes: &mut Vec<Note>,
) -> Result<Vec<Case>> {
    let is_read = |inner: &Path| {
        OTHER_TOOLS_FOLDERS.iter().any(|name| inner.ends_with(name)) || more.contains(&inner.into())
    };
    let (cases, mut skipped) =
        read_tree(folder, Answers::Optional, LoneFiles::Noted, is_read, notes)?;
    skipped.retain(|inner| holds_a_case(inner) && !is_same_file(inner, parent_of(home)));
    if !skipped.is_empty() {
        let reason = "the cases there are run only with --cases FOLDER".into();
        notes.push(Note::LeftOut { files: skipped, reason });
    }
    Ok(cases)
}

/// The cases at `path` and in each folder below it that `is_read`, and the folders that are not.
fn read_tree(
    path: &Path,
    answers: Answers,
    lone_files: LoneFiles,
    is_read: impl Fn(&Path) -> bool,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Case>, Vec<PathBuf>)> {
    let mut found = cases::read(path, answers, lone_files).map_err(Error::msg)?;
    notes.append(&mut found.notes);
    let (mut cases, mut skipped) = (found.cases, Vec::new());
    let walk = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name();
    let mut folders = walk.into_iter().filter_entry(|it| {
        it.file_type().is_dir() && !it.file_name().to_string_lossy().starts_with('.')
    });
    while let Some(folder) = folders.next() {
        let folder = match folder {
            // It was read along with the folder that holds it.
            Ok(folder) if is_one_of_a_pair(folder.path()) => continue,
            Ok(folder) => folder.into_path(),
            // A link that leads round in a circle hides nothing.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => {
                notes.push(Note::left_out(error.path().unwrap_or(path), error.to_string()));
                continue;
            }
        };
        if !is_read(&folder) {
            skipped.push(folder);
            folders.skip_current_dir();
            continue;
        }
        let prefix = folder.strip_prefix(path)?.iter().map(|it| it.to_string_lossy()).join("/");
        // A package has much in it that is no case.
        let found = cases::read(&folder, answers, LoneFiles::Noted).map_err(Error::msg)?;
        notes.extend(found.notes);
        for case in found.cases {
            if !cases.iter().any(|earlier| is_link_to(earlier, &case)) {
                cases.push(Case { name: format!("{prefix}/{}", case.name), ..case });
            }
        }
    }
    Ok((cases, skipped))
}

/// Those in `folder` itself, with an answer or not. Nothing is said of any other file.
pub fn all_in(folder: &Path) -> Vec<Case> {
    cases::read(folder, Answers::Optional, LoneFiles::Noted).unwrap_or_default().cases
}

/// The same for those with an answer, there and where other tools leave them.
pub fn answered_in(folder: &Path) -> Vec<Case> {
    let folders = with_other_tools_folders(folder).into_iter().filter(|folder| folder.is_dir());
    folders.flat_map(|folder| all_in(&folder)).filter(|case| case.answer.is_some()).collect()
}

/// Whether `folder` has cases, and none of them is of the `model`'s problem.
pub fn holds_another_problem(folder: &Path, model: &dyn Model) -> bool {
    let cases = answered_in(folder);
    !cases.is_empty() && !cases.iter().any(|case| model.agrees_with(case))
}

/// Those in `folder` that are named for the `model`'s problem, such as `P1825`.
pub fn folders_named_for(model: &dyn Model, folder: &Path) -> Vec<PathBuf> {
    let is_named = |inner: &PathBuf| {
        let name = inner.file_name().unwrap_or_default().to_string_lossy();
        one_of_ours(&name) == Some(model.facts().name)
    };
    subfolders(folder).filter(is_named).collect()
}

fn subfolders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).unwrap_or_default().into_iter().filter(|path| path.is_dir())
}

/// Whether an input and its answer lie in `folder`, or one folder further down. Only names are read.
fn holds_a_case(folder: &Path) -> bool {
    [folder.into()].into_iter().chain(subfolders(folder)).any(|folder| {
        let files = case_files_in(&folder).unwrap_or_default().into_iter().map(|file| file.named);
        let (inputs, answers): (Vec<_>, Vec<_>) =
            files.partition(|it| it.purpose == Purpose::Input);
        inputs.iter().any(|input| answers.iter().any(|answer| answer.case == input.case))
    })
}

/// A case that is reached by several links is run once.
fn is_link_to(one: &Case, other: &Case) -> bool {
    (&one.input, &one.answer) == (&other.input, &other.answer)
        && is_same_file(&one.files[0], &other.files[0])
}
