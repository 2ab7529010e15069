//! Bad input gets one line that names the line and the cause, and status 1.

use super::PROBLEMS;
use crate::common::{run, Run};

#[track_caller]
fn refuses(problem: &str, input: impl AsRef<[u8]>, message: &str) {
    let stderr = format!("error: {message}\n");
    assert_eq!(run(problem, input), Run { status: Some(1), stdout: "".into(), stderr });
}

#[test]
fn empty_input() {
    for problem in PROBLEMS {
        let first = match problem {
            "maze_path" => "row 1 of 5",
            "portal_maze" | "wrap_maze" => "the number of cases",
            _ => "the number of rows",
        };
        for input in ["", " \n\n", "\u{feff}"] {
            refuses(
                problem,
                input,
                &format!("line 1: expected {first}, found the end of the input"),
            );
        }
    }
}

#[test]
fn input_that_ends_early() {
    let end = "found the end of the input";
    refuses("knight", "3 3\n1\n", &format!("line 2: expected the knight's column, {end}"));
    refuses("elixir", "3 2\n@*\n..\n", &format!("line 3: expected row 3 of 3, {end}"));
    refuses("elixir", "0", &format!("line 1: expected the second number of \"0 0\", {end}"));
    refuses("portal_maze", "1\n1 1\n0\n1\n", &format!("line 4: expected an entrance's row, {end}"));
}

#[test]
fn a_word_where_a_number_belongs() {
    let rule = "line 1: the number of columns must be from 1 to 5000";
    refuses("knight", "3 x 1 1", &format!("{rule}, found \"x\""));
    refuses("knight", "3 3.0 1 1", &format!("{rule}, found \"3.0\""));
    refuses("knight", "3 \u{202e}3", &format!("{rule}, found \"\\u{{202e}}3\""));
    let long = format!("3 {}", "马".repeat(99));
    refuses("knight", long, &format!("{rule}, found \"{}\"...", "马".repeat(20)));
}

#[test]
fn a_number_out_of_range() {
    let rule = "line 1: the number of rows must be from 1 to 1000000";
    for rows in ["0", "-1", "1000001", "99999999999999999999"] {
        refuses("corn_maze", format!("{rows} 3"), &format!("{rule}, found \"{rows}\""));
    }
    refuses(
        "elixir",
        "0 4",
        "line 1: the second number of \"0 0\" must be from 0 to 0, found \"4\"",
    );
    refuses(
        "elixir",
        "4 0",
        "line 1: the number of columns must be from 1 to 1000000, found \"0\"",
    );
    refuses(
        "elixir",
        "26 1000000",
        "line 1: a board must have at most 25000000 cells, found 26×1000000",
    );
    refuses(
        "knight",
        "1 5001",
        "line 1: the number of columns must be from 1 to 5000, found \"5001\"",
    );
    let rule = "line 4: the number of portals must be from 0 to 1000000";
    refuses("portal_maze", "1\n1 1\n0\n1000001", &format!("{rule}, found \"1000001\""));
}

#[test]
fn a_row_of_the_wrong_length() {
    let rows = [
        ("@..\n..\n..*", 3, 2),
        ("@..\n....\n..*", 3, 4),
        ("@ . .\n. .\n. . *", 3, 2),
        ("@ . . .\n. . .\n. . *", 2, 4),
        ("@ . .\n. . .\n. . * . .", 4, 5),
    ];
    for (rows, line, found) in rows {
        let message = format!("line {line}: a row must have 3 cells, found {found}");
        refuses("elixir", format!("3 3\n{rows}\n0 0\n"), &message);
    }
    refuses("elixir", "1 2\n@ * .\n", "line 2: a row must have 2 cells, found 3");
    refuses("maze_path", "0 10 0 0\n", "line 1: a cell must be one tile, found \"10\"");
}

#[test]
fn an_unknown_tile() {
    refuses("elixir", "1 3\n@x*", "line 2: a cell must be one of \".#@*\", found \"x\"");
    refuses("elixir", "1 3\n@＃*", "line 2: a cell must be one of \".#@*\", found \"＃\"");
    refuses(
        "corn_maze",
        "1 3\n@a=",
        "line 2: a cell must be one of \".#@=ABCDEFGHIJKLMNOPQRSTUVWXYZ\", found \"a\"",
    );
    refuses("maze_path", "0 0 2 0 0", "line 1: a cell must be one of \"01\", found \"2\"");
}

#[test]
fn a_missing_or_repeated_mark() {
    refuses("elixir", "1 2\n.*", "line 2: the maze must have one start '@', found none");
    refuses("corn_maze", "1 2\n@.", "line 2: the maze must have one exit '=', found none");
    let second = "line 3: the maze must have one goal '*', found a second";
    refuses("elixir", "3 2\n@*\n*.\n..", second);
    let third = "line 3: 'A' may appear twice, found a third";
    refuses("corn_maze", "3 3\n@AA\n..A\n..=", third);
}

#[test]
fn a_coordinate_off_the_board_or_on_a_wall() {
    refuses("knight", "3 4 0 1", "line 1: the knight's row must be from 1 to 3, found \"0\"");
    refuses("knight", "3 4 1 5", "line 1: the knight's column must be from 1 to 4, found \"5\"");
    let off = "line 5: the end's column must be from 0 to 1, found \"2\"";
    refuses("portal_maze", "1\n1 2\n01\n0\n0 0 0 2", off);
    let start = "line 4: the start must be on the floor, found a wall";
    refuses("wrap_maze", "1\n1 2\n01\n0 1 0 0", start);
    let wall = "line 5: an exit must be on the floor, found a wall";
    refuses("portal_maze", "1\n1 2\n01\n1\n0 0 0 1\n0 0 0 0", wall);
}

#[test]
fn bytes_that_are_not_text() {
    let rule = "line 2: the number of columns must be from 1 to 5000";
    let not_text: [&[u8]; 5] = [
        b"3\n\xff 1 1",
        b"3\n3\0 1 1",
        b"3\n3\xe9",
        b"\xff\xfe3\0\n\0\0\xdc",
        b"\xff\xfe3\0\n\x003",
    ];
    for input in not_text {
        refuses("knight", input, &format!("{rule}, found bytes that are not text"));
    }
    refuses("knight", "3\n\x1b[31m", &format!("{rule}, found \"\\u{{1b}}[31m\""));
    let tile = "line 2: a cell must be one of \".#@*\", found bytes that are not text";
    refuses("elixir", b"1 3\n@\xff*", tile);
}

#[test]
fn a_word_past_the_limit() {
    let zeros = "0".repeat((16 << 20) - 1);
    assert_eq!(run("knight", format!("{zeros}1 1 1 1")).stdout, "0    \n");
    let message = format!("line 1: a word must fit in 16 MiB, found \"{}\"...", &zeros[..20]);
    refuses("knight", format!("0{zeros}1 1 1 1"), &message);
}

#[test]
fn a_route_needs_exactly_one_open_five_by_five_maze() {
    let open = "0 0 0 0 0\n";
    let leftover = "line 6: the input must end after the maze's 25 cells, found \"0\"";
    refuses("maze_path", open.repeat(6), leftover);
    refuses("maze_path", "0 0 0 0 0 0\n".repeat(6), "line 1: a row must have 5 cells, found 6");
    let no_route = "line 5: the maze must have a route from (0, 0) to (4, 4), found none";
    refuses("maze_path", format!("{open}1 1 1 1 1\n{}", open.repeat(3)), no_route);
    refuses("maze_path", format!("1 0 0 0 0\n{}", open.repeat(4)), no_route);
}

#[test]
fn lines_are_counted_whatever_ends_them_and_earlier_answers_are_kept() {
    for end in ["\n", "\r\n", "\r"] {
        let stderr = "error: line 5: a row must have 2 cells, found 3\n".into();
        let expected = Run { status: Some(1), stdout: "1\n".into(), stderr };
        assert_eq!(run("elixir", "1 2\n@*\n\n1 2\n@.*\n".replace('\n', end)), expected);
    }
}
