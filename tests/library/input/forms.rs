//! Files as people save them give the same answer as a clean one.

use super::{statement, PROBLEMS};
use crate::common::{run, Run};
use grid_bfs::read::{Cases, Ends, Floor, Maze, Position, Sides, SidesOrEnd};
use grid_bfs::{grid::Size, judge::Judge};
use itertools::Itertools;
use proconio::source::{RuntimeReadable, Source};
use std::io::{self, Read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// Rows as one word become a word a cell, and the other way round.
fn respaced(problem: &str, text: &str) -> String {
    let respace = |line: &str| match problem {
        "maze_path" => line.replace(' ', ""),
        _ if line.contains(' ') => line.to_string(),
        _ => line.chars().join(" "),
    };
    text.lines().map(respace).join("\n")
}

fn forms(problem: &str, text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let mixed = text.lines().zip(["\r\n", "\n", "\r"].iter().cycle());
    vec![
        ("clean", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("mixed line ends", mixed.map(|(line, end)| line.to_string() + end).join("").into()),
        ("no final newline", text.trim_end().into()),
        ("blank lines", format!("\n\n{}", text.replace('\n', "\n \n\n")).into()),
        ("leading and trailing blanks", format!(" {}", text.replace('\n', "  \n  ")).into()),
        ("tabs", text.replace(' ', "\t").replace('\n', "\t\n").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n").into()),
        ("full-width spaces", text.replace(' ', "\u{3000}").into()),
        ("UTF-8 mark", format!("\u{feff}{text}").into()),
        ("UTF-16LE", utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", utf16(text, u16::to_be_bytes)),
        ("Ctrl-Z", format!("{text}\x1a").into()),
        ("Ctrl-Z straight after a word", format!("{}\x1a", text.trim_end()).into()),
        ("one line", text.replace('\n', " ").into()),
        ("respaced rows", respaced(problem, text).into()),
        ("respaced rows on one line", respaced(problem, text).replace('\n', " ").into()),
    ]
}

#[test]
fn every_ordinary_form_gives_the_exact_answer() {
    for problem in PROBLEMS {
        let clean = Run { status: Some(0), stdout: statement(problem, "out"), stderr: "".into() };
        for (form, input) in forms(problem, &statement(problem, "in")) {
            assert_eq!(run(problem, input), clean, "{problem}: {form}");
        }
    }
}

#[test]
fn leftover_input_gets_a_warning_and_the_answer_stands() {
    for problem in PROBLEMS.into_iter().filter(|&problem| problem != "maze_path") {
        let input = statement(problem, "in");
        let line = input.lines().count() + 2;
        let stderr =
            format!("warning: line {line}: ignored input after the last case, from \"extra\"\n");
        let expected = Run { status: Some(0), stdout: statement(problem, "out"), stderr };
        assert_eq!(run(problem, input + "\nextra words\n"), expected);
    }
}

/// Every other read is interrupted, as by a signal.
struct OneByteAtATime {
    bytes: std::vec::IntoIter<u8>,
    is_interrupted: bool,
}

impl Read for OneByteAtATime {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_interrupted = !self.is_interrupted;
        if self.is_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(self.bytes.next().map(|byte| buffer[0] = byte).iter().count())
    }
}

#[test]
fn a_character_split_between_interrupted_reads_is_put_together() {
    let text = "12\u{3000}迷宫\r\n🐴 a-word-longer-than-eight-bytes";
    let utf8 = format!("\u{feff}{text}").into_bytes();
    for bytes in [utf8, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        let mut judge =
            Judge::reading(OneByteAtATime { bytes: bytes.into_iter(), is_interrupted: false });
        let words = std::iter::from_fn(|| judge.next_token().map(String::from));
        assert_eq!(words.collect_vec(), text.split_whitespace().collect_vec());
    }
}

#[test]
fn input_longer_than_any_buffer_is_read_whole() {
    let input = "2 3\r\n@ # *\r\n. . .\r\n".repeat(9_000);
    for bytes in [utf16(&input, u16::to_le_bytes), input.into_bytes()] {
        let expected = Run { status: Some(0), stdout: "4\n".repeat(9_000), stderr: "".into() };
        assert!(run("elixir", bytes) == expected);
    }
}

#[test]
fn the_longest_side_is_allowed() {
    let row = format!("@{}*", ".".repeat(999_998));
    assert_eq!(run("elixir", format!("1 1000000\n{row}\n")).stdout, "999999\n");
    assert_eq!(run("elixir", format!("1000000 1\n{}", row.chars().join("\n"))).stdout, "999999\n");
}

#[test]
fn a_mark_may_also_be_listed_among_the_tiles() {
    let size = Size::new(1, 3);
    let maze = Maze(size, ".#S").marked([('S', "start")]);
    let (_, [start]) = proconio::read_value!(from Judge::reading("..S".as_bytes()), with maze);
    assert_eq!(start, size.cell(0, 2));
}

#[test]
fn a_reader_may_be_used_twice() {
    fn twice<R: RuntimeReadable + Copy>(reader: R, text: &'static str) -> [R::Output; 2] {
        proconio::input! { from Judge::reading(text.as_bytes()), a: with reader, b: with reader }
        [a, b]
    }
    let board = Size::new(1, 2);
    let (left, right) = (board.cell(0, 0), board.cell(0, 1));
    assert_eq!(twice(Position { of: "a point", board, from: 1 }, "1 2 1 1"), [right, left]);
    assert_eq!(twice(Cases, "3 4"), [3, 4]);
    assert_eq!(twice(Sides, "1 2 1 2"), [board, board]);
    assert_eq!(twice(SidesOrEnd, "1 2 0 0"), [Some(board), None]);

    let [maze, _] = twice(Maze(board, ".#"), ".. ##");
    let marked = twice(Maze(board, ".").marked([('@', "start")]), "@. .@");
    assert_eq!(marked.map(|(_, [start])| start), [left, right]);
    assert_eq!(twice(Floor("a point", &maze, b'#'), "0 0 0 1"), [left, right]);
    assert_eq!(twice(Ends(&maze, b'#'), "0 0 0 1 0 1 0 0"), [(left, right), (right, left)]);
}
