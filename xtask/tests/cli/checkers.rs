//! Checkers and validators: their verdicts, and their own failures.

use crate::harness::{Run, folder, helper, installed, quoted_helper, run, tool_if_installed};

/// Judges a program that prints `output`, where the answer is 7.
fn judge(flag: &str, program: &str, output: &str, files: &[(&str, &[u8])]) -> Run {
    let files = folder(&[files, &[("1.in", b"1"), ("1.out", b"7")]].concat());
    let mut judge = installed(files.path(), "judge --time-limit 60");
    run(judge.args([flag, program, "--"]).arg(helper("unruly")).args(["print", output]), "")
}

#[test]
fn a_testlib_checkers_message_counts_as_well_as_its_status() {
    let rulings = [
        (0, "", 0),
        (0, "ok fine", 0),
        (7, "points 1", 0),
        (1, "", 1),
        (1, "too long", 1),
        (0, "wrong answer 1st words differ", 1),
        (0, "partially correct (0)", 1),
        (2, "wrong output format Unexpected end of file", 1),
        (7, "points 0.5", 1),
        (0, "read 7\nwrong answer too long", 1),
        (0, "points are read\nok", 0),
        (3, "partially correct (3)", 1),
        (42, "n = 7\npartially correct (42)", 1),
        (1, "n = 7\nFAIL no route", 2),
        (3, "FAIL the answer is no route", 2),
        (0, "FAIL the answer is no route", 2),
        (1, "Traceback (most recent call last):", 2),
        (2, "python3: cannot open file chekc.py", 2),
        (101, "thread main panicked", 2),
    ];
    for (status, message, outcome) in rulings {
        let checker = quoted_helper("unruly", &format!("rule {status} \"{message}\""));
        let ran = judge("--checker", &checker, "7", &[])
            .expect(outcome, &Vec::from_iter(message.lines()));
        assert_eq!(ran.stderr.contains("the checker failed"), outcome == 2);
        assert_eq!(ran.stdout.contains("WA"), outcome == 1);
    }
}

#[test]
fn a_checker_that_refuses_the_answer_itself_is_doubted_and_so_is_the_input() {
    let checker = quoted_helper("unruly", "rule 1 no");
    let doubt = "either the checker is at fault, or the statement rules this input out";
    judge("--checker", &checker, "7 ", &[]).expect(1, &["answer itself", doubt]).without("spacing");
    judge("--checker", &checker, "8", &[]).expect(1, &[]).without(doubt);

    let files = folder(&[("format.txt", b"N")]);
    let mut stress = installed(files.path(), "stress --time-limit 60 --checker");
    stress.args([&checker, "--reference", &quoted_helper("unruly", "print 7"), "--"]);
    run(stress.arg(helper("unruly")).args(["print", "8"]), "")
        .expect(1, &["The checker refuses the reference's output too", doubt])
        .without("Pattern");
}

/// The input is a number, and a right output is any that begins with it.
const BEGINS_WITH_THE_INPUT: &str = "import sys
given, output, answer = (open(path).read().split() for path in sys.argv[1:])
if answer[0] != given[0]:
    sys.exit(REFUSAL)
sys.exit(output[0] != given[0])";

#[test]
fn with_no_reference_the_checker_still_judges_the_rounds() {
    if tool_if_installed("python3").is_none() {
        return;
    }
    let stress = |refusal: &str, habit: &str| {
        let files = folder(&[
            ("check.py", BEGINS_WITH_THE_INPUT.replace("REFUSAL", refusal).as_bytes()),
            ("problem.toml", b"time_limit = 60\nchecker = 'check.py'"),
            ("format.txt", b"N\nwhere\n1 <= N <= 5"),
            ("1.in", b"1\n"),
            ("1.out", b"1\n"),
        ]);
        let mut stress = installed(files.path(), "stress --seed 1 --rounds 10 --");
        run(stress.arg(helper("unruly")).args(habit.split(' ')), "")
    };
    let as_the_answer = "the checker got this output as the answer too";
    for refusal in ["'not the input'", "'FAIL the answer is not the input'"] {
        stress(refusal, "print 1")
            .expect(1, &["WA in round", "not the input", as_the_answer, "Input\n2\n"])
            .without("Expected")
            .without("the answer has");
    }
    stress("1 / 0", "print 1").expect(2, &["the checker failed", as_the_answer]);
    stress("1", "echo").expect(0, &["No answer was compared", "legal and not the shortest"]);
}

#[test]
fn a_kattis_validator_gets_the_output_on_stdin_and_its_message_is_shown() {
    let validator = &quoted_helper("unruly", "validate");
    judge("--validator", validator, "7", &[]).expect(0, &["AC", "right: true"]);
    judge("--validator", validator, "8", &[]).expect(1, &["WA", "right: false"]);
    judge("--validator", &quoted_helper("unruly", "silent"), "7", &[])
        .expect(2, &["the validator failed", "42 or 43"]);
    judge("--checker", &quoted_helper("unruly", "rule 42 x"), "7", &[]).expect(2, &["--validator"]);
}

#[test]
fn a_helper_may_be_a_source_file_that_uses_the_header_beside_it() {
    if tool_if_installed("gcc").is_none() {
        return;
    }
    let files: [(_, &[u8]); 3] = [
        ("my tools/check.c", b"#include \"lib.h\"\nint main() { return STATUS; }"),
        ("my tools/lib.h", b"#define STATUS 1"),
        ("broken.c", b"int main( {"),
    ];
    judge("--checker", "my tools/check.c", "7", &files).expect(1, &["the checker refused it"]);
    judge("--checker", "broken.c", "7", &files)
        .expect(2, &["the checker cannot be used", "does not compile"]);
}
