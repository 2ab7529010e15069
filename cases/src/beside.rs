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

/// The file called `name` in the first of the `folders` that has one.
pub fn find_in(folders: &[PathBuf], name: &str) -> Result<Option<PathBuf>, String> {
    let find = |name: &str| {
        let path = folders.iter().map(|folder| folder.join(name)).find(|path| path.exists())?;
        Some(shortened(&path).to_path_buf())
    };
    // Windows hides the extension that Notepad adds.
    match (find(name), find(&format!("{name}.txt"))) {
        (None, Some(path)) => Err(format!(
            "there is no {name}, but there is a {}, as Notepad saves it: rename that",
            path.display()
        )),
        (found, _) => Ok(found),
    }
}
