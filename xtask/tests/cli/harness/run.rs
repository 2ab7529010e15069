//! Runs a program, and checks what it said.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Checks the status, and that stdout or stderr has each of `phrases`.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Run {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "{phrase:?} is not in:\n{said}");
        }
        self
    }

    #[track_caller]
    pub fn without(self, phrase: &str) -> Run {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert!(!said.contains(phrase), "{phrase:?} is in:\n{said}");
        self
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into();
    Run { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// `None`, with a word that the test is skipped, where there is no such compiler.
pub fn tool_if_installed(name: &str) -> Option<Command> {
    if Command::new(name).arg("--version").output().is_ok() {
        return Some(Command::new(name));
    }
    skip(name);
    None
}

/// Says that a test goes without the `missing` thing. Under CI, that fails it.
pub fn skip(missing: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI needs {missing}");
    let test = std::thread::current();
    let test = test.name().unwrap_or("a test");
    // Unlike `eprintln!`, this is not captured.
    _ = writeln!(std::io::stderr(), "{test} skipped what needs {missing}");
}
