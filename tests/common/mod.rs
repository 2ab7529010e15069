//! Runs the real binaries.

use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The binary, with all three streams piped.
pub fn command(problem: &str) -> Command {
    // Cargo builds every binary into one folder, so one known path finds those added later.
    let known = Path::new(env!("CARGO_BIN_EXE_knight"));
    let mut command = Command::new(known.with_file_name(format!("{problem}{EXE_SUFFIX}")));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn output(problem: &str, input: &[u8]) -> Output {
    let mut child = command(problem).spawn().expect("the binary starts");
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The write fails, harmlessly, if the binary stops at an error.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

pub fn run(problem: &str, input: impl AsRef<[u8]>) -> Run {
    let output = output(problem, input.as_ref());
    Run {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    }
}
