//! The tool's end of a [supervisor](super::supervisor).

use super::{Bytes, MIB, Program, Run, Runner};
use crate::wording::text_of;
use anyhow::{Context, Result, anyhow};
use cases::with_line_ends;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

/// Of stderr. A compiler's first errors are the ones that matter, and a crash's last words.
const START_KEPT: Bytes = MIB;
const END_KEPT: Bytes = 64 << 10;

/// What the tool asks of its supervisor.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub program: Program,
    pub output_limit: Bytes,
}

pub struct Supervised {
    supervisor: Child,
    replies: RefCell<BufReader<ChildStdout>>,
    folder: PathBuf,
    began: Instant,
}

impl Supervised {
    pub fn start() -> Result<Supervised> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("supervise").stdin(Stdio::piped()).stdout(Stdio::piped());
        // Outside the terminal's group, it goes on watching through Ctrl-Z, and outlives Ctrl-\.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        let mut replies = BufReader::new(supervisor.stdout.take().context("no pipe")?);
        let folder: OsString = reply(&mut replies)?;
        let (folder, began) = (folder.into(), Instant::now());
        Ok(Supervised { supervisor, replies: replies.into(), folder, began })
    }
}

impl Runner for Supervised {
    fn run(&self, program: &Program, input: &[u8], output_limit: Bytes) -> Result<Run> {
        let file = |name| self.folder.join(name);
        // Emptying an old file would make some file systems wait for the disk.
        ["stdin", "stdout", "stderr"].into_iter().for_each(|name| _ = fs::remove_file(file(name)));
        fs::write(file("stdin"), input)?;
        let line =
            serde_json::to_string(&Request { program: program.clone(), output_limit })? + "\n";
        let mut requests = self.supervisor.stdin.as_ref().context("no pipe")?;
        requests.write_all(line.as_bytes()).ok().context("the supervisor has ended")?;
        let usage = reply(&mut self.replies.borrow_mut())?;

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        File::open(file("stdout"))?.take(output_limit).read_to_end(&mut stdout)?;
        // Windows prints CRLF for a judge's LF, and what a generator prints is another program's input.
        if cfg!(windows) {
            stdout = with_line_ends(&stdout, b"\n");
        }
        let mut errors = File::open(file("stderr"))?;
        (&errors).take(START_KEPT).read_to_end(&mut stderr)?;
        let end_from = errors.metadata()?.len().saturating_sub(END_KEPT);
        errors.seek(SeekFrom::Start(end_from.max(START_KEPT)))?;
        errors.take(END_KEPT).read_to_end(&mut stderr)?;
        Ok(Run { usage, stdout, stderr: text_of(&stderr) })
    }

    fn folder(&self) -> &Path {
        &self.folder
    }

    fn clock(&self) -> Duration {
        self.began.elapsed()
    }
}

impl Drop for Supervised {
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
