//! Compiles a submission the way a judge does.

use crate::judging::Bytes;
use crate::linked_stack::rustc_stack_flag;
use crate::project::{Project, executable_in};
use anyhow::{Context, Result};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

pub struct Executable {
    pub path: PathBuf,
    /// What the compiler read, in the format of `--emit dep-info`.
    pub dep_info: String,
    _folder: Option<TempDir>,
}

pub struct CompilerErrors {
    pub diagnostics: Vec<Diagnostic>,
    pub text: String,
}

impl CompilerErrors {
    pub fn first_line(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }
}

pub type Compiled = Result<Executable, CompilerErrors>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Optimisation {
    /// As a judge does it.
    Optimised,
    /// Means the same, overflow included, and compiles in a quarter of the time. It runs slowly.
    Quick,
    /// With no flag, so that an overflow panics.
    Plain,
}

pub struct Rustc {
    pub path: PathBuf,
    pub stack: Bytes,
}

impl Rustc {
    /// Oldest first.
    pub fn editions(&self) -> Result<Vec<&'static str>> {
        let mut known = Vec::new();
        for edition in EDITIONS {
            let mut rustc = Command::new(&self.path);
            if self
                .output(rustc.args(["--edition", edition, "--print", "sysroot"]))?
                .status
                .success()
            {
                known.push(edition);
            }
        }
        anyhow::ensure!(!known.is_empty(), "{:?} does not work as rustc", self.path);
        Ok(known)
    }

    pub fn compile(&self, source: &str, edition: &str, build: Optimisation) -> Result<Compiled> {
        let folder = tempfile::tempdir()?;
        let (main, path) = (
            folder.path().join("main.rs"),
            folder.path().join("main").with_extension(EXE_EXTENSION),
        );
        fs::write(&main, source)?;
        let mut rustc = Command::new(&self.path);
        rustc.args(["--edition", edition, "--error-format=json"]);
        rustc.args(match build {
            Optimisation::Optimised => Some("-O"),
            Optimisation::Quick => Some("-Cdebug-assertions=off"),
            Optimisation::Plain => None,
        });
        rustc.args(rustc_stack_flag(self.stack));
        rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
        // A judge has none of the variables that cargo gave us, so `env!` must not find them.
        let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        for name in
            names.filter(|name| name.starts_with("CARGO_PKG") || name.starts_with("CARGO_MANIFEST"))
        {
            rustc.env_remove(name);
        }
        rustc.args(["--emit=link,dep-info", "--out-dir"]).arg(folder.path());
        let output = self.output(rustc.arg(&main))?;
        if output.status.success() {
            let dep_info = fs::read_to_string(main.with_extension("d"))?;
            return Ok(Ok(Executable { path, dep_info, _folder: Some(folder) }));
        }
        let lines = output.stderr.split(|&byte| byte == b'\n');
        Ok(Err(errors_in(lines.flat_map(serde_json::from_slice), &output)))
    }

    /// Builds `source` with the project's real dependencies, as AtCoder does.
    pub fn compile_with_crates(
        &self,
        project: &Project,
        problem: &str,
        source: &str,
        edition: &str,
    ) -> Result<Compiled> {
        // Each problem has a package of its own, and all share the crates once they are built.
        let target = project.build_folder.join("keep-crates");
        let name = format!("submission_{}", problem.replace(|c: char| !c.is_alphanumeric(), "_"));
        let folder = target.join(&name);
        write_package(project, &folder, &name, source, edition)?;
        let mut cargo = project.cargo();
        cargo.args(["rustc", "--quiet", "--release", "--message-format=json"]);
        cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(target);
        // Cargo runs the compiler in the package's folder.
        cargo.args(["--", "--emit=dep-info=main.d"]).args(rustc_stack_flag(self.stack));
        // Cargo runs from the project's root, where a relative path would mean something else.
        cargo.env(
            "RUSTC",
            if self.path.is_file() { std::path::absolute(&self.path)? } else { self.path.clone() },
        );
        let output = cargo.output().context("cannot start cargo")?;
        if output.status.success() {
            let path = executable_in(&output.stdout)?;
            let dep_info = fs::read_to_string(folder.join("main.d"))?;
            return Ok(Ok(Executable { path, dep_info, _folder: None }));
        }
        let diagnostics =
            Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
                Ok(Message::CompilerMessage(it)) => Some(it.message),
                _ => None,
            });
        Ok(Err(errors_in(diagnostics, &output)))
    }

    fn output(&self, rustc: &mut Command) -> Result<Output> {
        rustc.output().with_context(|| format!("cannot start {:?}", self.path))
    }
}

fn errors_in(diagnostics: impl Iterator<Item = Diagnostic>, output: &Output) -> CompilerErrors {
    let errors = diagnostics.filter(|it| it.level == DiagnosticLevel::Error).collect_vec();
    let text = match errors.is_empty() {
        true => String::from_utf8_lossy(&output.stderr).into(),
        false => errors.iter().take(3).filter_map(|it| it.rendered.as_ref()).join(""),
    };
    CompilerErrors { diagnostics: errors, text: text.trim_end().into() }
}

fn write_package(
    project: &Project,
    folder: &Path,
    name: &str,
    source: &str,
    edition: &str,
) -> Result<()> {
    let mut manifest = format!(
        "[workspace]\n[package]\nname = \"{name}\"\nversion = \"0.0.0\"\nedition = \"{edition}\"\n[dependencies]\n"
    );
    // No judge has a crate from a folder of yours.
    for (name, it) in project.dependencies().filter(|(_, it)| it.path.is_none()) {
        manifest += &format!(
            "{name} = {{ package = {:?}, version = \"{}\", features = {:?} }}\n",
            it.name, it.req, it.features
        );
    }
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    // With the project's versions, which are already downloaded, no network is needed.
    if let Ok(lock) = fs::read(project.root.join("Cargo.lock")) {
        fs::write(folder.join("Cargo.lock"), lock)?;
    }
    Ok(fs::write(folder.join("src/main.rs"), source)?)
}
