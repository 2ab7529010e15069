//! Puts back the user's cases if a program changes them, as one with a `freopen` left in does.
//!
//! It lives in the supervisor, which is still there to do so after Ctrl-C.

use anyhow::{Context, Result};
use cases::{FORMAT_FILE, Half, PROBLEM_FILE, Purpose, halves_in, parent_of, shortened};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// It acts when it is dropped.
pub struct Guard {
    /// The names of the cases in each folder.
    cases: BTreeMap<PathBuf, BTreeSet<String>>,
    /// Where each file's copy is.
    copies: BTreeMap<PathBuf, PathBuf>,
    /// What the tool itself is to write.
    spared: Option<PathBuf>,
}

impl Guard {
    /// Copies `files`, and the cases and their descriptions, beside them or in the current folder.
    pub fn new(files: &[PathBuf], spared: Option<PathBuf>, scratch: &Path) -> Result<Guard> {
        let mut cases = BTreeMap::new();
        let mut files = files.to_vec();
        let folders = files.iter().map(|file| parent_of(file).to_path_buf()).chain([".".into()]);
        for folder in folders.unique().collect_vec() {
            let halves = halves_in(&folder).unwrap_or_default();
            let inputs = halves.iter().filter(|half| half.named.purpose == Purpose::Input);
            let names = BTreeSet::from_iter(inputs.map(|half| half.named.case.clone()));
            files.extend(files_of_cases(&halves, &names));
            files.extend([FORMAT_FILE, PROBLEM_FILE].map(|name| folder.join(name)));
            cases.insert(folder, names);
        }
        let (store, mut copies) = (tempfile::tempdir_in(scratch)?.keep(), BTreeMap::new());
        for file in files.iter().filter(|file| file.is_file()).map(|file| shortened(file)).unique()
        {
            // One that cannot be read is no case of this run.
            let Ok(mut original) = fs::File::open(file) else { continue };
            let copy = store.join(copies.len().to_string());
            io::copy(&mut original, &mut fs::File::create(&copy)?)
                .with_context(|| format!("cannot keep a copy of {file:?}"))?;
            copies.insert(file.into(), copy);
        }
        Ok(Guard { cases, copies, spared })
    }

    /// Gives a note if `file` had changed.
    fn restore(&self, file: &Path) -> Result<Option<String>> {
        let before = self.copies.get(file).map(fs::read).transpose()?;
        let now = fs::read(file).ok();
        let is_spared = |spared| same_file::is_same_file(spared, file).unwrap_or(false);
        if before == now || self.spared.as_ref().is_some_and(is_spared) {
            return Ok(None);
        }
        let mut note = match before {
            Some(_) => format!("{file:?} was changed during the run, and is put back"),
            None => {
                format!("{file:?} would change a case, and is removed: it appeared during the run")
            }
        };
        // The change may be the user's own, made in an editor, so it is not thrown away.
        if let Some(now) = now.filter(|now| !now.is_empty()) {
            let (mut kept, path) = tempfile::NamedTempFile::with_prefix("grid-bfs-")?.keep()?;
            kept.write_all(&now)?;
            note += &format!(". What it held is in {}", path.display());
        }
        match before {
            Some(before) => fs::create_dir_all(parent_of(file)).and(fs::write(file, before))?,
            None => fs::remove_file(file)?,
        }
        Ok(Some(note))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // A new answer spoils a case too: it would be the program's own output.
        let mut files = BTreeSet::from_iter(self.copies.keys().cloned());
        for (folder, names) in &self.cases {
            files.extend(files_of_cases(&halves_in(folder).unwrap_or_default(), names));
        }
        for file in files {
            let warning = match self.restore(&file) {
                Ok(Some(note)) => note,
                Ok(None) => continue,
                Err(error) => format!("{file:?} was changed, and cannot be put back: {error}"),
            };
            _ = writeln!(io::stderr(), "warning: {warning}");
        }
    }
}

fn files_of_cases(halves: &[Half], names: &BTreeSet<String>) -> Vec<PathBuf> {
    // A C compiler leaves an `a.out`.
    let is_part = |half: &&Half| names.contains(&half.named.case) && !half.path.ends_with("a.out");
    halves.iter().filter(is_part).map(|half| shortened(&half.path).into()).collect()
}
