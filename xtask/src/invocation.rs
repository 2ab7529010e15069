//! How the tool was called, for telling the user what to type.

use itertools::Itertools;
use std::env;
use std::path::Path;

pub fn is_run_by_cargo() -> bool {
    env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"))
}

pub fn tool_name() -> &'static str {
    if is_run_by_cargo() { "cargo xtask" } else { "grid-bfs" }
}

/// As the user would type it.
pub fn from_here(path: &Path) -> &Path {
    let here = env::current_dir().unwrap_or_default();
    cases::shortened(path.strip_prefix(here).unwrap_or(path))
}

/// The command that was typed, with `options` added after the subcommand.
pub fn repeated(options: &[String]) -> String {
    let mut words =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    words.splice(1..1, options.iter().cloned());
    format!("{} {}", tool_name(), words.iter().map(|word| quoted(word)).join(" "))
}

#[cfg(unix)]
pub fn quoted(word: &str) -> String {
    shell_words::quote(word).into()
}

#[cfg(windows)]
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./\\:=+".contains(c);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.into(),
        false => format!("\"{}\"", word.replace('"', "\\\"")),
    }
}
