//! Which files a command takes as its cases.

use crate::cases::{self, Answers, Sample, Samples, Strays};
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Where oj and atcoder-cli download a problem's samples to.
const OTHER_TOOLS_FOLDERS: [&str; 2] = ["test", "tests"];

/// Those of `--cases`: one input, or a folder with all its subfolders.
pub fn named(path: &Path, answers: Answers) -> Result<Vec<Sample>> {
    ensure!(!cases::is_archive(path), "{path:?} is an archive: unpack it, and give the folder");
    let mut found = cases::read(path, answers, Strays::Refused).map_err(|error| anyhow!(error))?;
    let walk = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let folders = walk.filter_entry(|it| {
        it.file_type().is_dir() && !it.file_name().to_string_lossy().starts_with('.')
    });
    for folder in folders {
        let folder = match folder {
            // It was read along with the folder that holds it.
            Ok(folder) if cases::is_one_of_a_pair(folder.path()) => continue,
            Ok(folder) => folder.into_path(),
            // A link that leads round in a circle hides nothing.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => {
                found.notes.push(format!("not everything was read: {error}"));
                continue;
            }
        };
        // A package has much in it that is no case, such as inputs that are meant to be invalid.
        let Samples { cases, notes } =
            cases::read(&folder, answers, Strays::Noted).map_err(|error| anyhow!(error))?;
        let prefix = folder.strip_prefix(path)?.iter().map(|it| it.to_string_lossy()).join("/");
        found.notes.extend(notes);
        for case in cases {
            if !found.cases.iter().any(|earlier| is_linked(earlier, &case)) {
                found.cases.push(Sample { name: format!("{prefix}/{}", case.name), ..case });
            }
        }
    }
    let cases = announced(found);
    ensure!(!cases.is_empty(), "there are no cases in {path:?}: it needs NAME.in with NAME.out");
    Ok(cases)
}

/// Those in a problem's own folder of the project, as `cargo test` reads them.
pub fn samples(folder: &Path, answers: Answers) -> Result<Vec<Sample>> {
    let found =
        if folder.exists() { cases::read_samples(folder, answers) } else { Ok(Samples::default()) };
    Ok(announced(found.map_err(|error| anyhow!(error))?))
}

/// Those in a folder of the user's, where anything else may lie too.
pub fn at_hand(folder: &Path, answers: Answers) -> Result<Vec<Sample>> {
    let read = |folder| cases::read(folder, answers, Strays::Noted).map_err(|error| anyhow!(error));
    let mut cases = announced(read(folder)?);
    if let Some(inner) = left_by_another_tool(folder) {
        let shown = inner.strip_prefix(".").unwrap_or(&inner).display();
        eprintln!("note: the cases are taken from {shown}{}", std::path::MAIN_SEPARATOR);
        cases.splice(..0, announced(read(&inner)?));
    }
    Ok(cases)
}

/// Those in `folder` that have an answer. Nothing is said of the rest.
pub fn answered_in(folder: &Path) -> Vec<Sample> {
    cases::read(folder, Answers::Required, Strays::Noted).unwrap_or_default().cases
}

/// The subfolder that holds the cases, if `folder` itself has none with an answer.
pub fn left_by_another_tool(folder: &Path) -> Option<PathBuf> {
    let mut inner = OTHER_TOOLS_FOLDERS.iter().map(|name| folder.join(name));
    let inner = inner.find(|inner| inner.is_dir() && !answered_in(inner).is_empty())?;
    answered_in(folder).is_empty().then_some(inner)
}

fn is_linked(earlier: &Sample, later: &Sample) -> bool {
    (&earlier.input, &earlier.answer) == (&later.input, &later.answer)
        && same_file::is_same_file(&earlier.files[0], &later.files[0]).unwrap_or(false)
}

fn announced(found: Samples) -> Vec<Sample> {
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    found.cases
}
