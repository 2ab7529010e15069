//! A source that is one of a checkout's binaries. It may use the library, so cargo builds it.

use crate::project::Project;
use anyhow::Result;
use cases::parent_of;
use itertools::Itertools;
use std::path::Path;

#[derive(Clone)]
pub struct Binary {
    pub project: Project,
    pub name: String,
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
}
