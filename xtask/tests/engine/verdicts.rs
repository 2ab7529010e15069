//! How a difference or a crash is put in words.

use cases::Comparison;
use std::time::Duration;
use xtask::{Exit, Limits, Run, Usage, abnormal_end, difference};

fn by_line(expected: &str, found: &str) -> Option<String> {
    xtask::by_line(expected, found).map(|difference| difference.text)
}

fn by_square(input: &str, answer: &str, output: &str) -> Option<String> {
    let [input, answer, output] = [input, answer, output].map(str::as_bytes);
    difference(Comparison::Table, input, answer, output).map(|difference| difference.text)
}

#[test]
fn only_trailing_blanks_and_line_ends_are_ignored() {
    assert_eq!(by_line("1 2\n\n3\n", "1 2 \r\n\r\n3\t\n\n"), None);
    assert_eq!(by_line("1\n2", "1\n 2").unwrap(), r#"line 2: expected "2", found " 2""#);
    let missing = r#"line 2: expected "2", found the end of the output"#;
    assert_eq!(by_line("1\n2", "1\n").unwrap(), missing);
}

#[test]
fn a_lone_cr_ends_no_line_and_a_wide_space_is_no_blank() {
    assert_eq!(by_line("1\n2", "1\r2").unwrap(), r#"line 1: expected "1", found "1\r2""#);
    assert_eq!(by_line("1", "1\u{a0}").unwrap(), r#"line 1: expected "1", found "1\u{a0}""#);
    for output in ["1\u{3000}\n", "\u{feff}1", "1\x0c\n"] {
        assert!(by_line("1", output).is_some() && by_square("1 2", "1", output).is_some());
    }
    assert!(by_square("1 2", "1 2", "1\u{a0}2").is_some());
}

#[test]
fn a_square_is_placed_by_the_inputs_sides_however_the_answer_is_laid_out() {
    let place = |answer| by_square("2 3 1 1", answer, "0 0 0 0 0 7 0").unwrap();
    assert!(place("0\n0\n0\n0\n0\n1\n").starts_with("row 2, column 3: "));
    assert!(place("0 0 0 0 0 7 9").starts_with("after the last square: "));
}

#[test]
fn a_difference_far_into_a_line_is_in_view() {
    let same = "=".repeat(500);
    let difference = by_line(&format!("{same}a"), &format!("{same}\x1b")).unwrap();
    assert_eq!(difference, r#"line 1: expected ..."==========a", found ..."==========\u{1b}""#);
}

#[test]
fn windows_statuses_are_put_in_words() {
    let said = |status: u32, stderr: &str| {
        let exit = Exit::Status(status as i32);
        let usage = Usage { exit, exceeded: None, time: Duration::ZERO, peak_memory: 0 };
        let run = Run { usage, stdout: Vec::new(), stderr: stderr.into() };
        abnormal_end(Limits::LOOSE, &run).unwrap().text
    };
    let words = |status| said(status, "");
    assert!(words(0xC000_00FD).starts_with("stack overflow"));
    assert!(words(0xC000_0005).starts_with("bad memory access"));
    assert_eq!(words(0xC000_0094), "division by zero (status 0xC0000094)");
    assert_eq!(words(3), "exit status: 3");
    assert_eq!(said(3, "Assertion failed!\n\nProgram: a.exe"), "it aborted (status 3)");
}
