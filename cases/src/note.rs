//! What the user is told about the files that were found.

use super::folders::shortened;
use std::fmt;
use std::path::{Path, PathBuf};

pub enum Note {
    /// These look like cases or settings, and are not used.
    LeftOut {
        files: Vec<PathBuf>,
        reason: String,
    },
    Remark(String),
}

impl Note {
    pub fn left_out(file: &Path, reason: impl Into<String>) -> Note {
        Note::LeftOut { files: vec![file.into()], reason: reason.into() }
    }

    /// Two files have the same purpose, and only `used` counts.
    pub fn hidden_by(file: &Path, used: &Path) -> Note {
        Note::left_out(file, format!("{:?} is used instead", shortened(used)))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Note::Remark(text) => f.write_str(text),
            Note::LeftOut { files, reason } => {
                let names = Vec::from_iter(files.iter().map(|it| format!("{:?}", shortened(it))));
                let verb = if files.len() == 1 { "was" } else { "were" };
                write!(f, "{} {verb} left out: {reason}", names.join(", "))
            }
        }
    }
}
