//! Copies of the crate that are quick to build.

use super::run::{Run, root, run};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A copy of the crate, without `xtask`, for tests that add files.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        let scratch = Scratch(tempfile::Builder::new().prefix("a b '").tempdir().unwrap());
        for name in ["Cargo.lock", "src", "examples", "samples", "tests"] {
            copy(&root().join(name), &scratch.path(name));
        }
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        let (manifest, _) = manifest.split_once("[profile.dev.package.xtask]").unwrap();
        // Cargo tells the tests' crates apart by their versions, so each test has its own.
        let test = std::thread::current();
        let own = BuildHasherDefault::<DefaultHasher>::new().hash_one(test.name());
        let version = concat!("version = \"", env!("CARGO_PKG_VERSION"), "\"");
        let manifest = manifest.replace(version, &format!("version = \"0.0.{own}\""));
        let manifest = manifest.replace("members = [\"bench\", \"cases\", \"xtask\"]", "");
        // No test changes this crate, so all share one build of it.
        let cases = format!("path = {:?}", root().join("cases"));
        scratch.write("Cargo.toml", manifest.replace("path = \"cases\"", &cases));
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn cargo(&self, words: &str) -> Run {
        run(self.within(Command::new(env!("CARGO")).args(words.split_whitespace())), "")
    }

    pub fn within<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        building_quickly(command.current_dir(self.0.path()), &self.path("target"))
    }

    /// The binary as cargo builds it, with the real crates.
    pub fn build(&self, problem: &str) -> PathBuf {
        self.cargo(&format!("build --bin {problem}")).expect(0, &[]);
        self.path("target/debug").join(problem).with_extension(EXE_EXTENSION)
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

/// Lets all the tests' cargos share the crates that are already built, and leaves them unoptimised.
/// The finished programs go to `target`, which must not be shared between crates.
pub fn building_quickly<'a>(command: &'a mut Command, target: &Path) -> &'a mut Command {
    command
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_BUILD_BUILD_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
        .env("CARGO_INCREMENTAL", "0")
}
