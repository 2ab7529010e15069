//! Input that stays open, and output that does not.

use super::{statement, PROBLEMS};
use crate::common::command;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Output};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Turns a wait for input that will never come into a failure.
fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(60)).expect("the binary does not wait")
}

fn finish_with_stdin_open(mut child: Child, input: &str) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    without_hanging(move || child.wait_with_output().unwrap())
}

#[test]
fn nothing_waits_for_the_end_of_input() {
    for problem in PROBLEMS {
        let child = command(problem).spawn().unwrap();
        let output = finish_with_stdin_open(child, &statement(problem, "in"));
        assert_eq!(output.stdout, statement(problem, "out").as_bytes());
    }
}

#[test]
fn a_limit_is_refused_at_once() {
    let output = finish_with_stdin_open(command("corn_maze").spawn().unwrap(), "5000 5001\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_row_with_no_end_is_refused() {
    let mut child = command("corn_maze").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || {
        let cells = ". ".repeat(10_000);
        stdin
            .write_all(b"1 3\n")
            .and_then(|()| (0..5_000).try_for_each(|_| stdin.write_all(cells.as_bytes())))
    });
    let output = without_hanging(move || child.wait_with_output().unwrap());
    assert_eq!(output.stderr, b"error: line 2: a row must have 3 cells, found over 1000003\n");
}

#[test]
fn each_answer_comes_before_the_next_case_is_typed() {
    without_hanging(|| {
        let mut child = command("elixir").spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (case, answer) in [("1 2\n@*\n", "1"), ("1 3\r@ . *\r", "2")] {
            child.stdin.as_ref().unwrap().write_all(case.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    });
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = command("knight").spawn().unwrap();
    drop(child.stdout.take());
    let output = finish_with_stdin_open(child, "200 200 1 1\n");
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output =
        finish_with_stdin_open(command("knight").stdout(full).spawn().unwrap(), "1 1 1 1\n");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write the answer: "));
}
