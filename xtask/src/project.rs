//! The crate the tools work on: its problems, samples and binaries.

use crate::linked_stack::rustc_stack_flag;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Error::CargoMetadata;
use cargo_metadata::{Dependency, DependencyKind, Message, MetadataCommand, Package, Target};
use same_file::is_same_file;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    pub package: Package,
    /// Cargo's `target`.
    pub build_folder: PathBuf,
}

impl Project {
    /// The project that the current folder must be in.
    pub fn find() -> Result<Project> {
        Project::at(Path::new("."))?
            .context("this command needs a checkout of grid-bfs; run it there")
    }

    /// The project that `folder` is in, if any. It is an error if cargo cannot read that project.
    pub fn at(folder: &Path) -> Result<Option<Project>> {
        // For us `RUSTC` may have flags in it, but cargo takes it for a path.
        let read = MetadataCommand::new().no_deps().current_dir(folder).env_remove("RUSTC").exec();
        let metadata = match read {
            Ok(metadata) => metadata,
            Err(CargoMetadata { stderr })
                if path::absolute(folder)?.ancestors().any(is_checkout) =>
            {
                bail!("cargo cannot read the checkout:\n{}", stderr.trim_end())
            }
            Err(_) => return Ok(None),
        };
        let root = PathBuf::from(metadata.workspace_root);
        let manifest = root.join("Cargo.toml");
        let package = metadata.packages.into_iter().find(|it| it.manifest_path == manifest);
        let Some(package) = package else { return Ok(None) };
        let project = Project { root, package, build_folder: metadata.target_directory.into() };
        // The crate may have been renamed.
        let is_ours = project.package.name.as_str() == "grid-bfs"
            || project.library().is_ok() && is_checkout(&project.root);
        Ok(is_ours.then_some(project))
    }

    pub fn problems(&self) -> impl Iterator<Item = &Target> {
        self.package.targets.iter().filter(|target| target.is_bin())
    }

    pub fn problem(&self, name: &str) -> Result<&Target> {
        let target = self.problems().find(|target| target.name == name);
        target.with_context(|| format!("there is no src/bin/{name}.rs"))
    }

    /// The problem whose source file is at `path`.
    pub fn problem_at(&self, path: &Path) -> Option<&Target> {
        self.problems().find(|target| is_same_file(&target.src_path, path).unwrap_or(false))
    }

    pub fn library(&self) -> Result<&Target> {
        let library = self.package.targets.iter().find(|target| target.is_lib());
        library.context("the project has no library")
    }

    /// Those of the library and the binaries, each with its name in code.
    pub fn dependencies(&self) -> impl Iterator<Item = (String, &Dependency)> {
        let normal =
            self.package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal);
        normal.map(|it| (it.rename.as_ref().unwrap_or(&it.name).replace('-', "_"), it))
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

    /// Builds a problem's release binary, with `stack` bytes of stack where that is set by linking.
    ///
    /// It is `None` if the source does not compile, and cargo has then shown why.
    pub fn build(&self, problem: &str, stack: u64) -> Result<Option<PathBuf>> {
        let output = self.cargo_rustc(problem, "release", stack).stderr(Stdio::inherit()).output();
        let output = output.context("cannot start cargo")?;
        // Cargo prints no message here if it stops before it compiles, as with no network.
        ensure!(!output.stdout.is_empty(), "cargo cannot build {problem}");
        Ok(executable_in(&output.stdout).ok())
    }

    /// The command that builds a problem's binary. Any more arguments are for that binary alone.
    pub fn cargo_rustc(&self, problem: &str, profile: &str, stack: u64) -> Command {
        let mut cargo = self.cargo();
        cargo.args(["rustc", "--quiet", "--profile", profile, "--bin", problem]);
        cargo
            .args(["--message-format=json-render-diagnostics", "--"])
            .args(rustc_stack_flag(stack));
        cargo
    }
}

/// As far as its files show.
fn is_checkout(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file() && folder.join("samples").is_dir()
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
