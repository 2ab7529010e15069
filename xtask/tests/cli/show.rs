//! `show`, in a pipe and as SVG.

use crate::harness::{PROBLEMS, Scratch, binary, run, xtask};
use std::fs;
use std::process::Command;

const CORN: &str = "samples/corn_maze/statement.in";

fn svg_of(words: &str, input: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    run(xtask(words).arg("--svg").arg(file.path()), input).expect(0, &["Drew"]);
    fs::read_to_string(file.path()).unwrap()
}

#[test]
fn a_pipe_gets_a_picture_that_needs_no_colour() {
    let picture = "\
corn_maze, 5×6: 3 steps to the exit
#########=3*######
### 2 W1* 2*######
### 2 ############
### 1 @0*W1*######
##################
@ start   = exit   * route   # corn   numbers: steps from the start   . not reached
slide W: (1, 2) <=> (3, 3)
route, from 0: (3, 2) -> (3, 3) => (1, 2) -> (1, 3) -> (0, 3)
";
    let shown = run(xtask(&format!("show corn_maze {CORN}")).env("COLUMNS", "20"), "");
    assert_eq!(shown.expect(0, &[]).stdout, picture);
}

#[test]
fn each_case_is_drawn_in_turn() {
    let phrases =
        ["case 1, 4×3: 3 steps", "portal A to a: (1, 0) => (2, 2)", "case 2, 2×2: no way"];
    let words = "show portal_maze samples/portal_maze/statement.in";
    run(&mut xtask(words), "").expect(0, &phrases);
    let svg = svg_of(words, "");
    assert!([phrases[0], phrases[2], "portal taken"].iter().all(|text| svg.contains(text)));
}

#[test]
fn a_narrow_terminal_gets_less_and_then_a_pointer_to_svg() {
    let show = |columns| run(xtask("show elixir").env("COLUMNS", columns), "2 6\n@.*.#.\n....##");
    show("6").expect(0, &["@*=o#.\noooo##\n", "--svg"]);
    assert_eq!(show("5").expect(0, &["too wide", "--svg"]).stdout.lines().count(), 1);
}

#[test]
fn animation_is_for_a_terminal_or_an_svg() {
    let words = format!("show corn_maze {CORN}");
    let piped = run(xtask(&words).arg("--animate"), "").expect(0, &["needs a terminal"]);
    assert_eq!(piped.stdout, run(&mut xtask(&words), "").stdout);
    assert!(svg_of(&format!("{words} --animate"), "").contains("animation-delay:0.90s"));
    assert!(!svg_of(&words, "").contains("animation"));
}

#[test]
fn the_svg_of_a_large_board_is_under_5_mb() {
    let corridor = |row: usize| match row % 4 {
        1 => "#".repeat(399) + ".\n",
        3 => format!(".{}\n", "#".repeat(399)),
        _ => ".".repeat(400) + "\n",
    };
    let rows: String = (0..400).map(corridor).collect();
    let maze = format!("400 400\n@{}*{}", &rows[1..399 * 401], &rows[399 * 401 + 1..]);
    for svg in [svg_of("show knight", "400 400 1 1"), svg_of("show elixir", maze)] {
        assert!(svg.len() < 5_000_000 && svg.contains("shortest route"), "{} bytes", svg.len());
    }
}

#[test]
fn what_the_binary_refuses_gets_its_line_and_the_rest_is_drawn() {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(1));
    for problem in PROBLEMS {
        let (binary, text) =
            (binary(problem), scratch.read(&format!("samples/{problem}/statement.in")));
        for _ in 0..30 {
            let mut input = text.clone().into_bytes();
            input[rng.usize(..text.len())] = *rng.choice(b"19@*=Wx \n").unwrap();
            let [expected, shown] = [Command::new(&binary), xtask(&format!("show {problem}"))]
                .map(|mut it| run(&mut it, &input));
            let place = if expected.stderr.is_empty() { "" } else { ": line " };
            shown.expect(expected.status.unwrap(), &[place]);
        }
        let show = |input: &str| run(&mut xtask(&format!("show {problem}")), input).expect(0, &[]);
        let on_one_line = Vec::from_iter(text.split_whitespace()).join("\u{a0}");
        assert_eq!(show(&on_one_line), show(&text));
    }
    let elixir = |input| run(&mut xtask("show elixir"), input);
    elixir("1\n3\n@ . *\n0\n0\nmore").expect(0, &["2 steps", "warning: line 6: expected the end"]);
    elixir("0 0").expect(0, &["no cases"]);
    elixir("1 3\n@ .\n*").expect(1, &["line 2: expected a row of 3 tiles, found \"@.\""]);
    elixir("1 3\n@@*").expect(1, &["line 2: ", "`one \"@\", \"*\"`: it has 2 of \"@\""]);
    run(&mut xtask("show knight"), "99999 99999 1 1").expect(1, &["line 1: ", "<= 5000"]);
    scratch.xtask("show knight samples/knight/statement.in --svg kept.svg").expect(0, &[]);
    let earlier = scratch.read("kept.svg");
    scratch.xtask("show knight --svg kept.svg").expect(1, &["line 1: expected"]);
    assert_eq!(scratch.read("kept.svg"), earlier);
    scratch.xtask("show knight no-such-file").expect(2, &["cannot read"]);
}
