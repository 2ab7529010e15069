//! Which cases are this problem's where `--cases` does not say. A folder may hold several problems.

use super::case_files::{all_in, folders_named_for, in_users_folder};
use super::{Setup, is_same_file};
use crate::invocation::{from_here, quoted};
use crate::judging::source::Language;
use crate::problems::model::Model;
use anyhow::{Error, Result};
use cases::{Answers, Note, Sample, entries, parent_of, shortened};
use itertools::{Itertools, chain};
use std::path::{Path, PathBuf};

/// Adds those in the problem's folder, and for one of our six those `here`.
///
/// `program` is the words that name it, as paths.
pub fn add_samples(
    setup: &mut Setup,
    is_in_project: bool,
    program: &[PathBuf],
    here: &Path,
    answers: Answers,
) -> Result<()> {
    let Setup { model, folder, our_samples, samples, notes, .. } = setup;
    let is_at_home = is_same_file(folder, here);
    let mut in_project = Vec::new();
    if is_in_project && folder.exists() {
        let found = cases::read_samples(folder, answers).map_err(Error::msg)?;
        notes.extend(found.notes);
        in_project = found.cases;
    }
    if let Some(model) = *model {
        *our_samples = if is_in_project { in_project } else { vec![model.official_sample()?] };
        if !(is_in_project && is_at_home) {
            *samples = of_model(model, here, folder, notes);
        }
        return Ok(());
    }
    if !is_at_home {
        let why = format!("not in {}", from_here(folder).display());
        keep_only(&mut all_in(here), |_| false, &why, answers, notes);
    }
    if is_in_project {
        *samples = in_project;
        return Ok(());
    }
    *samples = in_users_folder(folder, &[], folder, notes)?;
    keep_those_of_program(samples, program, folder, answers, notes);
    if answers == Answers::Required {
        keep_only(samples, |it| it.answer.is_some(), "no answer", answers, notes);
    }
    Ok(())
}

/// Those `here` with whose answer our reference agrees.
fn of_model(model: &dyn Model, here: &Path, home: &Path, notes: &mut Vec<Note>) -> Vec<Sample> {
    let found = in_users_folder(here, &folders_named_for(model, here), home, notes);
    let mut samples = found.unwrap_or_else(|error| {
        // The files at fault may be another problem's.
        notes.push(Note::Remark(format!("the cases in this folder were not run: {error}")));
        Vec::new()
    });
    // Under `--cases` our reference answers an input. Here, only an answer shows whose it is.
    keep_only(&mut samples, |it| it.answer.is_some(), "no answer", Answers::Optional, notes);
    let why = format!("our reference for {} does not agree with the answer", model.facts().name);
    keep_only(&mut samples, |it| model.agrees_with(it), &why, Answers::Optional, notes);
    samples
}

/// Where several source files have cases, keeps those of the `program`, and any of none.
///
/// Some editors keep a whole contest in one folder, with `a_1.in` or `a_input0.txt` beside `a.py`.
fn keep_those_of_program(
    samples: &mut Vec<Sample>,
    program: &[PathBuf],
    folder: &Path,
    answers: Answers,
    notes: &mut Vec<Note>,
) {
    let is_source = |file: &PathBuf| {
        let is_like_ours = program.iter().any(|word| word.extension() == file.extension());
        (Language::of(file).is_some() || is_like_ours) && file.is_file()
    };
    let folders = chain([folder], samples.iter().map(|sample| parent_of(&sample.files[0])));
    let files = folders.unique().flat_map(|folder| entries(folder).unwrap_or_default());
    let stems = files.filter(is_source).map(|source| stem_of(&source)).collect_vec();
    if samples.iter().filter_map(|sample| owner(sample, &stems)).all_equal() {
        return;
    }
    let is_programs = |stem: &str| program.iter().any(|word| stem_of(word) == stem);
    let is_kept = |sample: &Sample| owner(sample, &stems).is_none_or(is_programs);
    keep_only(samples, is_kept, "named for another source file", answers, notes);
}

/// The one of the sources' `stems` that a sample is named for, as `b_1`, `b2` and `b` are for `b`.
fn owner<'a>(sample: &Sample, stems: &'a [String]) -> Option<&'a str> {
    let name = sample.name.rsplit('/').next()?.to_lowercase();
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
    samples: &mut Vec<Sample>,
    is_kept: impl Fn(&Sample) -> bool,
    why: &str,
    answers: Answers,
    notes: &mut Vec<Note>,
) {
    let others = samples.extract_if(.., |sample| !is_kept(sample)).collect_vec();
    let files = others.iter().map(|sample| sample.files[0].clone()).collect_vec();
    let mut flags = match &files[..] {
        [] => return,
        [file] => format!("--cases {}", quoted(&shortened(file).to_string_lossy())),
        _ => "--cases FILE".into(),
    };
    if answers == Answers::Required && others.iter().any(|sample| sample.answer.is_none()) {
        flags += " --reference PROGRAM";
    }
    notes.push(Note::LeftOut { files, reason: format!("{why}, so run only with {flags}") });
}
