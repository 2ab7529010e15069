//! Runs `xtask` and other programs, in the project or in a scratch copy of it.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use tempfile::TempDir;

pub const PROBLEMS: [&str; 6] =
    ["corn_maze", "elixir", "knight", "maze_path", "portal_maze", "wrap_maze"];

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Checks the status, and that stdout or stderr has each of `phrases`.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Run {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "{phrase:?} is not in:\n{said}");
        }
        self
    }

    #[track_caller]
    pub fn without(self, phrase: &str) -> Run {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert!(!said.contains(phrase), "{phrase:?} is in:\n{said}");
        self
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into();
    Run { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// `xtask` in the project itself. `words` are split at spaces; add paths with `arg`.
pub fn xtask(words: &str) -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_grid-bfs"));
    xtask.args(words.split_whitespace()).current_dir(root()).env_remove("CLICOLOR_FORCE");
    xtask
}

/// Compiles `source` beside itself, with warnings denied.
pub fn compile(rustc: impl AsRef<OsStr>, source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_extension(EXE_EXTENSION);
    let mut rustc = Command::new(rustc);
    run(rustc.args(flags).arg("-Dwarnings").arg(source).arg("-o").arg(&program), "").expect(0, &[]);
    program
}

/// `None`, with a word that the test is skipped, where there is no such compiler. CI must have it.
pub fn tool_if_installed(name: &str) -> Option<Command> {
    if Command::new(name).arg("--version").output().is_ok() {
        return Some(Command::new(name));
    }
    assert!(std::env::var_os("CI").is_none(), "CI needs {name}");
    // Unlike `eprintln!`, this is not captured.
    _ = writeln!(std::io::stderr(), "skipped: this test needs {name}");
    None
}

/// One of the `std`-only programs in tests/programs, built once.
pub fn helper(name: &'static str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let build = || {
        // Some test runners give each test a process of its own.
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::process::id().to_string());
        fs::create_dir_all(&folder).unwrap();
        let source = folder.join(name).with_extension("rs");
        copy(&root().join(format!("xtask/tests/programs/{name}.rs")), &source);
        let mut flags = vec!["--edition=2024", "-O", "-Cstrip=symbols"];
        flags.extend(cfg!(target_env = "msvc").then_some("-Clink-arg=/STACK:67108864"));
        compile("rustc", &source, &flags)
    };
    BUILT.lock().unwrap().entry(name).or_insert_with(build).clone()
}

/// A temporary folder that holds `files`.
pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The tool as `cargo install` leaves it, run in `folder`.
pub fn installed(folder: &Path, words: &str) -> Command {
    let mut tool = xtask(words);
    tool.current_dir(folder).env_remove("CARGO_PKG_NAME");
    tool
}

/// A right C++ program, as a learner writes one.
pub fn learners(problem: &str) -> String {
    fs::read_to_string(root().join(format!("xtask/tests/programs/learners/{problem}.cpp"))).unwrap()
}

/// A copy of the crate, without `xtask`, for tests that add files.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        let scratch = Scratch(tempfile::Builder::new().prefix("a b '").tempdir().unwrap());
        for name in ["Cargo.lock", "src", "samples", "tests"] {
            copy(&root().join(name), &scratch.path(name));
        }
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        let (manifest, _) = manifest.split_once("[profile.dev.package.xtask]").unwrap();
        scratch.write("Cargo.toml", manifest.replace("members = [\"xtask\"]", ""));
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

    pub fn xtask(&self, words: &str) -> Run {
        run(self.within(&mut xtask(words)), "")
    }

    pub fn cargo(&self, words: &str) -> Run {
        run(self.within(Command::new(env!("CARGO")).args(words.split_whitespace())), "")
    }

    pub fn within<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.current_dir(self.0.path()).env("CARGO_TARGET_DIR", self.path("target"))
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

/// The current compiler, and any listed in `JUDGE_RUSTCS` (separated as in `PATH`), each with the
/// editions it knows.
pub fn compilers() -> Vec<(PathBuf, Vec<&'static str>)> {
    let listed = std::env::var_os("JUDGE_RUSTCS");
    let all = listed.iter().flat_map(std::env::split_paths).chain(["rustc".into()]);
    all.map(|rustc| {
        let version = run(Command::new(&rustc).arg("-V"), "").stdout;
        let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
        let editions = ["2015", "2018", "2021", "2024"];
        (rustc, editions[..if minor < 85 { 3 } else { 4 }].to_vec())
    })
    .collect()
}
