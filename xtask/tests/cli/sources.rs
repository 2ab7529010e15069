//! The installed tool, outside the checkout, on a source file.

use crate::harness::{
    Run, folder, helper, installed, judge_printing_1, learners, run, tool_if_installed,
};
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
fn a_gbk_python_file_is_built_whatever_its_first_comment_says() {
    if tool_if_installed(if cfg!(windows) { "python" } else { "python3" }).is_none() {
        return;
    }
    for comment in ["decoding 迷宫", "encoding: 迷宫", "-*- coding: gbk -*-", "coding=utf-8"] {
        let source = format!("# {comment}\nprint('马')");
        let source = encoding_rs::GBK.encode(&source).0;
        let files = folder(&[("a.py", &source), ("1.in", b""), ("1.out", "马".as_bytes())]);
        run(&mut installed(files.path(), "judge a.py --time-limit 60"), "").expect(0, &["AC"]);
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
    for words in ["show D1227", "show 3726"] {
        run(&mut installed(files.path(), words), "1 2 @*").expect(0, &["elixir, "]);
    }
    assert_eq!(tool("--version").stdout, concat!("grid-bfs ", env!("CARGO_PKG_VERSION"), "\n"));
    tool("stress P9999 main.rs").expect(2, &["there is no problem \"P9999\"", "corn_maze, "]);
}

#[test]
fn a_folder_with_one_of_our_names_and_other_cases_is_the_users_own_problem() {
    let judge = |input: &str, answer: &str| {
        let files =
            folder(&[("knight/1.in", input.as_bytes()), ("knight/1.out", answer.as_bytes())]);
        let mut judge = installed(files.path(), "judge knight --time-limit 60 --");
        run(judge.arg(helper("unruly")).args(["print", answer]), "")
    };
    judge("a1 h8", "6").expect(0, &["your own problem", "AC   1"]);
    judge("8 8 1 1", "6").expect(0, &["your own problem", "AC   1"]);
    judge("1 2 1 1", "0 -1").expect(1, &["WA   statement"]).without("your own problem");
}

fn judge(files: &[(&str, &str)], variables: &[(&str, &str)]) -> Run {
    judge_printing_1("--memory-limit 64", files, variables)
}

#[test]
fn cpp_is_built_as_14_first_and_then_as_any_standard_that_luogu_offers() {
    if tool_if_installed("g++").is_none() {
        return;
    }
    let cpp = |before: &str, variables| {
        judge(
            &[("a.cpp", &format!("#include <cstdio>\n{before}\nint main() {{ puts(\"1\"); }}"))],
            variables,
        )
    };
    let standard = |year| format!("static_assert(__cplusplus / 100 == {year}, \"\");");
    cpp(&standard(2014), &[]).expect(0, &["AC"]).without("warning");
    cpp(&standard(2017), &[]).expect(0, &["choose C++17 on the judge"]);
    cpp("consteval int f() { return 1; }", &[]).expect(0, &["choose C++20 on the judge"]);
    cpp(&standard(2011), &[]).expect(0, &["choose C++11 on the judge"]);
    cpp("void f() { asm(\"\"); }", &[]).expect(1, &["CE", "asm"]);
    cpp("void f() { asm(\"\"); }", &[("CXX", "g++ -fasm")]).expect(0, &["AC"]);
    cpp("int constexpr;", &[]).expect(0, &["choose C++98 on the judge"]);
    cpp(&standard(2017), &[("CXX", "g++ -std=c++17")]).expect(0, &["AC"]).without("warning");
    cpp("#ifdef __OPTIMIZE__\n#error\n#endif", &[("CXX", "g++ -O0")]).expect(0, &["AC"]);
    for spelling in [
        "#pragma GCC optimize(3)",
        "_Pragma(\"GCC optimize(3)\")",
        "[[gnu::optimize(3)]] void f();",
        "__attribute((__optimize__(3))) void f();",
        "__attribute__((noinline, optimize(3))) void f();",
    ] {
        cpp(spelling, &[]).expect(0, &["a.cpp:2: #pragma GCC optimize"]);
    }
    cpp("void optimize();", &[]).expect(0, &["AC"]).without("warning");
    let unseen =
        "#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif\n/*\n#pragma GCC optimize(2)\n*/";
    cpp(unseen, &[]).expect(0, &["AC"]).without("warning");
    cpp("#include \"stdafx.h\"", &[]).expect(1, &["CE", "belongs to a Visual Studio project"]);
    cpp("int n = scanf_s(\"\");", &[]).expect(1, &["CE", "scanf_s is Microsoft's"]);
    let lacking = judge(&[("a.cpp", "#include <bits/stdc++.h>")], &[("CXX", "g++ -nostdinc")]);
    lacking.expect(1, &["comes only with GCC"]);
}

#[test]
fn rust_takes_the_users_flags_and_a_crate_gets_a_way_on() {
    let source = "fn main() { let gen = 1; print!(\"{gen}\") }";
    judge(&[("a.rs", source)], &[("RUSTC", "rustc --edition=2021 -O")]).expect(0, &["AC"]);
    for source in ["use proconio::input; fn main() {}", "fn main() { itertools::join([1], \"\"); }"]
    {
        judge(&[("a.rs", source)], &[])
            .expect(1, &["CE", "checkout's src/bin/", "executable in its place"]);
    }
}

#[test]
fn a_file_beside_the_source_is_not_there_on_a_judge() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let programs = [
        ("gcc", [("a.c", "#include \"util.h\""), ("util.h", "")]),
        ("rustc", [("a.rs", "mod util; fn main() {}"), ("util.rs", "")]),
        (python, [("a.py", "import util"), ("util.py", "")]),
    ];
    for (_, files) in programs.iter().filter(|it| tool_if_installed(it.0).is_some()) {
        judge(files, &[]).expect(
            1,
            &[&format!("{} lies beside {}, but a judge takes one file", files[1].0, files[0].0)],
        );
    }
}

#[test]
fn java_is_built_under_any_file_name_and_fits_64_mib() {
    if tool_if_installed("javac").is_some() {
        let source =
            "public class Maze { public static void main(String[] a) { System.out.println(1); } }";
        judge(&[("my answer.java", source)], &[])
            .expect(0, &["AC", "Luogu runs the class Main"])
            .without("stack");
    }
}

#[test]
fn java_runs_the_class_that_has_main_and_prints_utf8_in_any_locale() {
    if tool_if_installed("javac").is_some() {
        let source = r#"class A { void again() { B.main(null); } }
            class B { public static void main(String[] a) { System.out.println("马"); } }"#;
        judge(&[("a.java", source)], &[("LANG", "C"), ("LC_ALL", "C")])
            .expect(1, &["its class is B", "found \"马\""]);
    }
}

#[test]
fn java_runs_main_or_else_the_class_that_is_named_as_the_file() {
    let prints = |number| {
        format!("{{ public static void main(String[] a) {{ System.out.println({number}); }} }}")
    };
    let (right, wrong) = (prints(1), prints(2));
    let walk = |source: String| judge(&[("Walk.java", &source)], &[]);
    if tool_if_installed("javac").is_some() {
        walk(format!("class Aid {wrong} class Walk {right}")).expect(0, &["its class is Walk"]);
        walk(format!("public class Walk {wrong} class Base {right} class Main extends Base {{}}"))
            .expect(0, &["AC", "its class Walk is public"])
            .without("its class is");
    }
}

#[test]
fn java_may_fill_the_memory_with_one_array_and_past_that_is_mle() {
    let source = "public class Main { public static void main(String[] a) {
        int mib = new java.util.Scanner(System.in).nextInt();
        new Thread(() -> System.out.println((new byte[mib << 20])[0] + 1)).start(); } }";
    let files = folder(&[
        ("Main.java", source.as_bytes()),
        ("fits.in", b"400"),
        ("fits.out", b"1"),
        ("over.in", b"600"),
        ("over.out", b"1"),
    ]);
    if tool_if_installed("javac").is_some() {
        run(&mut installed(files.path(), "judge Main.java --time-limit 60"), "")
            .expect(1, &["AC   fits", "MLE  over", "ran out of heap"]);
    }
}

#[test]
fn java_that_needs_more_than_the_default_stack_is_told_so() {
    if tool_if_installed("javac").is_some() {
        let source = "public class Main {
            static int deep(int n) { return n == 0 ? 1 : deep(n - 1) * 1; }
            public static void main(String[] a) { System.out.println(deep(100000)); } }";
        judge(&[("Main.java", source)], &[]).expect(0, &["AC", "Thread with its own stack size"]);
    }
}

#[test]
fn another_language_is_pointed_to_the_command_form() {
    judge(&[("main.go", "package main")], &[]).expect(2, &["`-- COMMAND`"]);
}

#[test]
fn a_file_here_wins_over_the_systems_and_a_problems_name_over_a_file() {
    let files = folder(&[("1.in", b""), ("1.out", b"luogu"), ("knight", b"")]);
    let name = format!("test{}", std::env::consts::EXE_SUFFIX);
    fs::copy(helper("unruly"), files.path().join(name)).unwrap();
    run(&mut installed(files.path(), "judge --time-limit 60 -- test variable ONLINE_JUDGE"), "")
        .expect(0, &["AC"]);
    run(&mut installed(files.path(), "judge knight"), "").expect(2, &["name your program"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_stack_that_the_system_will_not_give_is_said_with_the_crash() {
    use nix::sys::resource::{Resource, setrlimit};
    use std::os::unix::process::CommandExt;
    let files = folder(&[("1.in", b""), ("1.out", b"1")]);
    let mut judge = installed(files.path(), "judge --time-limit 60 --");
    // SAFETY: the closure makes one system call.
    unsafe { judge.pre_exec(|| Ok(setrlimit(Resource::RLIMIT_STACK, 8 << 20, 8 << 20)?)) };
    let phrases = ["stack overflow", "only 8 MiB, not the 512 MiB asked for"];
    run(judge.arg(helper("unruly")).arg("use_12_mb_of_stack"), "").expect(1, &phrases);
}

#[test]
fn python_prints_utf8_in_any_locale_and_sees_each_cr() {
    if tool_if_installed(if cfg!(windows) { "python" } else { "python3" }).is_none() {
        return;
    }
    let source = "print('马', len(input()))".as_bytes();
    let files = folder(&[("a.py", source), ("1.in", b"ab\r\n"), ("1.out", "马 3".as_bytes())]);
    let mut judge = installed(files.path(), "judge a.py --time-limit 60");
    judge.envs([("LC_ALL", "POSIX"), ("PYTHONUTF8", "0"), ("PYTHONIOENCODING", "latin-1")]);
    run(&mut judge, "").expect(0, &["AC"]);
}
