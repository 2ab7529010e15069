//! `problem.toml`: what each command takes from it, and what is refused.

use crate::harness::tool_if_installed;
use crate::harness::{Run, Scratch, folder, helper, installed, quoted_helper, root, run};
use std::fs;
use std::path::Path;

const ACCEPTS: &[u8] = b"print('ok, by', open('name.txt').read())";
const REFUSES: &[u8] = b"exit(1)";

/// Runs the tool in `folder`, on a program with that `habit`.
fn tool(folder: &Path, words: &str, habit: &str) -> Run {
    run(installed(folder, words).arg("--").arg(helper("unruly")).args(habit.split(' ')), "")
}

#[test]
fn its_limits_hold_and_a_flag_wins() {
    let saved = "\u{feff}time_limit = 60 # 秒\r\nmemory_limit = 64\r\n".as_bytes();
    let here = folder(&[("problem.toml", saved), ("1.in", b""), ("1.out", b"1")]);
    tool(here.path(), "judge", "touch_200_mib")
        .expect(1, &["From problem.toml: time limit 60 s, memory limit 64 MiB.\nMLE"]);
    tool(here.path(), "judge --memory-limit 512", "touch_200_mib")
        .expect(0, &["From problem.toml: time limit 60 s.\nAC"]);
    tool(here.path(), "judge --memory-limit 512 --time-limit 50", "print 1")
        .expect(0, &[])
        .without("problem.toml");

    fs::write(here.path().join("problem.toml"), "time_limit = 0.05").unwrap();
    tool(here.path(), "judge", "spin").expect(1, &["TLE", "0.05 s"]);
}

#[test]
fn its_programs_are_files_in_its_own_folder_and_run_there() {
    if tool_if_installed("python3").is_none() {
        return;
    }
    let here = folder(&[
        ("maze/test/problem.toml", b"time_limit = 60\nchecker = 'my check.py'"),
        ("maze/test/my check.py", ACCEPTS),
        ("maze/test/name.txt", b"its own"),
        ("maze/test/1.in", b""),
        ("maze/test/1.out", b"1"),
        ("my check.py", REFUSES),
    ]);
    for words in ["judge maze", "judge --cases maze/test", "judge --cases maze/test/1.in"] {
        tool(here.path(), words, "print 2").expect(0, &["checker my check.py.", "ok, by its own"]);
    }
    let mut judge = installed(here.path(), "judge maze --validator");
    judge.arg(quoted_helper("unruly", "validate")).arg(helper("unruly"));
    run(&mut judge, "").expect(1, &["time limit 60 s.\n"]);

    // Nothing is run only because it lies there.
    fs::write(here.path().join("maze/test/problem.toml"), "time_limit = 60").unwrap();
    fs::write(here.path().join("maze/test/checker.py"), ACCEPTS).unwrap();
    tool(here.path(), "judge maze", "print 2").expect(1, &["WA"]).without("checker");
}

#[test]
fn its_reference_answers_the_rounds_and_any_case_with_no_answer() {
    if tool_if_installed("python3").is_none() {
        return;
    }
    let here = folder(&[
        ("problem.toml", b"time_limit = 60\nreference = \"echo.py\""),
        ("echo.py", b"print(input())"),
        ("format.txt", b"N\nwhere\n1 <= N <= 2"),
        ("1.in", b"1\n"),
        ("1.out", b"1\n"),
    ]);
    tool(here.path(), "stress --seed 1", "print 1")
        .expect(1, &["reference echo.py.", "WA in round"]);
    tool(here.path(), "judge", "print 1").expect(0, &["1 of 1"]);
    fs::write(here.path().join("2.in"), "2\n").unwrap();
    tool(here.path(), "judge", "print 1").expect(1, &["reference echo.py.", "WA   2"]);
}

#[test]
fn bad_input_is_refused_with_the_line_and_the_cause() {
    let here = folder(&[("1.in", b"1"), ("1.out", b"1"), ("check.py", ACCEPTS)]);
    let absolute = format!("checker = '{}'", here.path().join("check.py").display());
    let faults = [
        ("timelimit = 2", "line 2: there is no key \"timelimit\""),
        ("[limits]\ntime_limit = 2", "line 2: there is no key \"limits\""),
        ("time_limit = 0", "line 2: time_limit must be"),
        ("time_limit = inf", "line 2: time_limit must be"),
        ("time_limit = '2s'", "line 2: time_limit must be"),
        ("memory_limit = 0", "line 2: memory_limit must be"),
        ("memory_limit = 0.5", "line 2: memory_limit must be"),
        ("url = 7", "line 2: url must be"),
        ("reference = ['check.py']", "line 2: reference must be"),
        ("reference = 'brute.py'", "line 2: there is no file \"brute.py\""),
        ("checker = 'cargo'", "line 2: there is no file \"cargo\""),
        ("checker = 'python3 check.py'", "line 2: there is no file \"python3 check.py\""),
        (&absolute, "is not a relative path"),
        ("validator = 'check.py'\n\nchecker = 'check.py'", "line 4: there is both"),
        ("checker = check.py", "line 2: string values must be quoted"),
        ("time_limit =\u{a0}2", "in \"time_limit =\\u{a0}2\""),
        ("url = ''\nurl = ''", "line 3: duplicate key"),
    ];
    for (text, cause) in faults {
        fs::write(here.path().join("problem.toml"), format!("# Mine.\r\n{text}")).unwrap();
        for command in ["judge", "stress"] {
            tool(here.path(), command, "print 1").expect(2, &["error: problem.toml, line", cause]);
        }
    }
    fs::rename(here.path().join("problem.toml"), here.path().join("problem.toml.txt")).unwrap();
    tool(here.path(), "judge", "print 1").expect(2, &["problem.toml.txt, as Notepad saves it"]);
}

fn recipes_checker() -> String {
    let recipes = fs::read_to_string(root().join("docs/recipes.md")).unwrap();
    let (_, rest) = recipes.split_once("```python\n").unwrap();
    rest.split_once("```").unwrap().0.into()
}

#[test]
fn the_recipes_checker_accepts_any_shortest_route_and_nothing_else() {
    if tool_if_installed("python3").is_none() {
        return;
    }
    let here = folder(&[
        ("problem.toml", b"time_limit = 60\nchecker = 'check.py'"),
        ("check.py", recipes_checker().as_bytes()),
        ("open.in", b"2 3\nA.#\n..B\n"),
        ("open.out", b"YES\n3\nDRR\n"),
        ("shut.in", b"1 3\nA#B\n"),
        ("shut.out", b"NO\n"),
    ]);
    let judge = |case: &str, output: &str| {
        tool(here.path(), &format!("judge --cases {case}.in"), &format!("print {output}"))
    };
    judge("open", "YES 3 RDR").expect(0, &[]);
    judge("shut", "NO").expect(0, &[]);
    judge("shut", "YES 2 RR").expect(1, &["WA"]);
    for wrong in ["NO", "YES 3", "YES 3 RRD", "YES 3 DLL", "YES 3 RDL", "YES 3 DRX", "YES 3 DURDR"]
    {
        judge("open", wrong).expect(1, &["WA"]);
    }
}

/// A problem whose solution prints one right route, where the sample has another.
fn labyrinth() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("src/bin/route.rs", "fn main() { println!(\"YES 2 RD\") }\n");
    scratch.write("samples/route/1.in", "2 2\nA.\n.B\n");
    scratch.write("samples/route/1.out", "YES 2 DR\n");
    scratch.write("samples/route/check.py", recipes_checker());
    scratch
}

#[test]
fn cargo_test_hands_a_problem_to_the_tool_only_if_it_has_a_checker() {
    if tool_if_installed("python3").is_none() {
        return;
    }
    // This copy has no tool, so any call of it fails.
    let (scratch, test) = (labyrinth(), "test --test samples route");
    scratch.write("samples/route/problem.toml", "\u{feff}time_limit = 1\r\n# checker = 'check.py'");
    let advice = "add a line such as `checker = \"check.py\"` to samples/route/problem.toml";
    scratch.cargo(test).expect(101, &["route::1 ", advice]).without("xtask");

    scratch.lend_the_tool();
    scratch.write("samples/route/problem.toml", "time_limit = 1\n'checker' = 'check.py'");
    scratch.cargo(test).expect(0, &["route::by_checker ... ok"]);
    scratch.write("samples/route/1.in", "2 2\nA#\n.B\n");
    scratch.cargo(test).expect(101, &["WA   1", "the checker refused it"]);
    scratch.write("samples/route/problem.toml", "cheker = 'check.py'");
    scratch.cargo(test).expect(101, &["line 1: there is no key \"cheker\""]);
}

#[test]
fn bundle_takes_the_checker() {
    if tool_if_installed("python3").is_none() {
        return;
    }
    let scratch = labyrinth();
    scratch.xtask("bundle route").expect(1, &["name one in problem.toml"]);
    scratch.write("samples/route/problem.toml", "time_limit = 1\nchecker = 'check.py'");
    let bundled = scratch.xtask("bundle route").expect(0, &["problem.toml: checker check.py.\n"]);
    assert_eq!(bundled.stdout, scratch.read("src/bin/route.rs"));
}
