//! The one way that the tools write a file: whole or not at all, and never over the user's work.

use crate::cases::{is_named_as_answer, other_half, parent_of};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use same_file::Handle;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Ends a submission that has no library in it, which could not otherwise be told from a solution.
const SUBMISSION_MARK: &str = "// Written by `bundle`, which may replace this file.";

const DATA_EXTENSIONS: [&str; 3] = ["dat", "in", "input"];

/// What a flag writes, and so the only kind of file that it may replace.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Submission,
    Svg,
    /// With a test for whether a text reads as the problem's layout.
    Input(&'a dyn Fn(&str) -> bool),
    /// An input of a problem that has no format.
    Data,
}

impl Content<'_> {
    fn is_in(self, path: &Path, text: &str) -> bool {
        match self {
            Content::Submission => {
                // Every release opens and closes a crate that it pastes in like this.
                let lines = text.lines().map(str::trim_end).collect_vec();
                let pasted =
                    lines.iter().tuple_windows().filter(|(above, _)| **above == "#[allow(unused)]");
                let mut names =
                    pasted.filter_map(|(_, line)| line.strip_prefix("mod ")?.strip_suffix(" {"));
                lines.contains(&SUBMISSION_MARK)
                    || names.any(|name| lines.contains(&format!("}} // mod {name}").as_str()))
            }
            Content::Svg => {
                ["<svg", "<?xml"].iter().any(|it| text.trim_start().starts_with(it))
                    && text.contains("<svg")
            }
            Content::Input(is_input) => is_input(text),
            Content::Data => {
                let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
                let is_data = DATA_EXTENSIONS.iter().any(|it| extension == *it);
                // Notes and formats are `.txt` files too, and they have words in them.
                is_data || extension == "txt" && !has_words(text)
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Content::Submission => "an earlier submission",
            Content::Svg => "an SVG",
            Content::Input(_) => "an input of this problem",
            Content::Data => "a data file, such as a .in",
        }
    }
}

pub struct Destination(PathBuf);

impl Destination {
    /// Refuses `path` if it is one of `precious` by any spelling or link, or holds other content.
    pub fn new(
        path: PathBuf,
        content: Content,
        precious: impl IntoIterator<Item = PathBuf>,
    ) -> Result<Destination> {
        ensure!(!path.is_dir(), "cannot write {path:?}: it is a folder");
        ensure!(parent_of(&path).is_dir(), "cannot write {path:?}: there is no such folder");
        let is_input = matches!(content, Content::Input(_) | Content::Data);
        // Even a new file would make a false case of it.
        if is_input
            && let Some(other) = other_half(&fs::canonicalize(&path).unwrap_or(path.clone()))
        {
            let other = other.file_name().unwrap_or_default();
            bail!(
                "will not write over {path:?}: it makes a case with {other:?}; choose another name"
            );
        }
        if path.is_file() {
            let target =
                Handle::from_path(&path).with_context(|| format!("cannot write {path:?}"))?;
            let files = precious.into_iter().filter(|file| file.is_file());
            let mut handles = files.map(Handle::from_path).chain([Handle::stdin()]).flatten();
            ensure!(
                handles.all(|handle| handle != target),
                "will not write over {path:?}: it is part of the project, or this command uses it"
            );
            let bytes = fs::read(&path).with_context(|| format!("cannot read {path:?}"))?;
            let (real_path, text) = (fs::canonicalize(&path)?, encoding_rs::UTF_8.decode(&bytes).0);
            ensure!(
                !(is_input && is_named_as_answer(&real_path)),
                "will not write over {path:?}: it is named as an answer; choose another name"
            );
            ensure!(
                text.trim().is_empty() || content.is_in(&real_path, &text),
                "will not write over {path:?}: it is not {}; delete it first, or choose another name",
                content.name()
            );
        }
        Ok(Destination(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.replace(bytes.as_ref()).with_context(|| format!("cannot write {:?}", self.0))
    }

    /// Leaves it so that the next submission may replace it.
    pub fn write_submission(&self, source: &str) -> Result<()> {
        match Content::Submission.is_in(&self.0, source) {
            true => self.write(source),
            false => self.write(format!("{source}\n{SUBMISSION_MARK}\n")),
        }
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let earlier = fs::metadata(&self.0).ok();
        match &earlier {
            // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
            Some(earlier) if !earlier.is_file() => return fs::write(&self.0, bytes),
            Some(earlier) if earlier.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let path = fs::canonicalize(&self.0).unwrap_or(self.0.clone());
        // Made like any file, since a temporary one would be private to its owner.
        let mut draft =
            tempfile::Builder::new().make_in(parent_of(&path), |it| fs::File::create_new(it))?;
        draft.write_all(bytes)?;
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        draft.persist(path)?;
        Ok(())
    }
}

/// Whether it opens with a letter, or some line has two words in a row that are all letters.
fn has_words(text: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let has_two =
        |line: &str| line.split(' ').tuple_windows().any(|(a, b)| is_word(a) && is_word(b));
    text.trim_start().starts_with(char::is_alphabetic) || text.lines().any(has_two)
}
