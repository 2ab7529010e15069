//! The hidden `supervise` command, which runs one program and prints a [`Report`].
//!
//! It is a process of its own for two reasons. Linux charges a child with the memory of the
//! process that started it, so that one must be small. And all its descendants are the program's,
//! so it can count their memory and kill them.

use super::{Bytes, Ending, MEMORY_LIMIT, MIB, Report, parse_seconds, system};
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};
use wait4::Wait4;

const CHECK_EVERY: Duration = Duration::from_millis(25);

/// Judges ignore stderr, so it has room for a lot of debugging output.
const STDERR_LIMIT: Bytes = 64 * MIB;

#[derive(clap::Args)]
pub struct Args {
    /// Holds `stdin`, and gets `stdout` and `stderr`.
    folder: PathBuf,
    #[arg(value_parser = parse_seconds)]
    time_limit: Duration,
    output_limit: Bytes,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<()> {
    let (stop, stopped) = mpsc::channel();
    ctrlc::set_handler(move || _ = stop.send(()))?;
    let file = |name| args.folder.join(name);
    let (stdout, stderr) = (File::create(file("stdout"))?, File::create(file("stderr"))?);
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).stdin(File::open(file("stdin"))?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    system::contain(&mut command)?;

    let began = Instant::now();
    let mut child =
        command.spawn().with_context(|| format!("cannot start {:?}", args.command[0]))?;
    let family = system::Family::of(&child);
    let (end, ended) = mpsc::channel();
    thread::spawn(move || end.send((child.wait4(), began.elapsed())));

    let excess = |time: Duration, memory: Bytes| {
        let is_over = |file: &File, limit| file.metadata().is_ok_and(|it| it.len() > limit);
        if is_over(&stdout, args.output_limit) || is_over(&stderr, STDERR_LIMIT) {
            Some(Ending::TooMuchOutput)
        } else if memory > MEMORY_LIMIT {
            Some(Ending::OutOfMemory)
        } else {
            (time > args.time_limit).then_some(Ending::OutOfTime)
        }
    };
    let (mut cause, mut peak_memory) = (None, 0);
    let (usage, time) = loop {
        if let Ok(end) = ended.recv_timeout(CHECK_EVERY) {
            break end;
        }
        if stopped.try_recv().is_ok() {
            // Ctrl-C has ended the tool too, so it cannot tidy up.
            ["stdin", "stdout", "stderr"].iter().for_each(|name| _ = fs::remove_file(file(name)));
            _ = fs::remove_dir(&args.folder);
            bail!("interrupted");
        }
        peak_memory = family.memory().max(peak_memory);
        cause = cause.or(excess(began.elapsed(), peak_memory));
        if cause.is_some() {
            family.kill();
        }
    };
    let usage = usage?;
    let peak_memory = peak_memory.max(usage.rusage.maxrss);
    let ending = cause.or(excess(time, peak_memory)).unwrap_or(match usage.status.success() {
        true => Ending::Success,
        false => Ending::Failure(usage.status.to_string()),
    });
    Ok(serde_json::to_writer(std::io::stdout(), &Report { ending, time, peak_memory })?)
}
