//! `bench`: hands over to the package in `bench/`, which is no part of the installed tool.

use crate::commands::Status;
use crate::project::Project;
use anyhow::{Context, Result, bail};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Runs of each program on each workload [default: 15 to 501, as fit in 20 s]
    #[arg(long, value_name = "N")]
    pub runs: Option<NonZeroUsize>,
    /// Instead, measure how well stress finds the mistakes planted in these problems [default: bench/mistakes]
    #[arg(long, value_name = "FOLDER", conflicts_with = "runs")]
    pub mistakes: Option<Option<PathBuf>>,
    /// Runs one small workload of each table, or a few rounds of each mistake, to test the benchmark itself.
    #[arg(long, hide = true)]
    pub small: bool,
}

/// The benchmark reads the same [`Args`], so they are passed on as they were typed.
pub(super) fn run(project: &Project) -> Result<Status> {
    let mut cargo = project.cargo();
    cargo.args(["run", "--quiet", "--package", "grid-bfs-bench", "--"]);
    match cargo.args(std::env::args_os().skip(2)).status().context("cannot start cargo")?.code() {
        Some(0) => Ok(Status::Passed),
        Some(1) => Ok(Status::Failed),
        _ => bail!("the benchmark did not finish"),
    }
}
