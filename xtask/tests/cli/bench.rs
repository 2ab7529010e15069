//! What `bench` needs from the tools. The benchmark's own tests are in its package.

use crate::harness::{Scratch, root, run, tool_if_installed, xtask};
use std::env::consts::EXE_EXTENSION;

#[test]
fn the_c_peers_pass_the_samples() {
    let folder = tempfile::tempdir().unwrap();
    for problem in ["corn_maze", "elixir", "knight", "portal_maze"] {
        let Some(mut gcc) = tool_if_installed("gcc") else { return };
        let peer = folder.path().join(problem).with_extension(EXE_EXTENSION);
        gcc.arg("-O3").arg(root().join(format!("bench/peers/{problem}.c")));
        run(gcc.arg("-o").arg(&peer), "").expect(0, &[]);
        let mut judge = xtask(&format!("judge {problem} --corners --time-limit 60 --"));
        run(judge.arg(&peer), "").expect(0, &["AC   statement"]);
    }
}

#[test]
fn the_flags_and_the_status_are_handed_on() {
    let scratch = Scratch::new();
    let manifest = scratch.read("Cargo.toml");
    scratch
        .write("Cargo.toml", manifest.replace("[workspace]", "[workspace]\nmembers = ['bench']"));
    scratch.write("bench/Cargo.toml", "[package]\nname = 'grid-bfs-bench'\nedition = '2021'");
    let main = r#"fn main() {
        println!("{:?}", Vec::from_iter(std::env::args().skip(1)));
        std::process::exit(1)
    }"#;
    scratch.write("bench/src/main.rs", main);
    scratch.xtask("bench --runs 3").expect(1, &[r#"["--runs", "3"]"#]);
    scratch.xtask("bench --runs 0").expect(2, &["invalid value"]);
}
