//! Runs a program that may hang, flood, or leave children behind.
//!
//! Its three streams are files, so nothing it does can block the tool. A second copy of the tool
//! starts and watches it: see [`supervisor`].

mod guard;
pub mod supervisor;
mod system;

pub use system::most_stack;

use crate::cases::Sample;
use crate::wording::text_of;
use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

pub type Bytes = u64;
pub const MIB: Bytes = 1 << 20;

/// For a problem whose own limit is not known.
pub const DEFAULT_MEMORY: Bytes = 512 * MIB;

const STDERR_KEPT: Bytes = 64 << 10;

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
pub enum Excess {
    Time,
    Clock,
    Memory,
    Output,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub exit: Exit,
    pub excess: Option<Excess>,
    pub time: Duration,
    pub peak_memory: Bytes,
}

pub struct Run {
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// Only its end, if it is long.
    pub stderr: String,
}

/// What the tool asks of its supervisor.
#[derive(Serialize, Deserialize)]
enum Request {
    Run { program: Program, output_limit: Bytes },
    Guard { files: Vec<OsString>, spared: Option<OsString> },
}

/// The tool's end of a supervisor.
pub struct Runner {
    supervisor: Child,
    replies: RefCell<BufReader<ChildStdout>>,
    folder: PathBuf,
}

impl Runner {
    pub fn start() -> Result<Runner> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("supervise").stdin(Stdio::piped()).stdout(Stdio::piped());
        // Outside the terminal's group, it goes on watching through Ctrl-Z, and outlives Ctrl-\.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        let mut replies = BufReader::new(supervisor.stdout.take().context("no pipe")?);
        let folder: OsString = reply(&mut replies)?;
        Ok(Runner { supervisor, replies: replies.into(), folder: folder.into() })
    }

    /// For scratch files. It is removed however the tool ends.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `output_limit` is how much the program may print.
    pub fn run(&self, program: &Program, input: &[u8], output_limit: Bytes) -> Result<Run> {
        let file = |name| self.folder.join(name);
        // Emptying an old file would make some file systems wait for the disk.
        ["stdin", "stdout", "stderr"].into_iter().for_each(|name| _ = fs::remove_file(file(name)));
        fs::write(file("stdin"), input)?;
        let usage = self.ask(&Request::Run { program: program.clone(), output_limit })?;

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        File::open(file("stdout"))?.take(output_limit).read_to_end(&mut stdout)?;
        let mut errors = File::open(file("stderr"))?;
        errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(STDERR_KEPT)))?;
        errors.take(STDERR_KEPT).read_to_end(&mut stderr)?;
        Ok(Run { usage, stdout, stderr: text_of(&stderr) })
    }

    /// However the tool ends, the `cases` and the `format` will then be as they are now.
    ///
    /// That holds for the cases in the current folder too, but not for the file that is `spared`.
    pub fn guard<'a>(
        &self,
        cases: impl IntoIterator<Item = &'a Sample>,
        format: Option<&Path>,
        spared: Option<&Path>,
    ) -> Result<()> {
        let files = cases.into_iter().flat_map(|case| &case.files).map(OsString::from);
        let files = files.chain(format.map(OsString::from)).collect();
        self.ask(&Request::Guard { files, spared: spared.map(OsString::from) })
    }

    fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        let line = serde_json::to_string(request)? + "\n";
        let mut requests = self.supervisor.stdin.as_ref().context("no pipe")?;
        requests.write_all(line.as_bytes()).ok().context("the supervisor has ended")?;
        reply(&mut self.replies.borrow_mut())
    }

    /// Of the last run. A compiler's first errors are the ones that matter.
    pub fn start_of_stderr(&self) -> Result<String> {
        let mut start = Vec::new();
        File::open(self.folder.join("stderr"))?.take(16 * STDERR_KEPT).read_to_end(&mut start)?;
        Ok(text_of(&start))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its stdin, which tells it to tidy up and end.
        _ = self.supervisor.wait();
    }
}

fn reply<T: DeserializeOwned>(replies: &mut BufReader<ChildStdout>) -> Result<T> {
    let mut line = String::new();
    replies.read_line(&mut line)?;
    let reply: Result<T, String> =
        serde_json::from_str(&line).ok().context("the supervisor has ended")?;
    reply.map_err(|error| anyhow!(error))
}

pub fn in_mib(bytes: Bytes) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}
