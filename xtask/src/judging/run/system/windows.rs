//! Starts, measures and kills a program and its descendants on Windows, as a job.

use super::processes;
use crate::judging::run::{Bytes, Exit, Limits};
use anyhow::Result;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use wait4::ResourceUsage;
use win32job::{ExtendedLimitInfo, Job};

fn job_that_kills_on_close() -> Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

pub fn adopt_descendants() -> Result<()> {
    let job = job_that_kills_on_close()?;
    job.assign_current_process()?;
    std::mem::forget(job); // It closes when we exit, and takes every descendant along.
    Ok(())
}

/// A program gets whatever it was linked with.
pub fn most_stack() -> Bytes {
    Bytes::MAX
}

pub fn exit_of(status: ExitStatus) -> Exit {
    Exit::Status(status.code().unwrap_or_default())
}

/// A program and its descendants. Dropping it kills them.
pub struct ProcessTree {
    /// `None` once they are killed.
    job: Option<Job>,
}

impl ProcessTree {
    /// The size of the stack is fixed when a program is linked, so no limit is set here.
    pub fn start(command: &mut Command, _: Limits) -> Result<(Child, ProcessTree)> {
        let job = job_that_kills_on_close()?;
        let child = command.spawn()?;
        _ = job.assign_process(child.as_raw_handle() as isize); // It may have ended already.
        Ok((child, ProcessTree { job: Some(job) }))
    }

    /// Of all in the job, together. Parents' numbers are reused, so they cannot say who is ours.
    pub fn time_and_memory(&self) -> (Duration, Bytes) {
        let system = processes();
        let ids = self.job.iter().flat_map(|job| job.query_process_id_list().unwrap_or_default());
        let members = ids.filter_map(|id| system.process(id.into()));
        (self.time(), members.map(|it| it.memory()).sum())
    }

    /// Unlike the program's own usage, the job's has what a launcher such as `py` started.
    pub fn total_time(&self, _: &ResourceUsage) -> Duration {
        self.time()
    }

    fn time(&self) -> Duration {
        let account = self.job.as_ref().and_then(|it| it.query_basic_and_io_accounting_info().ok());
        account.map_or(Duration::ZERO, |it| it.total_user_time + it.total_kernel_time)
    }

    pub fn kill(&mut self) {
        self.job = None;
    }
}
