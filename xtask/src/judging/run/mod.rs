//! Runs a program that may hang, flood, or leave children behind.
//!
//! Its three streams are files, so nothing it does can block the tool. A second copy of `xtask`
//! starts and watches it: see [`supervisor`].

pub mod supervisor;
mod system;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

pub type Bytes = u64;
pub const MIB: Bytes = 1 << 20;

/// Well above the judges' limits, which they relax for some languages: this guards the machine.
pub const MEMORY_LIMIT: Bytes = 512 * MIB;

/// A command and how long it may take.
#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// With its exit status or signal, in words.
    Failure(String),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub ending: Ending,
    pub time: Duration,
    pub peak_memory: Bytes,
}

pub struct Run {
    pub report: Report,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>, time_limit: Duration) -> Program {
        Program { command: vec![path.into().into()], time_limit }
    }

    pub fn run(&self, input: &[u8], output_limit: Bytes) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        let file = |name| folder.path().join(name);
        fs::write(file("stdin"), input)?;
        let mut supervisor = Command::new(std::env::current_exe()?);
        supervisor.arg("supervise").arg(folder.path());
        supervisor.args([self.time_limit.as_secs_f64().to_string(), output_limit.to_string()]);
        let output = supervisor.arg("--").args(&self.command).stdin(Stdio::null()).output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
        let report: Report =
            serde_json::from_slice(&output.stdout).context("no report of the run")?;
        let read = |name| match report.ending {
            Ending::Success | Ending::Failure(_) => fs::read(file(name)),
            _ => Ok(Vec::new()),
        };
        let (stdout, stderr) = (read("stdout")?, String::from_utf8_lossy(&read("stderr")?).into());
        Ok(Run { report, stdout, stderr })
    }
}

/// For clap.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn in_mib(bytes: Bytes) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}
