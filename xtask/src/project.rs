//! The crate the tools work on: its problems, samples and binaries.

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Message, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Project {
    pub root: PathBuf,
    pub package: Package,
}

impl Project {
    /// The project that the current folder is in.
    pub fn find() -> Result<Project> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let manifest = metadata.workspace_root.join("Cargo.toml");
        let package = metadata.packages.into_iter().find(|it| it.manifest_path == manifest);
        let package = package.with_context(|| format!("{manifest} has no package"))?;
        Ok(Project { root: metadata.workspace_root.into(), package })
    }

    pub fn problems(&self) -> impl Iterator<Item = &Target> {
        self.package.targets.iter().filter(|target| target.is_bin())
    }

    pub fn problem(&self, name: &str) -> Result<&Target> {
        match self.problems().find(|target| target.name == name) {
            Some(target) => Ok(target),
            None => {
                let known = self.problems().map(|target| &target.name).sorted().join(", ");
                bail!("there is no problem {name:?}; the problems are {known}")
            }
        }
    }

    pub fn library(&self) -> Result<&Target> {
        let library = self.package.targets.iter().find(|target| target.is_lib());
        library.context("the project has no library")
    }

    pub fn samples(&self, problem: &str) -> PathBuf {
        self.root.join("samples").join(problem)
    }

    /// Cargo, run where it finds the project's configuration.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root);
        cargo
    }

    /// Builds a problem's release binary.
    pub fn build(&self, problem: &str) -> Result<PathBuf> {
        let mut cargo = self.cargo();
        cargo.args(["build", "--quiet", "--release", "--bin", problem]);
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
        let output = cargo.output().context("cannot start cargo")?;
        ensure!(output.status.success(), "{problem} does not build");
        executable_in(&output.stdout)
    }
}

/// The program that cargo's JSON messages say it built.
pub fn executable_in(messages: &[u8]) -> Result<PathBuf> {
    let built = Message::parse_stream(messages).flatten().find_map(|message| match message {
        Message::CompilerArtifact(artifact) => artifact.executable,
        _ => None,
    });
    Ok(built.context("cargo built no program")?.into())
}

/// The compiler that cargo would use.
pub fn default_rustc() -> PathBuf {
    std::env::var_os("RUSTC").unwrap_or(OsString::from("rustc")).into()
}
