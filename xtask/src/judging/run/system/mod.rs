//! What each operating system offers for keeping hold of a program and all that it starts.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

pub use native::{Family, adopt_descendants, exit_of};

use super::Bytes;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

impl Family {
    /// Of those now running, together.
    pub fn time_and_memory(&self) -> (Duration, Bytes) {
        let each = map_descendants(|it| (it.accumulated_cpu_time(), it.memory()));
        let millis = each.iter().map(|(millis, _)| millis).sum();
        (Duration::from_millis(millis), each.iter().map(|(_, memory)| memory).sum())
    }

    pub fn kill(&self) {
        self.kill_group();
        map_descendants(Process::kill);
    }
}

fn map_descendants<T>(action: impl Fn(&Process) -> T) -> Vec<T> {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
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
