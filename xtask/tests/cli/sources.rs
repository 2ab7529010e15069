//! The installed tool, outside the checkout, on a source file.

use crate::harness::{folder, installed, learners, run, tool_if_installed};
use std::fs;

/// The official sample's answer, in any spacing.
const KNIGHT: &str = "0 3 2 3 -1 1 2 1 4";

#[test]
fn each_language_is_built_from_a_gbk_file_with_an_awkward_name() {
    let sources = [
        (
            "c",
            "gcc",
            format!(
                "#include <stdio.h>\n// 棋盤\nint main() {{ fopen(\"left\", \"w\"); puts(\"{KNIGHT}\"); }}"
            ),
        ),
        ("CPP", "g++", format!("// 马的遍历\n{}", learners("knight"))),
        ("rs", "rustc", format!("// 马\nfn main() {{ println!(\"{KNIGHT}\") }}")),
        (
            "py",
            if cfg!(windows) { "python" } else { "python3" },
            format!("# 马\nprint('{KNIGHT}')"),
        ),
    ];
    for (extension, _, source) in sources.iter().filter(|it| tool_if_installed(it.1).is_some()) {
        let name = format!("我的 作业/马 1.{extension}");
        let files = folder(&[(&name, &encoding_rs::GBK.encode(source).0)]);
        for words in ["judge 马的遍历 --time-limit 60", "judge p1443 --time-limit 60 --"] {
            run(installed(files.path(), words).arg(&name), "").expect(0, &["AC   statement"]);
        }
        let count = |path| fs::read_dir(files.path().join(path)).unwrap().count();
        assert_eq!((count("."), count("我的 作业")), (1, 1), "nothing is left behind");
    }
}

#[test]
fn a_compile_error_is_a_verdict_and_a_missing_compiler_is_named() {
    let files = folder(&[("mine.rs", b"fn main() { nope() }"), ("main.cpp", b"")]);
    let tool = |words| installed(files.path(), words);
    run(&mut tool("stress 3984 mine.rs"), "").expect(1, &["CE mine.rs", "`nope`", "mine.rs:1:13"]);
    run(tool("judge 3984 main.cpp").env("CXX", "no-such-g++"), "")
        .expect(2, &["CXX", "no-such-g++"]);
    run(tool("judge 3984 main.cpp").env_remove("CXX").env("PATH", ""), "")
        .expect(2, &["C++ needs g++"]);
    run(&mut tool("judge 3984 absent.cpp"), "").expect(2, &["cannot read \"absent.cpp\""]);
}

#[cfg(unix)]
#[test]
fn an_executable_script_runs_by_itself_and_where_it_is() {
    use std::os::unix::fs::PermissionsExt;
    let files = folder(&[("main.py", b"#!/bin/sh\ncat answer"), ("answer", KNIGHT.as_bytes())]);
    fs::set_permissions(files.path().join("main.py"), fs::Permissions::from_mode(0o755)).unwrap();
    run(&mut installed(files.path(), "judge knight --time-limit 60 -- ./main.py"), "")
        .expect(0, &["AC"]);
}

#[test]
fn outside_the_checkout_a_command_works_or_says_that_it_needs_one() {
    let files = folder(&[("m.in", b"1 2 @="), ("main.rs", b"fn main() {}")]);
    let tool = |words| run(&mut installed(files.path(), words), "");
    for name in ["P1825", "1825", "CORN-MAZE"] {
        run(installed(files.path(), "show").args([name, "m.in"]), "")
            .expect(0, &["1 step to the exit"]);
    }
    tool("stress p1825 main.rs --seed 1 --time-limit 60")
        .expect(1, &["\ngrid-bfs stress p1825 main.rs"]);
    for words in ["bundle knight", "new mine", "bench", "stress knight"] {
        tool(words).expect(2, &["checkout"]);
    }
    tool("stress P9999 main.rs").expect(2, &["there is no problem \"P9999\"", "corn_maze, "]);
}
