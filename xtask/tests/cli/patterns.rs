//! A report says only what was shown: how an output is wrong, and the causes that need a real program.

use crate::harness::{Run, folder, helper, installed, quoted_helper, run, tool_if_installed};

/// Judges the C `source` on one case.
fn judge_c(words: &str, source: &str, input: &str, answer: &str) -> Option<Run> {
    tool_if_installed("gcc")?;
    let source = format!("#include <stdio.h>\n{source}");
    let files = folder(&[
        ("my.c", source.as_bytes()),
        ("1.in", input.as_bytes()),
        ("1.out", answer.as_bytes()),
    ]);
    Some(run(&mut installed(files.path(), &format!("judge my.c {words}")), ""))
}

#[test]
fn more_output_is_a_prompt_only_if_it_is_unlike_an_answer() {
    let judge = |output: &str| {
        let files = folder(&[("1.in", b""), ("1.out", b"3\n4\n")]);
        run(
            installed(files.path(), "judge --time-limit 60 --")
                .arg(helper("unruly"))
                .args(["print", output]),
            "",
        )
    };
    judge("3\n4\n-1\n").expect(1, &["It printed 3 lines, and the answer has 2."]).without("prompt");
    judge("3\n3\n4\n").expect(1, &["line 2 repeats line 1"]).without("prompt");
    judge("Sides? 3\nSides? 4\n").expect(1, &["The right answer is there", "\"Sides? 3\""]);
    judge("3 4").expect(1, &["right but for its spacing"]);
    judge("-3\n4\n").expect(1, &[]).without("right answer").without("spacing");
}

#[test]
fn a_route_is_shown_whole_or_around_its_first_jump() {
    let judge = |length: usize| {
        let route = |row: usize| {
            String::from_iter(
                (0..length)
                    .map(|col| format!("({}, {col})\n", if col + 3 < length { row } else { 7 })),
            )
        };
        let files = folder(&[("1.in", route(9).as_bytes()), ("1.out", route(7).as_bytes())]);
        run(
            installed(files.path(), "judge --time-limit 60 --").arg(helper("unruly")).arg("echo"),
            "",
        )
    };
    judge(40).expect(1, &["Your output\n(9, 0)\n", "(9, 36)\n(7, 37)\n"]);
    judge(90).expect(1, &[">   88 | (7, 87)"]);
}

#[test]
fn a_difference_of_letter_case_alone_is_named() {
    let files = folder(&[("1.in", b"Yes\n"), ("1.out", b"YES\n")]);
    run(installed(files.path(), "judge --time-limit 60 --").arg(helper("unruly")).arg("echo"), "")
        .expect(1, &["Only the letter case differs"]);
}

#[test]
fn freopen_is_blamed_only_if_the_program_behaves_otherwise_without_it() {
    let source = |when| {
        format!(
            "int main(int n, char **v) {{\nif (n == {when}) freopen(\"a\", \"w\", stdout);\nputs(\"1\"); }}"
        )
    };
    let Some(said) = judge_c("--time-limit 60", &source(1), "", "1") else { return };
    said.expect(1, &["my.c:3: freopen is left in, and without it the program passes"]);
    judge_c("--time-limit 60", &source(9), "", "2").unwrap().expect(1, &[]).without("freopen");
}

#[cfg(target_os = "linux")]
#[test]
fn a_stack_overflow_is_told_from_an_overrun_by_changing_the_stack() {
    let words = "--time-limit 60 --memory-limit 32";
    let overrun =
        "char q[30 << 20]; int main() { for (volatile char *at = q;; at += 4096) *at = 1; }";
    let Some(said) = judge_c(words, overrun, "", "1") else { return };
    said.expect(1, &["RE ", "bad memory access"]).without("stack");
    let local = "int main() { volatile char a[99 << 20]; a[0] = 1; puts(\"1\"); }";
    judge_c(words, local, "", "1")
        .unwrap()
        .expect(1, &["stack overflow: it needs over 32 MiB"])
        .without("bad memory");
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitizers_finding_comes_first_unless_it_also_shows_on_a_pass() {
    // The first case passes. The second is printed with the wrong spacing.
    let judge = |slip: &str| {
        let source = format!(
            "#include <stdio.h>\nint a[4]; volatile int x; int main() {{ int n; scanf(\"%d\", &n);\n{slip}\nputs(\"1 2\"); }}"
        );
        let cases: [(_, &[u8]); 4] =
            [("1.in", b"1"), ("1.out", b"1 2"), ("2.in", b"2"), ("2.out", b"12")];
        let files = folder(&[&cases[..], &[("my.cpp", source.as_bytes())]].concat());
        run(&mut installed(files.path(), "judge my.cpp --time-limit 60"), "")
    };
    if tool_if_installed("g++").is_none() {
        return;
    }
    let harmless = "its spacing.\nmy.cpp:3: index -2 out of bounds for type 'int [4]' (found by a sanitizer). \
                    That also happens on an input that passes";
    judge("x = a[-n];").expect(1, &["failure is 2.\nThe output is right", harmless]);
    judge("x = a[-n];\nx = a[n + 2];").expect(1, &["failure is 2.\nmy.cpp:4: index 4", harmless]);
    let never_set = "volatile char junk = 7; x = *(volatile bool *)&junk;";
    judge(never_set).expect(1, &["failure is 2.\nmy.cpp:3: it reads a value that was never set"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_local_that_was_never_set_comes_before_its_symptom() {
    let judge = |code: &str| {
        let source = format!("int main() {{ int n; scanf(\"%d\", &n);\n{code} }}");
        judge_c("--time-limit 60", &source, "2", "an answer that none prints")
    };
    let cause = "failure is 1.\nLikely cause: it reads a local variable that was never set.";
    let index =
        "int next[9]; static int cost[9]; next[n - 1] = cost[n]++;\nprintf(\"%d\", cost[next[n]]);";
    let Some(said) = judge(index) else { return };
    said.expect(1, &[cause, "\nmy.c:4: it reads a value that was never set: index "]);
    let sum =
        "int a[99], sum = 0; for (int i = 0; i < 40 * n; i++) sum += a[i]; printf(\"%d\", sum);";
    judge(sum).unwrap().expect(1, &[cause]);
    let flag = "_Bool found; for (int i = 0; i < n; i++) if (getchar() == 7) found = 1; puts(found ? \"y\" : \"n\");";
    judge(flag).unwrap().expect(1, &[cause]);

    let overrun = "volatile int a[2] = {0}, b[9]; for (int i = 0; i < 4 * n; i++) printf(\"%d\", a[i] + a[-i]); b[n] = 0;";
    judge(overrun).unwrap().expect(1, &["failure is 1.\nmy.c:3: index "]).without("never set");
    let changeable = "int getpid(); printf(\"%d\", getpid());";
    judge(changeable).unwrap().expect(1, &[]).without("never set");
}

#[test]
fn crlf_is_named_where_it_alone_fails_a_program() {
    let files = folder(&[("1.in", b"a\r\n"), ("1.out", b"2"), ("format.txt", b"grid 1 1 \"a\"")]);
    let mut judge = installed(files.path(), "judge --time-limit 60 --");
    run(judge.arg(helper("unruly")).arg("count_bytes"), "")
        .expect(1, &["CRLF line ends, and the program passes it with LF"]);
    let mut stress = installed(files.path(), "stress --rounds 3 --time-limit 60 --reference");
    stress
        .arg(quoted_helper("unruly", "print 2"))
        .arg("--")
        .arg(helper("unruly"))
        .arg("count_bytes");
    run(&mut stress, "").expect(0, &["warning: it gets WA", "CRLF", "No failure"]);
}

#[test]
fn every_failing_case_has_its_reason() {
    let names =
        Vec::from_iter((1..=7).flat_map(|case| [format!("{case}.in"), format!("{case}.out")]));
    let files = folder(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b"1"[..]))));
    let judge =
        |words| run(installed(files.path(), words).arg(helper("unruly")).args(["print", "2"]), "");
    assert_eq!(
        judge("judge --time-limit 60 --").stdout.matches("     line 1: expected").count(),
        7
    );
    judge("judge --time-limit 60 --fail-fast --")
        .expect(1, &["0 of 1 case passed"])
        .without("WA   2");
}
