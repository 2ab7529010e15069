//! Writes a problem's files, whole or not at all, and never over anything.

use super::names;
use super::template::Template;
use crate::destination::free_name;
use crate::project::Project;
use crate::setup::problem_file;
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// `name`, or else `name_2` and so on if a problem from another address has it.
pub fn name_for_address(project: Option<&Project>, name: &str, address: &str) -> String {
    let is_anothers = |name: &str| {
        let samples = project.map_or(name.into(), |project| project.samples(name));
        address_of(&samples).is_some_and(|known| known.trim() != address)
    };
    free_name(name, is_anothers)
}

/// Of the page that the `samples` came from. A folder from an earlier release has it in `.address`.
fn address_of(samples: &Path) -> Option<String> {
    problem_file::url_in(samples).or_else(|| fs::read_to_string(samples.join(".address")).ok())
}

/// Where a problem will go.
pub struct ProblemPaths {
    /// Outside the checkout there is no library, so only a plain source is written.
    source: Option<PathBuf>,
    samples: PathBuf,
}

impl ProblemPaths {
    /// Fails if the name is not valid, or is taken.
    pub fn for_problem(
        project: Option<&Project>,
        name: &str,
        template: Template,
    ) -> Result<ProblemPaths> {
        names::check(name)?;
        let is_free = |path: &Path| path.symlink_metadata().is_err();
        let Some(project) = project else {
            ensure!(is_free(name.as_ref()), "{name} already exists");
            let source = (template == Template::Plain).then(|| Path::new(name).join("main.rs"));
            return Ok(ProblemPaths { source, samples: name.into() });
        };
        if let Some(twin) =
            project.problems().find(|it| names::folded(&it.name) == names::folded(name))
        {
            bail!("the problem {} already exists", twin.name);
        }
        let (source, samples) =
            (project.root.join(format!("src/bin/{name}.rs")), project.samples(name));
        ensure!(is_free(&samples), "samples/{name} already exists");
        ensure!(is_free(&source), "src/bin/{name}.rs already exists");
        Ok(ProblemPaths { source: Some(source), samples })
    }

    /// `files` go in the folder of samples. Each is a name and its text.
    pub fn fill(&self, solution: &str, files: &[(String, &str)]) -> Result<()> {
        let failure = || {
            format!("cannot write the files of {:?}", self.samples.file_name().unwrap_or_default())
        };
        fs::create_dir_all(self.samples.parent().unwrap_or(Path::new(""))).with_context(failure)?;
        fs::create_dir(&self.samples).with_context(failure)?;
        let written = self.write(solution, files);
        if written.is_err() {
            _ = fs::remove_dir_all(&self.samples);
        }
        written.with_context(failure)
    }

    fn write(&self, solution: &str, files: &[(String, &str)]) -> io::Result<()> {
        for (name, text) in files {
            fs::write(self.samples.join(name), text)?;
        }
        let Some(source) = &self.source else { return Ok(()) };
        let written = File::create_new(source)?.write_all(solution.as_bytes());
        written.inspect_err(|_| _ = fs::remove_file(source))
    }
}
