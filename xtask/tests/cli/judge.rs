//! `judge`: verdicts, each problem's way of comparing, and programs that misbehave.

use crate::harness::{PROBLEMS, Run, helper, run, xtask};
use std::fs;
use tempfile::TempDir;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

/// Judges `unruly` on one case. The time limit is out of the way unless it is what is tested.
fn judge(problem: &str, input: &str, answer: &str, habit: &[&str]) -> Run {
    let cases = folder(&[("one.in", input.as_bytes()), ("one.ans", answer.as_bytes())]);
    let seconds = if habit == ["hang"] { "0.2" } else { "60" };
    let mut judge = xtask(&format!("judge {problem} --time-limit {seconds} --cases"));
    run(judge.arg(cases.path()).arg("--").arg(helper("unruly")).args(habit), "")
}

#[test]
fn our_binaries_pass_their_samples() {
    for problem in PROBLEMS {
        let mut judge = xtask(&format!("judge {problem} --time-limit 60"));
        run(&mut judge, "").expect(0, &["AC   statement", " ms ", " MiB\n", " passed\n"]);
    }
}

#[test]
fn a_wrong_answer_shows_where_it_differs() {
    judge("elixir", "", "1\n2\n", &["print", "1 \r\n2\n\n"]).expect(0, &["1 of 1 case passed"]);
    let phrases = ["WA   one", r#"line 2: expected "2", found "3""#, "0 of 1 case passed"];
    judge("elixir", "", "1\n2\n", &["print", "1\n3\n"]).expect(1, &phrases);
    judge("elixir", "", "1\n2\n", &["print", "1 2"]).expect(1, &["WA"]);
}

#[test]
fn knight_takes_any_spacing() {
    let check = |output| judge("knight", "2 2 1 1", "0    -1   \n-1   -1   \n", &["print", output]);
    check("0\t-1 -1\n\n-1").expect(0, &["AC"]);
    check("0 -1\n1 -1").expect(1, &[r#"row 2, column 1: expected "-1", found "1""#]);
    check("0 -1\n-1").expect(1, &["row 2, column 2", "found the end of the output"]);
    check("0 -1\n-1 -1 7").expect(1, &["after the last square"]);
}

#[test]
fn maze_path_takes_any_shortest_route_and_nothing_else() {
    let maze = "0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n";
    let route = |cells: &str| {
        let lines = cells.split(' ').map(|cell| format!("({}, {})\n", &cell[..1], &cell[1..]));
        lines.collect::<String>()
    };
    let answer = route("00 01 02 03 04 14 24 34 44");
    let check = |output: String| judge("maze_path", maze, &answer, &["print", &output]);
    check(route("00 10 20 30 40 41 42 43 44")).expect(0, &["AC"]);
    check(route("00 10 20 21 22 23 24 34 44")).expect(1, &["line 6 must be (2, 1)"]);
    check(route("00 10 20 21 20 30 40 41 42 43 44")).expect(1, &["11 cells, not 9"]);
    check(route("00 10 20 21 22 21 20 10 00")).expect(1, &["does not end at (4, 4)"]);
    check(route("10 00 10 20 30 40 41 42 43")).expect(1, &["line 1 must be (0, 0)"]);
    check(answer.replace(", ", ",")).expect(1, &["WA"]);
}

#[test]
fn a_program_that_misbehaves_gets_a_verdict() {
    let unread = "x".repeat(1 << 20);
    let check = |habit| judge("elixir", &unread, "1", &[habit]);
    check("hang").expect(1, &["TLE  one", "took over 0.2 s"]);
    check("flood").expect(1, &["OLE  one"]);
    check("flood_stderr").expect(1, &["OLE  one"]);
    check("crash").expect(1, &["RE   one", ": 3", "\\u{1b}[2Jbad luck"]);
    check("hog").expect(1, &["RE   one", "over 512 MiB"]);
    check("hog_in_child").expect(1, &["RE   one", "over 512 MiB"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_left_behind_is_killed() {
    let note = tempfile::NamedTempFile::new().unwrap();
    judge("elixir", "", "1", &["orphan", note.path().to_str().unwrap()]).expect(0, &["AC"]);
    let child = fs::read_to_string(note.path()).unwrap();
    assert!(!fs::exists(format!("/proc/{child}")).unwrap());
}

#[test]
fn missing_cases_or_a_missing_program_are_a_wrong_call() {
    let check =
        |files: &[(&str, &[u8])]| run(xtask("judge knight --cases").arg(folder(files).path()), "");
    check(&[]).expect(2, &["there are no cases"]);
    check(&[("1.in", b"")]).expect(2, &["1.in\" has no answer"]);
    check(&[("1.ans", b"")]).expect(2, &["1.ans\" has no input"]);
    run(&mut xtask("judge knight --cases no-such-folder"), "").expect(2, &["cannot read"]);
    run(&mut xtask("judge knight -- ./no-such-program"), "").expect(2, &["cannot start"]);
    run(&mut xtask("judge knight --time-limit 0"), "").expect(2, &["seconds above 0"]);
}

#[test]
fn files_saved_by_powershell_are_understood() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let cases =
        folder(&[("1.in", &utf16("\u{feff}1 1 1 1\r\n")), ("1.out", &utf16("\u{feff}0\r\n"))]);
    run(xtask("judge knight --time-limit 60 --cases").arg(cases.path()), "").expect(0, &["AC"]);
}
