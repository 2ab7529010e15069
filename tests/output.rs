//! The bytes that a `Judge` prints. Each check runs this program again, as its solution.

use grid_bfs::grid::{Grid, Size};
use grid_bfs::judge::{fail, Judge};
use grid_bfs::read::{Cases, Maze, SidesOrEnd};
use libtest_mimic::{Arguments, Trial};
use proconio::read_value;
use std::fmt;
use std::process::{self, Command, ExitCode};

const SOLUTION_TO_RUN: &str = "SOLUTION_TO_RUN";

struct Check {
    name: &'static str,
    /// Gets a judge with five lines of one number each.
    solution: fn(Judge),
    status: i32,
    verify: fn(stdout: &str, stderr: &str),
}

const CHECKS: &[Check] = &[
    Check {
        name: "answers_are_printed_in_order",
        solution: |mut judge| {
            judge.answer(42);
            judge.answer_fields([*b"yes ", *b"no  "].into_iter());
            judge.answer_fields(std::iter::empty::<[u8; 1]>());
            judge.answer_or(Some('迷'), -1);
            judge.answer_or(None::<u8>, -1);
        },
        status: 0,
        verify: |stdout, _| assert_eq!(stdout, "42\nyes no  \n\n迷\n-1\n"),
    },
    Check {
        name: "a_very_long_line_of_fields_is_whole",
        solution: |mut judge| judge.answer_fields((0..40_000).map(|at| [b'0' + (at % 5) as u8])),
        status: 0,
        verify: |stdout, _| assert!(stdout == "01234".repeat(8_000) + "\n"),
    },
    Check {
        name: "every_kind_of_answer_keeps_its_place_among_prints",
        solution: |mut judge| {
            print!("Case 1: ");
            judge.answer(5);
            println!("a");
            judge.answer_numbers(&Grid::new(Size::new(1, 2), 7));
            println!("b");
            judge.answer_grid(&Grid::new(Size::new(1, 2), b'#'));
            println!("c");
            judge.answer_fields([*b"no"].into_iter());
            println!("d");
        },
        status: 0,
        verify: |stdout, _| assert_eq!(stdout, "Case 1: 5\na\n7 7\nb\n##\nc\nno\nd\n"),
    },
    Check {
        name: "an_answer_survives_exit",
        solution: |mut judge| {
            judge.answer(5);
            process::exit(0)
        },
        status: 0,
        verify: |stdout, _| assert_eq!(stdout, "5\n"),
    },
    Check {
        name: "an_answer_survives_another_threads_failure",
        solution: |mut judge| {
            judge.answer(5);
            _ = std::thread::spawn(|| fail("no route")).join();
        },
        status: 1,
        verify: |stdout, _| assert_eq!(stdout, "5\n"),
    },
    #[cfg(target_os = "linux")]
    Check {
        name: "a_whole_grid_takes_few_writes",
        solution: |mut judge| {
            judge.answer_numbers(&Grid::new(Size::new(10_000, 1), 7));
            judge.answer_grid(&Grid::new(Size::new(10_000, 1), b'#'));
            let counts = std::fs::read_to_string("/proc/self/io").unwrap();
            eprint!("{}", counts.lines().find_map(|line| line.strip_prefix("syscw: ")).unwrap());
        },
        status: 0,
        verify: |_, writes| assert!(writes.parse::<u32>().unwrap() < 20, "{writes}"),
    },
    #[cfg(target_os = "linux")]
    Check {
        name: "a_buffered_answer_waits_and_survives_exit",
        solution: |judge| {
            let mut judge = judge.buffered();
            judge.answer(5);
            println!("first");
            process::exit(0)
        },
        status: 0,
        verify: |stdout, _| assert_eq!(stdout, "first\n5\n"),
    },
    Check {
        name: "buffered_answers_are_not_hoarded",
        solution: |judge| {
            let mut judge = judge.buffered();
            (0..100_000).for_each(|_| judge.answer(7));
            print!("now");
        },
        status: 0,
        verify: |stdout, _| assert!(stdout.find("now").unwrap() >= 200_000 - (16 << 10)),
    },
    Check {
        name: "fail_sends_the_answers_and_names_the_line",
        solution: |judge| {
            let mut judge = judge.buffered();
            let first = read_value!(from &mut judge, with Cases);
            judge.answer(first);
            fail("no route");
        },
        status: 1,
        verify: |stdout, stderr| assert_eq!((stdout, stderr), ("1\n", "error: line 1: no route\n")),
    },
    Check {
        name: "fail_may_be_called_while_an_answer_is_printed",
        solution: |mut judge| {
            struct Broken;
            impl fmt::Display for Broken {
                fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
                    fail("no route")
                }
            }
            judge.answer(1);
            judge.answer(Broken);
        },
        status: 1,
        verify: |stdout, stderr| assert_eq!((stdout, stderr), ("1\n", "error: line 1: no route\n")),
    },
    Check {
        name: "a_grid_is_printed_a_row_to_a_line",
        solution: |mut judge| {
            judge.answer_fields([*b"ab"].into_iter());
            judge.answer_grid(&Grid::from_fn(Size::new(9000, 2), |cell| b".#"[cell.col()]));
            judge.answer(1);
        },
        status: 0,
        verify: |stdout, _| assert!(stdout == format!("ab\n{}1\n", ".#\n".repeat(9000))),
    },
    Check {
        name: "numbers_have_one_space_between_them_and_none_after",
        solution: |mut judge| {
            let numbers = [[0, -1, 120], [7, 8, 9]];
            judge.answer_numbers(&Grid::from_fn(Size::new(2, 3), |at| numbers[at.row()][at.col()]));
            judge.answer_numbers(&Grid::new(Size::new(2, 1), 3_u8));
        },
        status: 0,
        verify: |stdout, _| assert_eq!(stdout, "0 -1 120\n7 8 9\n3\n3\n"),
    },
    Check {
        name: "expect_end_refuses_what_is_left",
        solution: |mut judge| {
            read_value!(from &mut judge, u8);
            judge.expect_end("one number");
        },
        status: 1,
        verify: |_, stderr| {
            assert_eq!(stderr, "error: line 2: the input must end after one number, found \"2\"\n")
        },
    },
    Check {
        name: "a_second_judge_leaves_the_first_ones_line",
        solution: |mut judge| {
            (0..5).for_each(|_| _ = read_value!(from &mut judge, with Cases));
            let _second = Judge::reading("".as_bytes());
            fail("bad");
        },
        status: 1,
        verify: |_, stderr| assert_eq!(stderr, "error: line 5: bad\n"),
    },
    Check {
        name: "two_judges_can_be_read_in_turn",
        solution: |mut judge| {
            let mut second = Judge::reading("1 1 1 1 1".as_bytes());
            for _ in 0..5 {
                proconio::input! { from &mut judge, _: with Cases }
                proconio::input! { from &mut second, _: with Cases }
            }
            let _third = Judge::reading("".as_bytes());
            assert_eq!(read_value!(from &mut judge, with SidesOrEnd), None);
            read_value!(from &mut judge, with Cases);
        },
        status: 1,
        verify: |_, stderr| assert!(stderr.starts_with("error: line 5: expected the"), "{stderr}"),
    },
    Check {
        name: "a_paired_tile_is_counted_even_if_listed_among_the_tiles",
        solution: |_| {
            let maze = Maze(Size::new(1, 3), ".A").marked([]).paired("A");
            read_value!(from Judge::reading("AAA".as_bytes()), with maze);
        },
        status: 1,
        verify: |_, stderr| assert!(stderr.ends_with("twice, found a third\n"), "{stderr}"),
    },
];

fn main() -> ExitCode {
    if let Ok(name) = std::env::var(SOLUTION_TO_RUN) {
        let check = CHECKS.iter().find(|check| check.name == name).unwrap();
        (check.solution)(Judge::reading("1\n2\n3\n4\n5\n".as_bytes()));
        process::exit(0);
    }
    let trials = CHECKS.iter().map(|check| {
        Trial::test(check.name, || {
            let ran =
                Command::new(std::env::current_exe()?).env(SOLUTION_TO_RUN, check.name).output()?;
            assert_eq!(ran.status.code(), Some(check.status));
            (check.verify)(&String::from_utf8(ran.stdout)?, &String::from_utf8(ran.stderr)?);
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
