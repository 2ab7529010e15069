//! What each operating system offers for keeping hold of a program and all that it starts.

use super::Bytes;
use anyhow::Result;
use std::process::{Child, Command};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(unix)]
pub fn contain(command: &mut Command) -> Result<()> {
    use nix::sys::resource::{Resource, setrlimit};
    use std::os::unix::process::CommandExt;

    // Orphans become ours, even those that leave the process group.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    command.process_group(0);
    // A hook also forces a real fork, so the child is not charged with our code's pages.
    // SAFETY: `setrlimit` is one system call, which neither allocates nor locks.
    unsafe { command.pre_exec(|| Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)) };
    Ok(())
}

#[cfg(windows)]
pub fn contain(_: &mut Command) -> Result<()> {
    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
    job.assign_current_process()?;
    std::mem::forget(job); // It closes when we exit, and takes every descendant along.
    Ok(())
}

/// A program and its descendants. Dropping it kills them.
pub struct Family {
    #[cfg_attr(windows, allow(dead_code))]
    leader: u32,
}

impl Family {
    pub fn of(child: &Child) -> Family {
        Family { leader: child.id() }
    }

    pub fn memory(&self) -> Bytes {
        map_descendants(Process::memory).iter().sum()
    }

    pub fn kill(&self) {
        self.kill_group();
        map_descendants(Process::kill);
    }

    fn kill_group(&self) {
        #[cfg(unix)]
        {
            use nix::{sys::signal, unistd};
            _ = signal::killpg(unistd::Pid::from_raw(self.leader as i32), signal::SIGKILL);
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill_group();
        // Listing processes is slow, so it is done only while some child is left.
        #[cfg(unix)]
        for _ in 0..1000 {
            use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
            match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                Ok(WaitStatus::StillAlive) => self.kill(),
                Ok(_) => {}
                Err(_) => break,
            }
        }
    }
}

fn map_descendants<T>(action: impl Fn(&Process) -> T) -> Vec<T> {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut parents = Vec::from_iter(system.process(Pid::from_u32(std::process::id())));
    let mut unclaimed: Vec<_> = system.processes().values().collect();
    let mut results = Vec::new();
    while let Some(parent) = parents.pop() {
        // Windows reuses the number of a dead parent, so a true child is also no older.
        let is_child = |it: &mut &Process| {
            it.parent() == Some(parent.pid()) && it.start_time() >= parent.start_time()
        };
        for child in unclaimed.extract_if(.., is_child) {
            results.push(action(child));
            parents.push(child);
        }
    }
    results
}
