//! Which problem the first word of a command stands for, and which folder is that problem's.

use super::case_files::holds_another_problem;
use super::{CommandLine, Setup, is_same_file, typed_in};
use crate::judging::Language;
use crate::problems::{MODELS, Model, model_of};
use crate::project::Project;
use anyhow::{Result, bail};
use cases::{Note, is_same_name, one_of_ours};
use itertools::Itertools;
use std::path::Path;

/// A setup that has only its name, model, file and folder so far.
pub fn look_up(
    command_line: &CommandLine,
    here: &Path,
    project: Option<&Project>,
) -> Result<Setup> {
    let mut setup =
        Setup { file: command_line.file.clone(), folder: here.into(), ..Setup::default() };
    if let Some(word) = &command_line.problem {
        let (typed, path) = (word.to_string_lossy(), typed_in(here, word));
        if project.is_none()
            && path.is_dir()
            && model_for(&typed, &path, &mut setup.notes).is_none()
        {
            return Ok(Setup { name: Some(typed.into()), folder: path, ..setup });
        }
        match problem_called(&typed, project) {
            Ok(name) => setup.name = Some(name),
            Err(_) if setup.file.is_none() && looks_like_a_file(&path) => {
                setup.file = Some(word.clone())
            }
            Err(error) if project.is_some() => return Err(error),
            // It may be one of our six, mistyped, whose answers would have been checked.
            Err(error) => {
                setup.notes.push(Note::Remark(format!("{error}. It is taken as your own")));
                setup.name = Some(typed.into());
            }
        }
    }
    setup.name = setup.name.or_else(|| problem_whose_samples_are(here, project?));
    let Some(name) = &setup.name else { return Ok(setup) };
    setup.model = one_of_ours(name).and_then(model_of);
    if let Some(project) = project {
        setup.folder = project.samples(name);
        // A binary of the user's may be named for another judge's problem with the same number.
        if model_of(name).is_none() {
            setup.model = model_for(name, &setup.folder, &mut setup.notes);
        }
    }
    Ok(setup)
}

/// The name of the problem that the user calls `typed`: one of the project's, or one with a model.
pub fn problem_called(typed: &str, project: Option<&Project>) -> Result<String> {
    let own = project.iter().flat_map(|project| project.problems()).map(|it| it.name.as_str());
    let own = own.collect_vec();
    let exact = own.iter().find(|name| **name == typed);
    let alike = own.iter().find(|name| is_same_name(name, typed));
    let by_path = project.and_then(|it| Some(it.problem_at(typed.as_ref())?.name.as_str()));
    if let Some(name) = exact.or(alike).copied().or(one_of_ours(typed)).or(by_path) {
        return Ok(name.into());
    }
    let known =
        MODELS.iter().map(|model| model.facts().name).chain(own).sorted().dedup().join(", ");
    let others = if project.is_some() { "" } else { ", or a judge's number for one" };
    bail!("there is no problem {typed:?}; the problems are {known}{others}")
}

/// The one of our six that `name` stands for, unless the cases in `folder` are another problem's.
fn model_for(name: &str, folder: &Path, notes: &mut Vec<Note>) -> Option<&'static dyn Model> {
    let ours = one_of_ours(name)?;
    let model = model_of(ours)?;
    if holds_another_problem(folder, model) {
        notes.push(Note::Remark(format!(
            "the cases in {folder:?} are not those of our {ours}, so it is taken as your own problem"
        )));
        return None;
    }
    Some(model)
}

fn looks_like_a_file(path: &Path) -> bool {
    path.is_file() || Language::of(path).is_some() || path.extension().is_some() && !path.is_dir()
}

fn problem_whose_samples_are(here: &Path, project: &Project) -> Option<String> {
    let mut names = project.problems().map(|target| &target.name);
    names.find(|name| is_same_file(&project.samples(name), here)).cloned()
}
