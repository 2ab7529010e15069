//! Runs `xtask` and other programs, in the project or in a scratch copy of it.

mod run;
mod scratch;

pub use run::{Run, root, run, tool_if_installed};
pub use scratch::Scratch;

use run::skip;
use scratch::building_quickly;
use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, Once};
use tempfile::TempDir;

pub const PROBLEMS: [&str; 6] =
    ["corn_maze", "elixir", "knight", "maze_path", "portal_maze", "wrap_maze"];

/// `xtask` in the project itself. `words` are split at spaces; add paths with `arg`.
pub fn xtask(words: &str) -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_grid-bfs"));
    xtask.args(words.split_whitespace()).current_dir(root()).env_remove("CLICOLOR_FORCE");
    xtask.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    building_quickly(&mut xtask, &Path::new(env!("CARGO_TARGET_TMPDIR")).join("checkout"));
    xtask
}

impl Scratch {
    pub fn xtask(&self, words: &str) -> Run {
        run(self.within(&mut xtask(words)), "")
    }

    /// Makes `cargo xtask` work in it.
    pub fn lend_the_tool(&self) {
        // Building the tool again would take minutes, so `cargo xtask` passes its words on.
        let relay = format!(
            "fn main() {{
            let ran = std::process::Command::new({:?}).args(std::env::args().skip(1)).status();
            std::process::exit(ran.unwrap().code().unwrap())
        }}",
            xtask("").get_program()
        );
        self.write("examples/relay.rs", relay);
        self.write(".cargo/config.toml", "alias.xtask = 'run --quiet --example relay --'");
    }
}

/// One of the project's own binaries, as cargo builds it.
pub fn binary(problem: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    // In the folder that the tool builds in, its checked build would take this one's place.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("binaries");
    BUILD.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--bins"]).current_dir(root());
        run(building_quickly(&mut cargo, &target), "").expect(0, &[]);
    });
    target.join("debug").join(problem).with_extension(EXE_EXTENSION)
}

/// Compiles `source` beside itself, with warnings denied.
pub fn compile(rustc: impl AsRef<OsStr>, source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_extension(EXE_EXTENSION);
    let mut rustc = Command::new(rustc);
    run(
        rustc
            .args(flags)
            .args(["-Dwarnings", "-Cstrip=symbols"])
            .arg(source)
            .arg("-o")
            .arg(&program),
        "",
    )
    .expect(0, &[]);
    program
}

/// One of the `std`-only programs in `tests/programs/`, built once.
pub fn helper(name: &'static str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let build = || {
        // Some test runners give each test a process of its own.
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::process::id().to_string());
        fs::create_dir_all(&folder).unwrap();
        let source = folder.join(name).with_extension("rs");
        fs::copy(root().join(format!("xtask/tests/programs/{name}.rs")), &source).unwrap();
        let mut flags = vec!["--edition=2024", "-O"];
        flags.extend(cfg!(target_env = "msvc").then_some("-Clink-arg=/STACK:67108864"));
        compile("rustc", &source, &flags)
    };
    BUILT.lock().unwrap().entry(name).or_insert_with(build).clone()
}

/// A helper and its arguments, as a flag such as `--reference` takes them.
pub fn quoted_helper(name: &'static str, arguments: &str) -> String {
    format!("\"{}\" {arguments}", helper(name).display())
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

/// Judges the first of the `files` on one case, whose answer is 1.
pub fn judge_printing_1(words: &str, files: &[(&str, &str)], variables: &[(&str, &str)]) -> Run {
    let sources = files.iter().map(|&(name, text)| (name, text.as_bytes()));
    let all = folder(&Vec::from_iter(sources.chain([("1.in", &b""[..]), ("1.out", b"1")])));
    let mut judge = installed(all.path(), &format!("judge --time-limit 60 {words}"));
    run(judge.arg(files[0].0).envs(variables.iter().copied()), "")
}

/// A right C++ program, as a learner writes one.
pub fn learners(problem: &str) -> String {
    fs::read_to_string(root().join(format!("xtask/tests/learners/{problem}.cpp"))).unwrap()
}

/// Any compilers listed in `JUDGE_RUSTCS` (oldest first, and separated as in `PATH`), and then the
/// current one, each with the editions it knows.
pub fn compilers() -> Vec<(PathBuf, Vec<&'static str>)> {
    let listed = std::env::var_os("JUDGE_RUSTCS").filter(|list| !list.is_empty());
    if listed.is_none() {
        skip("the judges' older compilers, in JUDGE_RUSTCS");
    }
    let all = listed.iter().flat_map(std::env::split_paths).chain(["rustc".into()]);
    all.map(|rustc| {
        let version = run(Command::new(&rustc).arg("-V"), "").stdout;
        let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
        let editions = ["2015", "2018", "2021", "2024"];
        (rustc, editions[..if minor < 85 { 3 } else { 4 }].to_vec())
    })
    .collect()
}
