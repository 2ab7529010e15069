//! Finds the files that lie beside a problem's cases, and describe the problem.

use super::folders::shortened;
use std::path::{Path, PathBuf};

pub const FORMAT_FILE: &str = "format.txt";
pub const PROBLEM_FILE: &str = "problem.toml";

/// Where oj and atcoder-cli download a problem's samples to.
pub const OTHER_TOOLS_FOLDERS: [&str; 2] = ["test", "tests"];

/// `folder`, and those in it where another tool may have left a problem's files.
pub fn with_other_tools_folders(folder: &Path) -> Vec<PathBuf> {
    [folder.into()].into_iter().chain(OTHER_TOOLS_FOLDERS.map(|name| folder.join(name))).collect()
}

/// The files called `name` in the `folders`, and where another tool may have left them, in that order.
pub fn files_called(name: &str, folders: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let find = |name: &str| -> Vec<PathBuf> {
        let folders = folders.iter().flat_map(|folder| with_other_tools_folders(folder));
        folders
            .map(|it| shortened(&it.join(name)).into())
            .filter(|it: &PathBuf| it.exists())
            .collect()
    };
    let found = find(name);
    // Windows hides the extension that Notepad adds.
    match find(&format!("{name}.txt")).first() {
        Some(path) if found.is_empty() => Err(format!(
            "there is no {name}, but there is a {}, as Notepad saves it: rename that",
            path.display()
        )),
        _ => Ok(found),
    }
}
