//! The one way that the tools write a file: whole or not at all, and never over the user's work.

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Nothing but a submission is ever written in one of these languages.
const SOURCE_EXTENSIONS: [&str; 11] =
    ["c", "cc", "cpp", "cxx", "go", "h", "hpp", "java", "pas", "py", "rs"];

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Rust,
    Data,
}

pub struct Destination(PathBuf);

impl Destination {
    /// Refuses `path` if it is one of `precious` by any spelling or link, or is other source code.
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
            let extension =
                fs::canonicalize(&path)?.extension().unwrap_or_default().to_ascii_lowercase();
            let is_source = SOURCE_EXTENSIONS.iter().any(|it| extension == *it);
            ensure!(
                !is_source || content == Content::Rust && extension == "rs",
                "will not write over {path:?}: it is a source file"
            );
        }
        Ok(Destination(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.replace(text).with_context(|| format!("cannot write {:?}", self.0))
    }

    fn replace(&self, text: &str) -> io::Result<()> {
        let earlier = fs::metadata(&self.0).ok();
        match &earlier {
            // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
            Some(earlier) if !earlier.is_file() => return fs::write(&self.0, text),
            Some(earlier) if earlier.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let path = fs::canonicalize(&self.0).unwrap_or(self.0.clone());
        // Made like any file, since a temporary one would be private to its owner.
        let mut draft =
            tempfile::Builder::new().make_in(folder_of(&path), |it| fs::File::create_new(it))?;
        draft.write_all(text.as_bytes())?;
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
