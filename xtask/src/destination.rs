//! The one way that the tools write a file: whole or not at all, and never over the user's work.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use same_file::Handle;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Ends a submission that has no library in it, which could not otherwise be told from a solution.
const SUBMISSION_MARK: &str = "// Written by `bundle`, which may replace this file.";

const DATA_EXTENSIONS: [&str; 4] = ["dat", "in", "input", "txt"];

/// What a flag writes, and so the only kind of file that it may replace.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Submission,
    Svg,
    /// With a test for whether a text is an input of this problem, whatever its file is called.
    Input(&'a dyn Fn(&str) -> bool),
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
            Content::Input(is_input) => {
                let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
                let is_named_as_answer =
                    ["out", "ans", "sol", "a"].iter().any(|it| extension == *it);
                DATA_EXTENSIONS.iter().any(|it| extension == *it) && !path.ends_with("format.txt")
                    || !is_named_as_answer && is_input(text)
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Content::Submission => "an earlier submission",
            Content::Svg => "an SVG",
            Content::Input(_) => "a data file, such as .in or .txt",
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
        ensure!(folder_of(&path).is_dir(), "cannot write {path:?}: there is no such folder");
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
            tempfile::Builder::new().make_in(folder_of(&path), |it| fs::File::create_new(it))?;
        draft.write_all(bytes)?;
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        draft.persist(path)?;
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
