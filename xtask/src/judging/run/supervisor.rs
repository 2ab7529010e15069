//! The hidden `supervise` command, which runs programs for the tool.
//!
//! It is a process of its own for three reasons. Linux charges a child with the memory of the
//! process that started it, so that one must be small. All its descendants are the program's, so
//! it can measure and kill them. And when the tool is stopped or killed, it is still there to do so.

use super::supervised::Request;
use super::system::{self, ProcessTree};
use super::{Bytes, ExceededLimit, MIB, Program, Usage};
use anyhow::{Context, Result};
use serde::Serialize;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

const CHECK_EVERY: Duration = Duration::from_millis(25);

/// Judges ignore stderr, so it has room for a lot of debugging output.
const STDERR_LIMIT: Bytes = 64 * MIB;

/// A program is killed only this far over its limit, so that a full stack gets to overflow.
const MEMORY_GRACE: Bytes = 32 * MIB;

enum Event {
    /// In JSON.
    Request(String),
    Ended(io::Result<ResUse>),
    /// The tool is gone, or we were told to go.
    Stop,
}

struct Supervisor<'a> {
    folder: &'a Path,
    sender: Sender<Event>,
    events: Receiver<Event>,
}

pub fn supervise() -> Result<()> {
    let (sender, events) = mpsc::channel();
    let (on_signal, on_input) = (sender.clone(), sender.clone());
    ctrlc::set_handler(move || _ = on_signal.send(Event::Stop))?;
    thread::spawn(move || {
        io::stdin()
            .lines()
            .map_while(Result::ok)
            .for_each(|it| _ = on_input.send(Event::Request(it)));
        on_input.send(Event::Stop)
    });
    system::adopt_descendants()?;
    let folder = match tempfile::tempdir() {
        Ok(folder) => folder,
        Err(error) => return reply::<()>(Err(error).context("cannot make a scratch folder")),
    };
    reply(Ok(folder.path().as_os_str()))?;
    let supervisor = Supervisor { folder: folder.path(), sender, events };
    while let Ok(Event::Request(request)) = supervisor.events.recv() {
        let Request { program, output_limit } = serde_json::from_str(&request)?;
        let Some(usage) = supervisor.run(&program, output_limit).transpose() else { break };
        reply(usage)?;
    }
    Ok(())
}

fn reply<T: Serialize>(result: Result<T>) -> Result<()> {
    let line = serde_json::to_string(&result.map_err(|error| format!("{error:#}")))?;
    Ok(writeln!(io::stdout(), "{line}")?)
}

impl Supervisor<'_> {
    /// `None` if we must stop.
    fn run(&self, program: &Program, output_limit: Bytes) -> Result<Option<Usage>> {
        let file = |name| self.folder.join(name);
        let (stdout, stderr) = (File::create(file("stdout"))?, File::create(file("stderr"))?);
        let mut command = Command::new(&program.path);
        command.args(&program.args).stdin(File::open(file("stdin"))?);
        // A backtrace would push a panic's message out of the end of stderr.
        command.env_remove("RUST_BACKTRACE");
        // A judge's Python reads and prints UTF-8, whatever the locale or the code page is here.
        command.env("PYTHONUTF8", "1").env_remove("PYTHONIOENCODING");
        command.env("ONLINE_JUDGE", "luogu").envs(program.variables.iter().cloned());
        // An earlier program may have removed it.
        let scratch = file("scratch");
        fs::create_dir_all(&scratch)?;
        command.current_dir(program.folder.as_ref().map_or(scratch, PathBuf::from));
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        let (limits, began) = (program.limits, Instant::now());
        let (mut child, mut tree) = ProcessTree::start(&mut command, limits)
            .with_context(|| format!("cannot start {:?}", program.path))?;
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(Event::Ended(child.wait4())));

        let exceeded = |time: Duration, memory: Bytes| {
            let is_over = |file: &File, limit| file.metadata().is_ok_and(|it| it.len() > limit);
            if is_over(&stdout, output_limit) || is_over(&stderr, STDERR_LIMIT) {
                Some(ExceededLimit::Output)
            } else if memory > limits.memory {
                Some(ExceededLimit::Memory)
            } else {
                (time > limits.time).then_some(ExceededLimit::Time)
            }
        };
        let (mut killed_for, mut time, mut peak_memory) = (None, Duration::ZERO, 0);
        let ResUse { status, rusage } = loop {
            match self.events.recv_timeout(CHECK_EVERY) {
                Ok(Event::Ended(end)) => break end?,
                Ok(_) => return Ok(None),
                Err(_) => {}
            }
            let (time_now, memory_now) = tree.time_and_memory();
            (time, peak_memory) = (time.max(time_now), peak_memory.max(memory_now));
            killed_for = killed_for
                .or(exceeded(time, peak_memory.saturating_sub(MEMORY_GRACE)))
                .or((began.elapsed() > limits.on_the_clock()).then_some(ExceededLimit::Clock));
            if killed_for.is_some() {
                tree.kill();
            }
        };
        let (time, peak_memory) =
            (time.max(tree.total_time(&rusage)), peak_memory.max(rusage.maxrss));
        let exceeded = killed_for.or(exceeded(time, peak_memory));
        Ok(Some(Usage { exit: system::exit_of(status), exceeded, time, peak_memory }))
    }
}
