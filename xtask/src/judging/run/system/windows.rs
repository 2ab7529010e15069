use crate::judging::run::{Exit, Limits};
use anyhow::Result;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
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

pub fn exit_of(status: ExitStatus) -> Exit {
    Exit::Status(status.code().unwrap_or_default())
}

/// A program and its descendants. Dropping it kills them.
pub struct Family {
    _job: Job,
}

impl Family {
    /// The size of the stack is fixed when a program is linked, so no limit is set here.
    pub fn start(command: &mut Command, _: Limits) -> Result<(Child, Family)> {
        let job = job_that_kills_on_close()?;
        let child = command.spawn()?;
        _ = job.assign_process(child.as_raw_handle() as isize); // It may have ended already.
        Ok((child, Family { _job: job }))
    }

    /// A job is killed only by closing it, which waits for the drop.
    pub(super) fn kill_group(&self) {}
}
