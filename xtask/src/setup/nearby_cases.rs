//! Which cases are this problem's where `--cases` does not say. A folder may hold several problems.

use super::case_files::{all_in, folders_named_for, in_users_folder};
use super::{Setup, is_same_file};
use crate::invocation::{from_here, quoted};
use crate::judging::Language;
use crate::problems::Model;
use anyhow::{Error, Result};
use cases::{Answers, Case, Note, entries, parent_of, shortened};
use itertools::{Itertools, chain};
use std::path::{Path, PathBuf};

/// Adds those in the problem's folder, and for one of our six those `here`.
///
/// `program` is the words that name it, as paths.
pub fn add_cases(
    setup: &mut Setup,
    is_in_project: bool,
    program: &[PathBuf],
    here: &Path,
    answers: Answers,
) -> Result<()> {
    let Setup { model, folder, our_cases, cases, notes, .. } = setup;
    let is_at_home = is_same_file(folder, here);
    let mut in_project = Vec::new();
    if is_in_project && folder.exists() {
        let found = cases::read_samples(folder, answers).map_err(Error::msg)?;
        notes.extend(found.notes);
        in_project = found.cases;
    }
    if let Some(model) = *model {
        *our_cases = if is_in_project { in_project } else { vec![model.official_sample()?] };
        if !(is_in_project && is_at_home) {
            *cases = of_model(model, here, folder, notes);
        }
        return Ok(());
    }
    if !is_at_home {
        let why = format!("not in {}", from_here(folder).display());
        keep_only(&mut all_in(here), |_| false, &why, answers, notes);
    }
    if is_in_project {
        *cases = in_project;
        return Ok(());
    }
    *cases = in_users_folder(folder, &[], folder, notes)?;
    keep_those_of_program(cases, program, folder, answers, notes);
    if answers == Answers::Required {
        keep_only(cases, |it| it.answer.is_some(), "no answer", answers, notes);
    }
    Ok(())
}

/// Those `here` with whose answer our reference agrees.
fn of_model(model: &dyn Model, here: &Path, home: &Path, notes: &mut Vec<Note>) -> Vec<Case> {
    let found = in_users_folder(here, &folders_named_for(model, here), home, notes);
    let mut cases = found.unwrap_or_else(|error| {
        // The files at fault may be another problem's.
        notes.push(Note::Remark(format!("the cases in this folder were not run: {error}")));
        Vec::new()
    });
    // Under `--cases` our reference answers an input. Here, only an answer shows whose it is.
    keep_only(&mut cases, |it| it.answer.is_some(), "no answer", Answers::Optional, notes);
    let why = format!("our reference for {} does not agree with the answer", model.facts().name);
    keep_only(&mut cases, |it| model.agrees_with(it), &why, Answers::Optional, notes);
    cases
}

/// Where several source files have cases, keeps those of the `program`, and any of none.
///
/// Some editors keep a whole contest in one folder, with `a_1.in` or `a_input0.txt` beside `a.py`.
fn keep_those_of_program(
    cases: &mut Vec<Case>,
    program: &[PathBuf],
    folder: &Path,
    answers: Answers,
    notes: &mut Vec<Note>,
) {
    let is_source = |file: &PathBuf| {
        let is_like_ours = program.iter().any(|word| word.extension() == file.extension());
        (Language::of(file).is_some() || is_like_ours) && file.is_file()
    };
    let folders = chain([folder], cases.iter().map(|case| parent_of(&case.files[0])));
    let files = folders.unique().flat_map(|folder| entries(folder).unwrap_or_default());
    let stems = files.filter(is_source).map(|source| stem_of(&source)).collect_vec();
    if cases.iter().filter_map(|case| owner(case, &stems)).all_equal() {
        return;
    }
    let is_programs = |stem: &str| program.iter().any(|word| stem_of(word) == stem);
    let is_kept = |case: &Case| owner(case, &stems).is_none_or(is_programs);
    keep_only(cases, is_kept, "named for another source file", answers, notes);
}

/// The one of the sources' `stems` that a case is named for, as `b_1`, `b2` and `b` are for `b`.
fn owner<'a>(case: &Case, stems: &'a [String]) -> Option<&'a str> {
    let name = case.name.rsplit('/').next()?.to_lowercase();
    // `2.in` is the second case, even beside a second attempt in `2.cpp`.
    if name.parse::<u8>().is_ok() {
        return None;
    }
    let begins_name = |stem: &&str| match name.strip_prefix(stem).map(|rest| rest.chars().next()) {
        Some(Some(next)) if next.is_ascii_digit() => !stem.ends_with(char::is_numeric),
        Some(Some(next)) => !next.is_alphabetic(),
        Some(None) => true,
        None => false,
    };
    // Likewise `a2.in` is for `a2.py` only where there is no `a.py`.
    stems
        .iter()
        .map(String::as_str)
        .filter(begins_name)
        .max_by_key(|stem| (*stem != name, stem.len()))
}

fn stem_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The others get a note with the way to run them. `answers` is what `--cases` would ask of them.
fn keep_only(
    cases: &mut Vec<Case>,
    is_kept: impl Fn(&Case) -> bool,
    why: &str,
    answers: Answers,
    notes: &mut Vec<Note>,
) {
    let others = cases.extract_if(.., |case| !is_kept(case)).collect_vec();
    let files = others.iter().map(|case| case.files[0].clone()).collect_vec();
    let mut flags = match &files[..] {
        [] => return,
        [file] => format!("--cases {}", quoted(&shortened(file).to_string_lossy())),
        _ => "--cases FILE".into(),
    };
    if answers == Answers::Required && others.iter().any(|case| case.answer.is_none()) {
        flags += " --reference PROGRAM";
    }
    notes.push(Note::LeftOut { files, reason: format!("{why}, so run only with {flags}") });
}
