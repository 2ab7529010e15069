//! Which files a command takes as its cases.

use anyhow::{Result, anyhow, ensure};
use cases::{Answers, Purpose, Sample, Samples, Strays, halves_in, one_of_ours};
use cases::{OTHER_TOOLS_FOLDERS, with_other_tools_folders};
use itertools::Itertools;
use same_file::is_same_file;
use std::path::{MAIN_SEPARATOR, Path};
use walkdir::{DirEntry, FilterEntry, WalkDir};

/// Where a Kattis package has files for testing its own validators.
const KATTIS_NON_CASES: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];

/// Those of `--cases`: one input, or a folder with all its subfolders.
pub fn named(path: &Path, answers: Answers) -> Result<Vec<Sample>> {
    ensure!(!cases::is_archive(path), "{path:?} is an archive: unpack it, and give the folder");
    let mut found = read(path, answers, Strays::Refused)?;
    let mut folders = subfolders(path, usize::MAX);
    while let Some(folder) = folders.next() {
        let folder = match folder {
            // It was read along with the folder that holds it.
            Ok(folder) if cases::is_one_of_a_pair(folder.path()) => continue,
            Ok(folder) => folder.into_path(),
            // A link that leads round in a circle hides nothing.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => {
                found.notes.push(cases::Note::Remark(format!("not everything was read: {error}")));
                continue;
            }
        };
        if KATTIS_NON_CASES.iter().any(|name| folder.ends_with(name)) {
            found.notes.push(cases::Note::left_out(&folder, "it tests a package's validators"));
            folders.skip_current_dir();
            continue;
        }
        // A package has much in it that is no case.
        let Samples { cases: samples, notes } = read(&folder, answers, Strays::Noted)?;
        let prefix = folder.strip_prefix(path)?.iter().map(|it| it.to_string_lossy()).join("/");
        found.notes.extend(notes);
        for sample in samples {
            add(&mut found.cases, Sample { name: format!("{prefix}/{}", sample.name), ..sample });
        }
    }
    let samples = announced(found);
    ensure!(!samples.is_empty(), "there are no cases in {path:?}: it needs NAME.in with NAME.out");
    Ok(samples)
}

/// Those in a problem's own folder of the project, as `cargo test` reads them.
pub fn samples(folder: &Path, answers: Answers) -> Result<Vec<Sample>> {
    let found =
        if folder.exists() { cases::read_samples(folder, answers) } else { Ok(Samples::default()) };
    Ok(announced(found.map_err(|error| anyhow!(error))?))
}

/// Those in a folder of the user's, where anything else may lie too.
///
/// A subfolder is read if another tool made it, or if it is named for `ours`, one of our six. Any
/// other with cases gets a note, unless the problem's own `home` is in it.
pub fn at_hand(folder: &Path, ours: Option<&str>, home: &Path) -> Result<Vec<Sample>> {
    let (own, mut samples) =
        (announced(read(folder, Answers::Optional, Strays::Noted)?), Vec::new());
    let mut unread = Vec::new();
    for inner in subfolders(folder, 1).flatten() {
        let (name, inner) = (inner.file_name().to_string_lossy(), inner.path());
        if cases::is_one_of_a_pair(inner) || !holds_a_case(inner) {
            continue;
        }
        let shown = format!("{}{MAIN_SEPARATOR}", cases::shortened(inner).display());
        if OTHER_TOOLS_FOLDERS.contains(&&*name) || ours.is_some() && one_of_ours(&name) == ours {
            let too = if own.iter().any(|sample| sample.answer.is_some()) { " too" } else { "" };
            eprintln!("note: the cases are taken from {shown}{too}");
            for mut sample in at_hand(inner, None, home)? {
                if own.iter().chain(&samples).any(|other| other.name == sample.name) {
                    sample.name = format!("{name}/{}", sample.name);
                }
                samples.push(sample);
            }
        } else if !is_same_file(inner, cases::parent_of(home)).unwrap_or(false) {
            unread.push(shown);
        }
    }
    if !unread.is_empty() {
        eprintln!("note: the cases in {} are run only with --cases FOLDER", unread.join(", "));
    }
    own.into_iter().for_each(|sample| add(&mut samples, sample));
    Ok(samples)
}

/// Those at hand in `folder` that have an answer. Nothing is said of the rest.
pub fn answered_in(folder: &Path) -> Vec<Sample> {
    let folders = with_other_tools_folders(folder).into_iter().filter(|folder| folder.is_dir());
    folders.flat_map(|folder| all_in(&folder)).filter(|sample| sample.answer.is_some()).collect()
}

/// Those in `folder` itself, with an answer or not. Nothing is said of any other file.
pub fn all_in(folder: &Path) -> Vec<Sample> {
    read(folder, Answers::Optional, Strays::Noted).unwrap_or_default().cases
}

fn read(path: &Path, answers: Answers, strays: Strays) -> Result<Samples> {
    cases::read(path, answers, strays).map_err(|error| anyhow!(error))
}

/// Those that are not hidden, down to `depth`.
fn subfolders(folder: &Path, depth: usize) -> FilterEntry<fn(&DirEntry) -> bool> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    walk.sort_by_file_name().into_iter().filter_entry(|it| {
        it.file_type().is_dir() && !it.file_name().to_string_lossy().starts_with('.')
    })
}

/// Whether an input and its answer lie in `folder`, or one folder further down. Only names are read.
fn holds_a_case(folder: &Path) -> bool {
    let inner = subfolders(folder, 1).flatten().map(DirEntry::into_path);
    [folder.into()].into_iter().chain(inner).any(|folder| {
        let halves = halves_in(&folder).unwrap_or_default().into_iter().map(|half| half.named);
        let (inputs, answers): (Vec<_>, Vec<_>) =
            halves.partition(|it| it.purpose == Purpose::Input);
        inputs.iter().any(|input| answers.iter().any(|answer| answer.case == input.case))
    })
}

/// A case that is reached by several links is run once.
fn add(samples: &mut Vec<Sample>, sample: Sample) {
    let is_linked = |earlier: &Sample| {
        (&earlier.input, &earlier.answer) == (&sample.input, &sample.answer)
            && is_same_file(&earlier.files[0], &sample.files[0]).unwrap_or(false)
    };
    if !samples.iter().any(is_linked) {
        samples.push(sample);
    }
}

fn announced(found: Samples) -> Vec<Sample> {
    found.notes.iter().for_each(|note| eprintln!("note: {note}"));
    found.cases
}
