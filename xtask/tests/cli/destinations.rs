//! No tool writes over the user's work.

use crate::harness::{Scratch, folder, helper, installed, quoted_helper, run, xtask};
use std::fs::{self, File};

const MAZE: &str = "samples/corn_maze/statement.in";

#[test]
fn a_source_file_or_a_file_in_use_is_refused_by_any_name() {
    let scratch = Scratch::new();
    scratch.write("m.in", scratch.read(MAZE));
    scratch.write("m.out", "3");
    scratch.write("main.py", "print(1)");
    scratch.write("script", "print(1)");
    scratch.write("elsewhere/part.rs", "");
    scratch
        .write("src/bin/parts.rs", "#[path = \"../../elsewhere/part.rs\"] mod part; fn main() {}");
    for name in ["main.rs", "sol.kt", "answer.out", "format.txt"] {
        scratch.write(name, "mod a {\n} // mod a\nfn main() {}");
    }
    fs::hard_link(scratch.path("src/lib.rs"), scratch.path("hard.rs")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("m.in", scratch.path("link.svg")).unwrap();
    let calls = [
        ("bundle elixir -o src/bin/knight.rs", "src/bin/knight.rs"),
        ("bundle elixir -o samples/../src/./lib.rs", "src/lib.rs"),
        ("bundle elixir -o hard.rs", "src/lib.rs"),
        ("bundle elixir -o Cargo.toml", "Cargo.toml"),
        ("bundle elixir -o samples/knight/statement.in", "samples/knight/statement.in"),
        ("bundle parts -o elsewhere/part.rs", "elsewhere/part.rs"),
        ("bundle elixir -o main.rs", "main.rs"),
        ("show corn_maze m.in --svg sol.kt", "sol.kt"),
        ("stress corn_maze --save answer.out", "answer.out"),
        ("stress corn_maze --save format.txt", "format.txt"),
        ("stress corn_maze --cases m.in --save m.in", "m.in"),
        ("show corn_maze m.in --svg ./m.in", "m.in"),
        ("stress corn_maze --save script -- python3 script", "script"),
        ("stress corn_maze --save main.py -- a.out", "main.py"),
        ("stress corn_maze --save m.in --generator ./m.in --reference x", "m.in"),
        #[cfg(unix)]
        ("show corn_maze m.in --svg link.svg", "m.in"),
    ];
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
fn save_replaces_only_an_input_that_has_no_answer() {
    let input = &b"3 3 1 1\n"[..];
    let kept: [(&str, &[u8]); 12] = [
        ("1.in", input),
        ("1.out", b""),
        ("input2.txt", input),
        ("output2.txt", input),
        ("ans3.txt", input),
        ("4.dat", input),
        ("4.ans", b"0"),
        ("in/5.txt", input),
        ("out/5.txt", input),
        ("6.out", b"0"),
        ("notes.txt", b"1. Mend the queue"),
        ("format2.txt", b"H W"),
    ];
    let files = folder(&[&kept[..], &[("a.out", b"\x7fELF\0")]].concat());
    let (generator, reference) =
        (quoted_helper("unruly", "print 3"), quoted_helper("unruly", "same"));
    for words in [vec!["knight"], vec!["--generator", &generator, "--reference", &reference]] {
        let save = |name: &str| {
            let mut stress = installed(files.path(), "stress --rounds 1 --time-limit 60 --save");
            run(stress.arg(name).args(&words).arg("--").arg(helper("unruly")).arg("silent"), "")
        };
        for (name, bytes) in kept {
            save(name).expect(2, &["will not write over"]);
            assert_eq!(fs::read(files.path().join(name)).unwrap(), bytes);
        }
        save("6.in").expect(2, &["makes a case with \"6.out\""]);
        for name in ["a.in", "a.in", "1.txt", "1.txt"] {
            save(name).expect(1, &["is saved in"]);
        }
    }
    run(&mut installed(files.path(), "show knight 1.in --svg 1.svg"), "").expect(0, &["Drew"]);
}

#[test]
fn an_earlier_result_is_written_over() {
    let scratch = Scratch::new();
    scratch.write("src/bin/plain.rs", "fn main() {}\n");
    let results = ["submission.rs", "docs/maze.svg", "samples/knight/saved.in"];
    // The submission is laid out as the first release wrote one.
    let earlier = [
        "// Old.\n\n#[allow(unused)]\nmod grid_bfs {\n\n\n} // mod grid_bfs\n",
        "<?xml?><svg/>",
        "9 9 2 2",
    ];
    results.iter().zip(earlier).for_each(|(name, text)| scratch.write(name, text));
    scratch.write("empty.rs", "");
    for file in ["submission.rs", "submission.rs", "empty.rs"] {
        scratch.xtask(&format!("bundle plain --no-check -o {file}")).expect(0, &[]);
    }
    scratch.xtask(&format!("show corn_maze {MAZE} --svg docs/maze.svg")).expect(0, &[]);
    let mut stress = xtask("stress knight --time-limit 60 --save samples/knight/saved.in --");
    run(scratch.within(stress.arg(helper("unruly")).arg("silent")), "").expect(1, &["saved in"]);
    let starts = results.map(|name| scratch.read(name)[..4].to_string());
    assert_eq!(starts, ["fn m", "<svg", "1 1 "]);
}
