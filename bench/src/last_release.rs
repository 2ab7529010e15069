//! The last release's programs, to be timed in the same run as today's.

use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use xtask::{Project, executable_in};

pub const COMMIT: &str = "34f5e1a";

/// Where that commit keeps its solutions to other judges' problems.
pub const OTHER_JUDGES: &str = "bench/other_judges";

pub struct LastRelease {
    pub project: Project,
}

impl LastRelease {
    /// Copies it into `folder`. It is `None` without git, or without the project's history.
    pub fn check_out(today: &Project, folder: &Path) -> Result<Option<LastRelease>> {
        let succeeds = |git: &mut Command| git.output().is_ok_and(|it| it.status.success());
        let mut clone = Command::new("git");
        clone.args(["clone", "--no-checkout"]).arg(&today.root).arg(folder);
        let mut checkout = Command::new("git");
        checkout.args(["checkout", COMMIT]).current_dir(folder);
        if succeeds(&mut clone) && succeeds(&mut checkout) {
            Ok(Project::at(folder)?.map(|project| LastRelease { project }))
        } else {
            Ok(None)
        }
    }

    /// Builds a problem's release binary.
    pub fn binary(&self, problem: &str) -> Result<PathBuf> {
        // It is named outright, or `CARGO_TARGET_DIR` would have these replace today's binaries.
        let target = self.project.root.join("target");
        let mut cargo = self.project.cargo();
        cargo.args(["build", "--quiet", "--release", "--bin", problem]);
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
        let output = cargo.arg("--target-dir").arg(&target).output()?;
        ensure!(output.status.success(), "{problem} does not build at {COMMIT}");
        executable_in(&output.stdout)
    }
}
