//! From the words that name a program to the very file that will run.

use super::run::{Limits, Program};
use crate::invocation::is_run_by_cargo;
use anyhow::{Context, Result, bail};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Looks in `PATH` and the current folder. `Command` would look beside the tool on Windows, and
/// find our solution instead of the user's.
pub fn find(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    // On Windows, `cargo run` also puts the tool's folder in `PATH`.
    if let Some(own) = env::current_exe().ok()?.parent().filter(|_| is_run_by_cargo()) {
        folders.retain(|folder| !folder.starts_with(own));
    }
    folders.insert(if cfg!(windows) { 0 } else { folders.len() }, here.clone());
    folders
        .iter()
        .find_map(|folder| which::which_in(&name, env::join_paths([folder]).ok(), &here).ok())
}

pub fn from_words(words: &[OsString], limits: Limits) -> Result<Program> {
    let Some((name, args)) = words.split_first() else { bail!("a command is empty") };
    match find(name) {
        Some(path) => Ok(Program::at(path, limits).with_args(args)),
        None if Path::new(name).is_file() => {
            bail!("cannot start {name:?}: it is not executable, nor C, C++, Rust or Python")
        }
        None => bail!("cannot start {name:?}: it is not in PATH or the current folder"),
    }
}

/// Split into words by the system's rules for quotes. No shell is involved.
pub fn split(command: &str) -> Result<Vec<OsString>> {
    #[cfg(unix)]
    let words = shell_words::split(command).ok();
    #[cfg(windows)]
    let words = Some(winsplit::split(command));
    let words = words.with_context(|| format!("{command:?} has an unclosed quote"))?;
    Ok(words.into_iter().map(Into::into).collect())
}

/// A helper of the user's, such as a generator.
pub fn helper(command: &str) -> Result<Program> {
    from_words(&split(command)?, Limits::LOOSE)
}

/// Every file that `words` may run or read, such as the `main.py` of `python3 main.py`.
pub fn files_in(words: &[OsString]) -> Vec<PathBuf> {
    let values = words.iter().filter_map(|word| Some(word.to_str()?.split_once('=')?.1.into()));
    words.iter().map(PathBuf::from).chain(values).chain(words.first().and_then(find)).collect()
}

pub fn files_of_helper(command: &str) -> Vec<PathBuf> {
    files_in(&split(command).unwrap_or_default())
}
