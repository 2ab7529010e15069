//! Starts, measures and kills a program and its descendants on Unix, as a process group.

use super::processes;
use crate::judging::run::{Bytes, Exit, Limits};
use anyhow::Result;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use sysinfo::{Process, System};
use wait4::ResourceUsage;

/// Orphans become ours, even those that leave the process group.
pub fn adopt_descendants() -> Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

/// The largest stack that the system will give a program.
pub fn most_stack() -> Bytes {
    getrlimit(Resource::RLIMIT_STACK).map_or(Bytes::MAX, |(_, most)| most as _)
}

pub fn exit_of(status: ExitStatus) -> Exit {
    status.code().map_or(Exit::Signal(status.signal().unwrap_or_default()), Exit::Status)
}

/// A program and its descendants. Dropping it kills them.
pub struct ProcessTree {
    leader: Pid,
}

impl ProcessTree {
    pub fn start(command: &mut Command, limits: Limits) -> Result<(Child, ProcessTree)> {
        let (_, most_stack) = getrlimit(Resource::RLIMIT_STACK)?;
        let stack = most_stack.min(limits.stack as _);
        let prepare = move || {
            // Should even the supervisor be killed, the program goes with it.
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            _ = setrlimit(Resource::RLIMIT_STACK, stack, most_stack); // macOS may refuse.
            Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
        };
        // A hook also forces a real fork, so the child is not charged with our code's pages.
        // SAFETY: `prepare` only makes system calls, which neither allocate nor lock.
        let child = unsafe { command.process_group(0).pre_exec(prepare) }.spawn()?;
        let leader = Pid::from_raw(child.id() as i32);
        Ok((child, ProcessTree { leader }))
    }

    /// Of those now running, together.
    pub fn time_and_memory(&self) -> (Duration, Bytes) {
        let system = processes();
        let members = descendants(&system);
        let millis = members.iter().map(|it| it.accumulated_cpu_time()).sum();
        (Duration::from_millis(millis), members.iter().map(|it| it.memory()).sum())
    }

    /// Once the program has ended, with this `usage`.
    pub fn total_time(&self, usage: &ResourceUsage) -> Duration {
        usage.utime + usage.stime
    }

    pub fn kill(&mut self) {
        self.kill_group();
        descendants(&processes()).iter().for_each(|it| _ = it.kill());
    }

    fn kill_group(&self) {
        _ = killpg(self.leader, Signal::SIGKILL);
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill_group();
        // Listing processes is slow, so it is done only while some child is left.
        for _ in 0..1000 {
            match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                Ok(WaitStatus::StillAlive) => self.kill(),
                Ok(_) => {}
                Err(_) => break,
            }
        }
    }
}

fn descendants(system: &System) -> Vec<&Process> {
    let mut unclaimed: Vec<_> = system.processes().values().collect();
    let mut parents = vec![sysinfo::Pid::from_u32(std::process::id())];
    let mut found = Vec::new();
    while let Some(parent) = parents.pop() {
        for child in unclaimed.extract_if(.., |it| it.parent() == Some(parent)) {
            parents.push(child.pid());
            found.push(child);
        }
    }
    found
}
