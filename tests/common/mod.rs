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

pub fn binary(problem: &str) -> PathBuf {
    // Cargo builds every binary into one folder, so one known path finds those added later.
    Path::new(env!("CARGO_BIN_EXE_knight")).with_file_name(format!("{problem}{EXE_SUFFIX}"))
}

/// The binary, with all three streams piped.
pub fn command(problem: &str) -> Command {
    piped(&binary(problem))
}

fn piped(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn output_of(program: &Path, input: &[u8]) -> Output {
    let mut child = piped(program).spawn().expect("the program starts");
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The write fails, harmlessly, if the binary stops at an error.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

pub fn run(problem: &str, input: impl AsRef<[u8]>) -> Run {
    let output = output_of(&binary(problem), input.as_ref());
    Run {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    }
}
