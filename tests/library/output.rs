//! The bytes that a `Judge` prints. Each test starts itself again, to run as its solution.

use grid_bfs::grid::{Grid, Size};
use grid_bfs::judge::{fail, Judge};
use grid_bfs::read::{Cases, Maze, SidesOrEnd};
use proconio::read_value;
use std::process::{self, Command};
use std::{env, fmt, thread};

/// It is set for the second process.
const IS_THE_SOLUTION: &str = "IS_THE_SOLUTION";

/// What comes before this is the test runner's own output.
const SOLUTION_BEGINS: &str = "The solution begins.\n";

/// The stdout and stderr of `solution`, which gets a judge with five lines of one number each.
#[track_caller]
fn printed_by(solution: fn(Judge), status: i32) -> (String, String) {
    if env::var_os(IS_THE_SOLUTION).is_some() {
        print!("{SOLUTION_BEGINS}");
        solution(Judge::reading("1\n2\n3\n4\n5\n".as_bytes()));
        process::exit(0);
    }
    let mut again = Command::new(env::current_exe().unwrap());
    let test = thread::current();
    again.args([test.name().unwrap(), "--exact", "--nocapture"]).env(IS_THE_SOLUTION, "1");
    let ran = again.output().unwrap();
    let [stdout, stderr] = [ran.stdout, ran.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(ran.status.code(), Some(status), "{stderr}");
    (stdout.split_once(SOLUTION_BEGINS).unwrap().1.into(), stderr)
}

#[test]
fn answers_are_printed_in_order() {
    let solution = |mut judge: Judge| {
        judge.answer(42);
        judge.answer_fields([*b"yes ", *b"no  "].into_iter());
        judge.answer_fields(std::iter::empty::<[u8; 1]>());
        judge.answer_or(Some('迷'), -1);
        judge.answer_or(None::<u8>, -1);
    };
    let (stdout, _) = printed_by(solution, 0);
    assert_eq!(stdout, "42\nyes no  \n\n迷\n-1\n");
}

#[test]
fn a_very_long_line_of_fields_is_whole() {
    let solution =
        |mut judge: Judge| judge.answer_fields((0..40_000).map(|at| [b'0' + (at % 5) as u8]));
    let (stdout, _) = printed_by(solution, 0);
    assert!(stdout == "01234".repeat(8_000) + "\n");
}

#[test]
fn every_kind_of_answer_keeps_its_place_among_prints() {
    let solution = |mut judge: Judge| {
        print!("Case 1: ");
        judge.answer(5);
        println!("a");
        judge.answer_numbers(&Grid::new(Size::new(1, 2), 7));
        println!("b");
        judge.answer_grid(&Grid::new(Size::new(1, 2), b'#'));
        println!("c");
        judge.answer_fields([*b"no"].into_iter());
        println!("d");
    };
    let (stdout, _) = printed_by(solution, 0);
    assert_eq!(stdout, "Case 1: 5\na\n7 7\nb\n##\nc\nno\nd\n");
}

#[test]
fn an_answer_survives_exit() {
    let solution = |mut judge: Judge| {
        judge.answer(5);
        process::exit(0)
    };
    let (stdout, _) = printed_by(solution, 0);
    assert_eq!(stdout, "5\n");
}

#[test]
fn an_answer_survives_another_threads_failure() {
    let solution = |mut judge: Judge| {
        judge.answer(5);
        _ = thread::spawn(|| fail("no route")).join();
    };
    let (stdout, _) = printed_by(solution, 1);
    assert_eq!(stdout, "5\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_whole_grid_takes_few_writes() {
    let solution = |mut judge: Judge| {
        judge.answer_numbers(&Grid::new(Size::new(10_000, 1), 7));
        judge.answer_grid(&Grid::new(Size::new(10_000, 1), b'#'));
        let counts = std::fs::read_to_string("/proc/self/io").unwrap();
        eprint!("{}", counts.lines().find_map(|line| line.strip_prefix("syscw: ")).unwrap());
    };
    let (_, writes) = printed_by(solution, 0);
    assert!(writes.parse::<u32>().unwrap() < 20, "{writes}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_buffered_answer_waits_and_survives_exit() {
    let solution = |judge: Judge| {
        let mut judge = judge.buffered();
        judge.answer(5);
        println!("first");
        process::exit(0)
    };
    let (stdout, _) = printed_by(solution, 0);
    assert_eq!(stdout, "first\n5\n");
}

#[test]
fn buffered_answers_are_not_hoarded() {
    let solution = |judge: Judge| {
        let mut judge = judge.buffered();
        (0..100_000).for_each(|_| judge.answer(7));
        print!("now");
    };
    let (stdout, _) = printed_by(solution, 0);
    assert!(stdout.find("now").unwrap() >= 200_000 - (16 << 10));
}

#[test]
fn fail_sends_the_answers_and_names_the_line() {
    let solution = |judge: Judge| {
        let mut judge = judge.buffered();
        let first = read_value!(from &mut judge, with Cases);
        judge.answer(first);
        fail("no route");
    };
    let (stdout, stderr) = printed_by(solution, 1);
    assert_eq!(stdout, "1\n");
    assert_eq!(stderr, "error: line 1: no route\n");
}

#[test]
fn fail_may_be_called_while_an_answer_is_printed() {
    let solution = |mut judge: Judge| {
        struct Broken;
        impl fmt::Display for Broken {
            fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
                fail("no route")
            }
        }
        judge.answer(1);
        judge.answer(Broken);
    };
    let (stdout, stderr) = printed_by(solution, 1);
    assert_eq!(stdout, "1\n");
    assert_eq!(stderr, "error: line 1: no route\n");
}

#[test]
fn a_grid_is_printed_a_row_to_a_line() {
    let solution = |mut judge: Judge| {
        judge.answer_fields([*b"ab"].into_iter());
        judge.answer_grid(&Grid::from_fn(Size::new(9000, 2), |cell| b".#"[cell.col()]));
        judge.answer(1);
    };
    let (stdout, _) = printed_by(solution, 0);
    assert!(stdout == format!("ab\n{}1\n", ".#\n".repeat(9000)));
}

#[test]
fn numbers_have_one_space_between_them_and_none_after() {
    let solution = |mut judge: Judge| {
        let numbers = [[0, -1, 120], [7, 8, 9]];
        judge.answer_numbers(&Grid::from_fn(Size::new(2, 3), |at| numbers[at.row()][at.col()]));
        judge.answer_numbers(&Grid::new(Size::new(2, 1), 3_u8));
    };
    let (stdout, _) = printed_by(solution, 0);
    assert_eq!(stdout, "0 -1 120\n7 8 9\n3\n3\n");
}

#[test]
fn expect_end_refuses_what_is_left() {
    let solution = |mut judge: Judge| {
        read_value!(from &mut judge, u8);
        judge.expect_end("one number");
    };
    let (_, stderr) = printed_by(solution, 1);
    assert_eq!(stderr, "error: line 2: the input must end after one number, found \"2\"\n");
}

#[test]
fn a_second_judge_leaves_the_first_ones_line() {
    let solution = |mut judge: Judge| {
        (0..5).for_each(|_| _ = read_value!(from &mut judge, with Cases));
        let _second = Judge::reading("".as_bytes());
        fail("bad");
    };
    let (_, stderr) = printed_by(solution, 1);
    assert_eq!(stderr, "error: line 5: bad\n");
}

#[test]
fn two_judges_can_be_read_in_turn() {
    let solution = |mut judge: Judge| {
        let mut second = Judge::reading("1 1 1 1 1".as_bytes());
        for _ in 0..5 {
            proconio::input! { from &mut judge, _: with Cases }
            proconio::input! { from &mut second, _: with Cases }
        }
        let _third = Judge::reading("".as_bytes());
        assert_eq!(read_value!(from &mut judge, with SidesOrEnd), None);
        read_value!(from &mut judge, with Cases);
    };
    let (_, stderr) = printed_by(solution, 1);
    assert!(stderr.starts_with("error: line 5: expected the"), "{stderr}");
}

#[test]
fn a_paired_tile_is_counted_even_if_listed_among_the_tiles() {
    let solution = |_: Judge| {
        let maze = Maze(Size::new(1, 3), ".A").marked([]).paired("A");
        read_value!(from Judge::reading("AAA".as_bytes()), with maze);
    };
    let (_, stderr) = printed_by(solution, 1);
    assert!(stderr.ends_with("twice, found a third\n"), "{stderr}");
}
