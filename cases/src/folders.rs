//! Finds the inputs and answers in a folder, and which of them belong together.

use super::names::{classify, purpose_of_word, Named, Purpose};
use std::fs;
use std::path::{Path, PathBuf};

/// A file that is the input or the answer of a case.
pub struct CaseFile {
    pub path: PathBuf,
    pub named: Named,
}

/// Sorted, and without the hidden ones.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listing = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = listing.map_err(|error| format!("cannot read {folder:?}: {error}"))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

/// Those in `folder`, and in an `in/` and an `out/` inside it.
pub fn case_files_in(folder: &Path) -> Result<Vec<CaseFile>, String> {
    if is_one_of_a_pair(folder) {
        return Ok(files_in_pair(parent_of(folder)));
    }
    let mut files = files_in_pair(folder);
    for path in entries(folder)? {
        if let Some(named) = classify(&path) {
            files.push(CaseFile { path, named });
        }
    }
    Ok(files)
}

/// The name of the case that the file at `path` belongs to, and that case's other files.
pub fn case_of(path: &Path) -> Result<(String, Vec<CaseFile>), String> {
    let (folder, name) = (parent_of(path), path.file_name().unwrap_or_default());
    let case = if is_one_of_a_pair(folder) {
        case_in_pair(path)
    } else {
        classify(path).map_or(name.to_string_lossy().into(), |named| named.case)
    };
    let mut files = case_files_in(folder)?;
    files.retain(|file| file.named.case == case && file.path != folder.join(name));
    Ok((case, files))
}

/// Whether it is an `in/` beside an `out/`, or the other way round.
pub fn is_one_of_a_pair(folder: &Path) -> bool {
    purpose_of_folder(folder).is_some() && !files_in_pair(parent_of(folder)).is_empty()
}

/// The files of an `in/` and an `out/` inside `folder`. There are none unless it has both.
fn files_in_pair(folder: &Path) -> Vec<CaseFile> {
    let mut files = Vec::new();
    for inner in entries(folder).unwrap_or_default() {
        if let Some(purpose) = purpose_of_folder(&inner) {
            files.extend(files_on_one_side(&inner, purpose));
        }
    }
    let has =
        |purpose| files.iter().any(|file| file.named.purpose == purpose && !file.named.is_fallback);
    if has(Purpose::Input) && has(Purpose::Answer) {
        files
    } else {
        Vec::new()
    }
}

/// The files of a `folder` that is named for `purpose`.
fn files_on_one_side(folder: &Path, purpose: Purpose) -> Vec<CaseFile> {
    let mut files = Vec::new();
    for path in entries(folder).unwrap_or_default().into_iter().filter(|it| it.is_file()) {
        // Such as an `in/1.out`, which may be what some program printed.
        let stray = classify(&path).filter(|named| named.is_certain && named.purpose != purpose);
        let named = Named {
            case: case_in_pair(&path),
            is_certain: false,
            is_fallback: stray.is_some(),
            purpose: stray.map_or(purpose, |named| named.purpose),
        };
        files.push(CaseFile { path, named });
    }
    // An `input/` that has an answer beside each input is an ordinary folder of cases.
    let is_whole = |file: &CaseFile| {
        let is_its_stray = |it: &CaseFile| it.named.is_fallback && it.named.case == file.named.case;
        classify(&file.path).is_some() && files.iter().any(is_its_stray)
    };
    if files.iter().all(is_whole) {
        files.clear();
    }
    files
}

fn case_in_pair(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    format!("in/{}", classify(path).map_or(stem.into(), |named| named.case))
}

fn purpose_of_folder(folder: &Path) -> Option<Purpose> {
    purpose_of_word(&folder.file_name()?.to_string_lossy().to_ascii_lowercase())
}

pub fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Without a `./` at its start.
pub fn shortened(path: &Path) -> &Path {
    path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path)
}
