//! Runs a program that may hang, flood, or leave children behind.
//!
//! Its three streams are files, so nothing it does can block the tool. `supervised` asks a second copy
//! of the tool, the `supervisor`, to start and watch it with what the `system` offers.

mod supervised;
mod supervisor;
mod system;

pub use supervised::Supervised;
pub use supervisor::supervise;
pub use system::most_stack;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub type Bytes = u64;
pub const MIB: Bytes = 1 << 20;

/// What a run may print where there is no answer to go by.
pub const MOST_OUTPUT: Bytes = 64 * MIB;

/// For a problem whose own limit is not known.
pub const DEFAULT_MEMORY: Bytes = 512 * MIB;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// Of the processor's time.
    pub time: Duration,
    pub memory: Bytes,
    /// It counts towards the memory.
    pub stack: Bytes,
}

impl Limits {
    /// For a program that is not the one being judged, such as a brute force: only a guard.
    pub const LOOSE: Limits = Limits::new(Duration::from_secs(60), 2048 * MIB);

    /// As on a judge, the stack may take all of the memory.
    pub const fn new(time: Duration, memory: Bytes) -> Limits {
        Limits { time, memory, stack: memory }
    }

    /// Stops a program that only waits. It is generous, since a busy machine makes any program wait.
    pub fn on_the_clock(self) -> Duration {
        self.time.saturating_mul(3).saturating_add(Duration::from_secs(2))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    pub path: OsString,
    pub args: Vec<OsString>,
    pub limits: Limits,
    /// `None` is a scratch folder, where a `freopen` reaches none of the user's files.
    pub folder: Option<OsString>,
    pub variables: Vec<(String, OsString)>,
    /// The one of `args` that gives a JVM the whole stack of `limits`, as some judges do not.
    pub java_stack_flag: Option<OsString>,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>, limits: Limits) -> Program {
        Program {
            path: path.into().into(),
            args: Vec::new(),
            limits,
            folder: None,
            variables: Vec::new(),
            java_stack_flag: None,
        }
    }

    pub fn in_current_folder(self) -> Program {
        Program { folder: Some(".".into()), ..self }
    }

    /// `variable` is a list of folders, such as `PATH`, and keeps those that it would have had.
    pub fn put_first_in(&mut self, variable: &str, folder: &Path) {
        let own = self.variables.iter().rfind(|(name, _)| name == variable);
        let rest = own.map(|(_, value)| value.clone()).or_else(|| env::var_os(variable));
        let folders = [folder.into()].into_iter().chain(rest.iter().flat_map(env::split_paths));
        self.variables.extend(env::join_paths(folders).map(|list| (variable.into(), list)));
    }

    pub fn with_args(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        let mut program = self.clone();
        program.args.extend(args.into_iter().map(Into::into));
        program
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Exit {
    Status(i32),
    Signal(i32),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ExceededLimit {
    Time,
    Clock,
    Memory,
    Output,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub exit: Exit,
    pub exceeded: Option<ExceededLimit>,
    pub time: Duration,
    pub peak_memory: Bytes,
}

pub struct Run {
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// Only its start and its end, if it is very long.
    pub stderr: String,
}

/// What runs programs: a supervisor, or in a test, closures that stand in for them.
pub trait Runner {
    /// `output_limit` is how much the program may print.
    fn run(&self, program: &Program, input: &[u8], output_limit: Bytes) -> Result<Run>;

    /// For scratch files. It is removed however the tool ends.
    fn folder(&self) -> &Path;

    /// How long it has been at work. Whatever has a budget of time goes by this.
    fn clock(&self) -> Duration;
}

pub fn in_mib(bytes: Bytes) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}
