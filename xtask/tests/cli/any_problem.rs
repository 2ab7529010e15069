//! `stress` and `show` on a problem that is not one of the six, from its samples and its format.

use crate::harness::{Run, Scratch, folder, helper, installed, quoted_helper, run, xtask};
use std::fs;
use tempfile::TempDir;

const FORMAT: &str = r##"H W
s(row col) t(row col)
grid H W ".#"
where
1 <= H, W <= 40
points from 1
s, t on "."
s, t differ
"##;
const SAMPLE: [(&str, &[u8]); 2] =
    [("1.in", b"3 4\n1 1 3 4\n.###\n..##\n#...\n"), ("1.out", b"5\n")];

fn with_format(format: &str) -> TempDir {
    folder(&[SAMPLE[0], SAMPLE[1], ("format.txt", format.as_bytes())])
}

/// The solution with `slip`, against the right one.
fn stress(files: &TempDir, words: &str, slip: &str) -> Run {
    let words = format!("stress {words} --seed 1 --time-limit 60 --reference");
    let mut stress = installed(files.path(), &words);
    stress.arg(quoted_helper("stranger", "none"));
    run(stress.arg("--").arg(helper("stranger")).arg(slip), "")
}

fn read(files: &TempDir, name: &str) -> String {
    fs::read_to_string(files.path().join(name)).unwrap()
}

#[test]
fn a_failure_is_found_shrunk_and_drawn_and_can_be_run_again() {
    let files =
        with_format(&format!("\u{feff}{}", FORMAT.replace('\n', "\r\n").replace("<=", "≤")));
    fs::write(files.path().join("2.in"), "1 4\n1 1 1 4\n.##.\n").unwrap();
    let said = stress(&files, "--save small.in --cases 2.in", "no_way_is_zero");
    said.expect(1, &["WA on the case", "failures have the answer -1; none of the", ".[s]", ".[t]"])
        .without("guess");
    let small = read(&files, "small.in");
    assert!(small.lines().skip(2).collect::<String>() == ".#.", "{small}");

    let mut judge = installed(files.path(), "judge --time-limit 60 --reference");
    judge.arg(quoted_helper("stranger", "none")).arg("--").arg(helper("stranger"));
    run(judge.arg("no_way_is_zero"), "").expect(1, &["AC   1 ", "WA   small"]);
    stress(&files, "any_name --rounds 100", "none")
        .expect(0, &["No failure in 100 rounds, nor on 3 cases"]);
}

#[test]
fn with_no_format_a_guess_is_shown_and_the_report_only_asks() {
    let files = folder(&SAMPLE);
    let guess = [
        "draft is from 1 sample",
        "\nH W\ns(row col) t(row col)\ngrid H W \".#\"\nwhere\n",
        "format.txt",
    ];
    stress(&files, "--rounds 50", "none").expect(2, &guess).expect(2, &["this is no pass"]);
    let asks = ["The programs differ in round", "does the statement allow this input?"];
    stress(&files, "", "depth_first").expect(1, &guess).expect(1, &asks).without("WA");
    assert_eq!(fs::read_dir(files.path()).unwrap().count(), 2, "nothing is written");
    // An input that an earlier run saved is no more surely legal than it was then.
    fs::write(files.path().join("saved.in"), "3 3\n1 1 2 2\n.#.\n...\n...\n").unwrap();
    let mut again = installed(files.path(), "stress --time-limit 60 --reference");
    again
        .arg(quoted_helper("stranger", "none"))
        .arg("--")
        .arg(helper("unruly"))
        .args(["print", "5"]);
    run(&mut again, "").expect(1, &["The programs differ on the case \"saved\"", "from 1 sample"]);

    let unknown = folder(&[("1.in", b"1 1\n.\nnorth east\n"), ("1.out", b"0")]);
    stress(&unknown, "", "none").expect(2, &["no layout", "format.txt", "--generator"]);
    stress(&folder(&[]), "", "none").expect(2, &["there are no cases", "format.txt"]);
}

#[test]
fn a_draft_states_only_the_layout_and_must_be_finished() {
    let said = stress(&folder(&SAMPLE), "--rounds 1", "none").stdout;
    let draft = said.split("\n\n").nth(1).unwrap();
    let (_, after_layout) = draft.split_once("where\n").unwrap();
    let stated = Vec::from_iter(after_layout.lines().filter(|line| !line.starts_with('#')));
    assert_eq!(stated, ["points from 1", "? <= H <= ?", "? <= W <= ?"]);
    assert!(draft.contains("\n# s, t differ"), "{draft}");

    stress(&with_format(draft), "", "none").expect(2, &["format.txt, line 6: the draft's blank"]);
    let finished = draft.replace("? <=", "1 <=").replace('?', "20").replace("# s", "s");
    stress(&with_format(&finished), "--rounds 50", "none").expect(0, &["H from 1 to 20"]);
}

#[test]
fn a_format_that_is_wrong_is_an_error_that_says_where() {
    let refusals = [
        (
            "s, t on \".\"",
            "s, t on \"#\"",
            "the sample 1.in breaks the promise `s, t on \"#\"` on line 7 of format.txt",
        ),
        (
            "H W\ns",
            "H\nW\ns",
            "the sample 1.in does not fit the layout in format.txt: line 1: expected 1 integer for H",
        ),
        (
            "s, t differ",
            "s t differ",
            "format.txt, line 8: expected a comma, `on` or `differ`, found `t`",
        ),
    ];
    for (right, wrong, message) in refusals {
        stress(&with_format(&FORMAT.replace(right, wrong)), "", "none").expect(2, &[message]);
    }
    let misnamed = folder(&[SAMPLE[0], SAMPLE[1], ("format.txt.txt", FORMAT.as_bytes())]);
    stress(&misnamed, "", "none").expect(2, &["format.txt.txt", "rename"]);
    let summed = with_format(&format!("T cases:\n{FORMAT}sum of H*W <= 20"));
    fs::write(summed.path().join("1.in"), [b"2\n", SAMPLE[0].1, SAMPLE[0].1].concat()).unwrap();
    stress(&summed, "", "none").expect(2, &["1.in breaks the promise `sum of H*W <= 20`"]);
    let huge = folder(&[("f", FORMAT.replace("1 <= H, W <= 40", "5000 <= H, W").as_bytes())]);
    stress(&huge, "--format f", "none").expect(2, &["past the most that is made"]);
}

#[test]
fn a_case_of_one_of_the_six_is_shrunk() {
    let rows = "..........\n".repeat(18);
    let files =
        folder(&[("4.in", format!("20 10\r\n@.........\n{rows}*.........\n0 0\n").as_bytes())]);
    let mut stress =
        installed(files.path(), "stress 1251 --cases 4.in --time-limit 60 --save small.in --");
    run(stress.arg(helper("unruly")).args(["print", "7"]), "")
        .expect(1, &["WA on the case \"4\", "]);
    assert!(read(&files, "small.in").len() <= "2 1\n@\n*\n0 0\n".len());
}

#[test]
fn a_reference_that_never_prints_is_an_error() {
    let files = folder(&[("format.txt", FORMAT.as_bytes()), SAMPLE[0]]);
    for words in ["stress --rounds 5", "stress", "judge"] {
        let mut tool = installed(files.path(), words);
        tool.args(["--reference", &quoted_helper("unruly", "silent"), "--"])
            .arg(helper("unruly"))
            .arg("same");
        run(&mut tool, "").expect(2, &["the reference printed nothing"]);
    }
}

#[test]
fn a_program_is_held_to_a_first_sample_whose_answer_is_empty() {
    let files = folder(&[("1.in", b""), ("1.out", b""), ("2.in", b"luogu"), ("2.out", b"luogu")]);
    let mut stress = installed(files.path(), "stress --cases . --time-limit 60 --generator");
    stress.args([
        quoted_helper("unruly", "cat 2.in"),
        "--reference".into(),
        quoted_helper("unruly", "echo"),
    ]);
    run(stress.arg("--").arg(helper("unruly")).args(["print", "luogu"]), "")
        .expect(1, &["WA on the case \"1\""]);
}

#[test]
fn a_generators_failure_is_shrunk_and_drawn_if_there_is_a_format() {
    let files = with_format(FORMAT);
    fs::write(files.path().join("walled"), "3 4\n1 1 3 4\n..#.\n..#.\n..#.\n").unwrap();
    let mut stress = installed(files.path(), "stress --seed 1 --time-limit 60");
    stress.args(["--generator", &quoted_helper("unruly", "cat walled")]);
    stress.args(["--reference", &quoted_helper("stranger", "none"), "--"]).arg(helper("stranger"));
    run(stress.arg("no_way_is_zero"), "")
        .expect(1, &["generator's seed 1, of 27 bytes, shrunk to 16", "1  .[s]  #     .[t]"]);
}

#[test]
fn two_routes_that_differ_get_a_pointer_to_a_checker() {
    let files = folder(&[("format.txt", FORMAT.as_bytes())]);
    let mut stress = installed(files.path(), "stress --time-limit 60 --reference");
    stress
        .arg(quoted_helper("unruly", "print RD"))
        .arg("--")
        .arg(helper("unruly"))
        .args(["print", "DR"]);
    run(&mut stress, "").expect(1, &["look like routes", "--checker"]);
}

#[test]
fn a_problem_in_the_checkout_has_its_format_beside_its_samples() {
    let scratch = Scratch::new();
    scratch.write("src/bin/mine.rs", "fn main() { println!(\"5\") }");
    SAMPLE.iter().for_each(|(name, bytes)| scratch.write(&format!("samples/mine/{name}"), bytes));
    scratch.write("samples/mine/format.txt", FORMAT);
    for (words, folder) in [("stress mine", "."), ("stress", "samples/mine")] {
        let mut stress = xtask(&format!("{words} --seed 1 --time-limit 60 --reference"));
        scratch
            .within(stress.arg(quoted_helper("stranger", "none")))
            .current_dir(scratch.path(folder));
        run(&mut stress, "").expect(1, &["mine, seed 1\nWA in round ", "found \"5\""]);
    }
    scratch
        .xtask("show mine samples/mine/1.in")
        .expect(0, &["s (1, 1)   t (3, 4)"])
        .without("guess");
}

#[test]
fn show_draws_spaced_letters_and_the_values_of_a_wide_range() {
    let show = |format: &str, input: &str| {
        let files = folder(&[("format.txt", format.as_bytes()), ("a.in", input.as_bytes())]);
        run(&mut installed(files.path(), "show a.in"), "")
    };
    show("grid 1 2 \"LW\"", "W L").expect(0, &["1  W  L\n"]);
    show("grid 1 2 {0-1e9}", "7 1000000000").expect(0, &["1  7           1000000000\n"]);
}

#[test]
fn show_numbers_the_board_as_the_format_does_and_keeps_text_as_text() {
    let format = "W H\ngrid H W \".<&\"\ngoal(col row)\nwhere\npoints from 0";
    let files = folder(&[
        ("format.txt", format.as_bytes()),
        ("a.in", b"3 2\n.<.\n&..\n2 0\n"),
        ("bad.in", b"3 2\n...\n"),
    ]);
    let show = |words| run(&mut installed(files.path(), words), "");
    let picture = "2×3\n   0        1        2\n0  .        <        .[goal]\n1  &        .        .\n(row, column): goal (0, 2)\n";
    assert_eq!(show("show a.in").expect(0, &[]).stdout, picture);
    show("show a.in --svg a.svg").expect(0, &["Drew 1 case"]);
    let svg = read(&files, "a.svg");
    assert!(
        ["&lt;", "&amp;", "goal (0, 2)"].iter().all(|text| svg.contains(text))
            && !svg.contains("steps")
    );
    show("show bad.in")
        .expect(1, &["line 2: expected a row of 3 tiles, found the end of the input"]);
    run(&mut installed(folder(&SAMPLE).path(), "show 1.in"), "")
        .expect(0, &["the layout is a guess", "t (3, 4)"]);
}
