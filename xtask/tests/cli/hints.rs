//! Hints that need the source: learners' C++ programs, each with one habit typed into it.

use crate::harness::{folder, installed, learners, run, tool_if_installed};

/// What the tool says of the problem's program, once `right` in it is replaced by `wrong`.
#[track_caller]
fn report(words: &str, right: &str, wrong: &str) -> Option<String> {
    tool_if_installed("g++")?;
    let source = learners(words.split(' ').nth(1).unwrap());
    assert!(source.contains(right), "{right}");
    let files = folder(&[("my.cpp", source.replacen(right, wrong, 1).as_bytes())]);
    // These builds are much quicker, and the sanitizers have tests of their own.
    let mut tool = installed(files.path(), words);
    tool.env("CXX", "g++ -O0 -g0 -fno-sanitize=all");
    let said = run(tool.arg("my.cpp"), "").expect(1, &["Your output"]);
    assert!(said.stdout.lines().count() <= 100);
    Some(said.stderr + &said.stdout)
}

#[track_caller]
fn has_habit(words: &str, right: &str, wrong: &str, habit: &str) {
    let Some(said) = report(words, right, wrong) else { return };
    assert!(said.contains(habit) && !said.contains("Likely cause"), "{wrong}:\n{said}");
}

#[test]
fn habits() {
    let (judge, main) = ("judge knight --time-limit 60", "int main() {");
    has_habit(
        judge,
        main,
        "int main() {\nfreopen(\"a.out\", \"w\", stdout);",
        "my.cpp:11: freopen",
    );
    has_habit(judge, "return 0;", "return 1;", "main must return 0");
    has_habit(judge, main, "int main() { printf(\"请输入 n m: \");", "right answer is there");
    let stress = "stress elixir --seed 1 --time-limit 60";
    has_habit(
        stress,
        "q.pop();",
        "q.pop(); printf(\"%d %d\\n\", t.x, t.y);",
        "right answer is there",
    );
    has_habit(
        "stress corn_maze --seed 1 --rounds 20 --time-limit 0.1",
        "int main() {",
        "int main() { for (volatile int i = 0;; i = 0);",
        "took over 0.1 s of CPU time",
    );
    let pause = "#include <cstdlib>\nint main() { if (n) system(\"pause\"); return 0;";
    has_habit(judge, main, pause, "my.cpp:11: remove system(\"pause\")");
}

#[test]
fn a_freopen_that_a_judge_never_sees_is_not_blamed() {
    let guarded =
        "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", stdin);\n#endif\nreturn 0;";
    let Some(said) = report("judge knight --time-limit 60", "int main() {", guarded) else {
        return;
    };
    assert!(!said.contains("freopen"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitizer_explains_an_array_that_is_one_too_small() {
    let source = learners("knight").replace("dist[405][405]", "dist[400][400]");
    let files = folder(&[
        ("my.cpp", source.as_bytes()),
        ("big.in", b"400 400 1 1"),
        ("small.in", b"9 9 1 1"),
    ]);
    let judge = |input| {
        run(
            &mut installed(
                files.path(),
                &format!("judge P1443 my.cpp --time-limit 60 --cases {input}"),
            ),
            "",
        )
    };
    if tool_if_installed("g++").is_some() {
        judge("big.in").expect(1, &["my.cpp:21: index 400 out of bounds"]);
        judge("small.in").expect(0, &["AC"]);
    }
}

/// Column 400 lands in the next row's column 0, which is never used, so every answer is right.
#[cfg(target_os = "linux")]
#[test]
fn a_pass_warns_of_a_write_out_of_bounds_but_not_of_a_read() {
    let warnings = |right: &str, wrong: &str| {
        let source = learners("knight");
        assert!(source.contains(right), "{right}");
        let files = folder(&[("my.cpp", source.replace(right, wrong).as_bytes())]);
        let words = "stress P1443 my.cpp --seed 1 --rounds 30 --time-limit 60";
        run(&mut installed(files.path(), words), "").expect(0, &["No failure"]).stderr
    };
    if tool_if_installed("g++").is_some() {
        let of_write = warnings("dist[405][405]", "dist[405][400]");
        assert!(of_write.contains("warning: my.cpp:22: index 400 out of bounds"), "{of_write}");
        let of_read = warnings("if (nx < 1", "if (nx < 1 || dist[nx][ny] == 7e7 || nx < 1");
        assert!(!of_read.contains("warning"), "{of_read}");
    }
}
