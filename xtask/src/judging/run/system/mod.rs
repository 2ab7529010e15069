//! What each operating system offers for keeping hold of a program and all that it starts.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

pub use native::{ProcessTree, adopt_descendants, exit_of, most_stack};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

fn processes() -> System {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    system
}
