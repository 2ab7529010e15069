//! No tool writes over the user's work.

use crate::harness::{Scratch, helper, run, xtask};
use std::fs::{self, File};

const MAZE: &str = "samples/corn_maze/statement.in";

#[test]
fn a_source_file_or_a_file_in_use_is_refused_by_any_name() {
    let scratch = Scratch::new();
    scratch.write("m.in", scratch.read(MAZE));
    scratch.write("main.py", "print(1)");
    scratch.write("script", "print(1)");
    scratch.write("elsewhere/part.rs", "");
    scratch
        .write("src/bin/parts.rs", "#[path = \"../../elsewhere/part.rs\"] mod part; fn main() {}");
    fs::hard_link(scratch.path("src/lib.rs"), scratch.path("hard.rs")).unwrap();
    let mut calls = vec![
        ("bundle elixir -o src/bin/knight.rs", "src/bin/knight.rs"),
        ("bundle elixir -o samples/../src/./lib.rs", "src/lib.rs"),
        ("bundle elixir -o hard.rs", "src/lib.rs"),
        ("bundle elixir -o Cargo.toml", "Cargo.toml"),
        ("bundle elixir -o samples/knight/statement.in", "samples/knight/statement.in"),
        ("bundle parts -o elsewhere/part.rs", "elsewhere/part.rs"),
        ("show corn_maze m.in --svg ./m.in", "m.in"),
        ("stress corn_maze --save script -- python3 script", "script"),
        ("stress corn_maze --save main.py -- a.out", "main.py"),
        ("stress corn_maze --save m.in --generator ./m.in --reference x", "m.in"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("m.in", scratch.path("link.svg")).unwrap();
        calls.push(("show corn_maze m.in --svg link.svg", "m.in"));
    }
    for (words, file) in calls {
        let before = scratch.read(file);
        assert_eq!(scratch.xtask(words).expect(2, &["will not write over"]).stdout, "");
        assert_eq!(scratch.read(file), before, "{words}");
    }
    let mut piped = xtask("show corn_maze --svg m.in");
    let piped = scratch.within(&mut piped).stdin(File::open(scratch.path("m.in")).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    scratch.xtask("stress knight --save no-such-folder/small.in").expect(2, &["no such folder"]);
}

#[test]
fn an_earlier_result_is_written_over() {
    let scratch = Scratch::new();
    scratch.write("src/bin/plain.rs", "fn main() {}\n");
    let results = ["submission.rs", "docs/maze.svg", "samples/knight/saved.in"];
    results.iter().for_each(|name| scratch.write(name, "earlier"));
    scratch.xtask("bundle plain -o submission.rs").expect(0, &[]);
    scratch.xtask(&format!("show corn_maze {MAZE} --svg docs/maze.svg")).expect(0, &[]);
    let mut stress = xtask("stress knight --time-limit 60 --save samples/knight/saved.in --");
    run(scratch.within(stress.arg(helper("unruly")).arg("silent")), "").expect(1, &["saved in"]);
    let starts = results.map(|name| scratch.read(name)[..4].to_string());
    assert_eq!(starts, ["fn m", "<svg", "1 1 "]);
}
