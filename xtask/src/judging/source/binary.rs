//! A source that is one of a checkout's binaries. It may use the library, so cargo builds it.

use crate::judging::run::{Limits, Program};
use crate::project::{Project, executable_in};
use anyhow::Result;
use cases::parent_of;
use itertools::Itertools;
use std::path::Path;

#[derive(Clone)]
pub struct Binary {
    project: Project,
    name: String,
    /// As the compiler calls it, such as `src/bin/knight.rs`.
    pub file: String,
}

impl Binary {
    /// The one whose source is at `path`, in the checkout that the user or that source is in.
    pub fn at(path: &Path) -> Result<Option<Binary>> {
        for folder in [Path::new("."), parent_of(path)].into_iter().dedup() {
            if let Some(project) = Project::at(folder)?
                && let Some(target) = project.problem_at(path)
            {
                let file = target.src_path.strip_prefix(&project.root).unwrap_or(&target.src_path);
                let (name, file) = (target.name.clone(), file.iter().join("/"));
                return Ok(Some(Binary { project, name, file }));
            }
        }
        Ok(None)
    }

    /// As a judge does. `None` if it does not compile, and cargo has then shown why.
    pub fn build(&self, limits: Limits) -> Result<Option<Program>> {
        Ok(self.project.build(&self.name, limits.stack)?.map(|path| Program::at(path, limits)))
    }

    /// In the dev profile, which has the crates that `cargo test` built, and leaves the judge's build alone.
    pub fn build_with(&self, flags: &[&str], limits: Limits) -> Result<Option<Program>> {
        let output =
            self.project.cargo_rustc(&self.name, "dev", limits.stack).args(flags).output()?;
        Ok(executable_in(&output.stdout).ok().map(|path| Program::at(path, limits)))
    }
}
