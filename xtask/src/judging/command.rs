//! Finds the file that a command names, and splits a command into words without a shell.

use super::run::{Limits, Program};
use crate::invocation::is_run_by_cargo;
use anyhow::{Context, Result, bail};
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Looks in the current folder, and then in `PATH`: a file here called `test` is the user's.
pub fn find(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let own = which::which_in(&name, env::join_paths([&here]).ok(), &here).ok();
    if own.is_some() || Path::new(&name).is_file() { own } else { find_installed(&name) }
}

/// Looks in `PATH` alone. `Command` would also look beside the tool on Windows, and find our
/// solution instead of the user's.
pub fn find_installed(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    // On Windows, `cargo run` also puts the tool's folder in `PATH`.
    if let Some(own) = env::current_exe().ok()?.parent()
        && is_run_by_cargo()
    {
        folders.retain(|folder| !folder.starts_with(own));
    }
    which::which_in(&name, env::join_paths(folders).ok(), env::current_dir().ok()?).ok()
}

/// It runs in the current folder, where its arguments may name files.
pub fn from_words(words: &[OsString], limits: Limits) -> Result<Program> {
    let Some((name, args)) = words.split_first() else { bail!("a command is empty") };
    match find(name).filter(|path| !is_foreign_source(path)) {
        Some(path) => Ok(Program::at(path, limits).with_args(args).in_current_folder()),
        None if Path::new(name).is_file() => bail!(
            "cannot start {name:?}: it is not executable, nor C, C++, Rust, Python or Java.\n\
             Give the command that runs it instead: `-- COMMAND` for your program, as in `-- node main.js`, or in quotes after a flag."
        ),
        None => bail!("cannot start {name:?}: it is not in PATH or the current folder"),
    }
}

/// Whether it runs by itself. Being executable is not enough: on some disks every file is.
pub fn is_script(name: &Path) -> bool {
    cfg!(unix) && find(name).is_some_and(|path| start_of(&path).starts_with(b"#!"))
}

/// Whether it is machine code. A script, by contrast, often starts a file that lies beside it.
pub fn is_compiled(path: &Path) -> bool {
    start_of(path).contains(&0)
}

/// Such as `main.go` on one of those disks. The system would hand it to a shell.
fn is_foreign_source(path: &Path) -> bool {
    let (start, extension) = (start_of(path), path.extension().unwrap_or("sh".as_ref()));
    let is_run_by_shell = ["sh", "bat", "cmd"].iter().any(|it| extension.eq_ignore_ascii_case(it));
    !is_run_by_shell && !start.is_empty() && !start.starts_with(b"#!") && !start.contains(&0)
}

fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    start
}

/// A file's name, even with spaces, or else words split by the system's rules for quotes.
/// No shell is involved.
pub fn split(command: &str) -> Result<Vec<OsString>> {
    if Path::new(command).is_file() || find(command).is_some() {
        return Ok(vec![command.into()]);
    }
    #[cfg(unix)]
    let words = shell_words::split(command).ok();
    #[cfg(windows)]
    let words = Some(winsplit::split(command));
    let words = words.with_context(|| format!("{command:?} has an unclosed quote"))?;
    Ok(words.into_iter().map(Into::into).collect())
}
