//! Cases as people name and save them.

use crate::harness::{
    Run, Scratch, binary, folder, helper, installed, learners, quoted_helper, run,
    tool_if_installed, xtask,
};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Judges a program that prints its input.
fn echo(files: &[(&str, &[u8])]) -> Run {
    let (cases, mut judge) = (folder(files), xtask("judge --time-limit 60 --cases"));
    run(judge.arg(cases.path()).arg("--").arg(helper("unruly")).arg("echo"), "")
}

#[test]
fn every_usual_name_is_read() {
    let pairs = [
        ("1.in", "1.ans"),
        ("1.IN", "1.OUT"),
        ("1.in.txt", "1.out.txt"),
        ("1.in", "1.Ans.TXT"),
        ("input1.txt", "output1.txt"),
        ("Input_01.txt", "Output_01.txt"),
        ("1.in", "1.sol"),
        ("01", "01.a"),
        ("in1.txt", "ans1.txt"),
        ("in_1.txt", "out_1.txt"),
        ("2_in.txt", "2_out.txt"),
        ("my_a_input0.txt", "my_a_output0.txt"),
        ("in/sample_01.txt", "out/sample_01.txt"),
        ("in/in_1.txt", "out/out_1.txt"),
        ("deep/input/1.in", "deep/output/1.ans"),
    ];
    for (input, answer) in pairs {
        echo(&[(input, b"7"), (answer, b"7")]).expect(0, &["1 of 1 case passed"]).without("note");
        echo(&[(input, b"7"), (answer, b"8")]).expect(1, &["0 of 1 case passed"]);
    }
}

#[test]
fn cases_are_found_where_other_tools_leave_them() {
    let judge = |names: &[&str], words: &str| {
        let files = folder(&Vec::from_iter(names.iter().map(|&name| (name, &b"7"[..]))));
        let mut judge = installed(files.path(), &format!("judge --time-limit 60 {words} --"));
        run(judge.arg(helper("unruly")).arg("echo"), "")
    };
    judge(&["test/sample-1.in", "test/sample-1.out"], "").expect(0, &["AC   test/sample-1"]);
    judge(&["tests/1.in", "tests/1.out", "saved.in"], "").expect(0, &["1 of 1 case"]);
    judge(&["test/1.in", "test/1.out", "tests/2.in", "tests/2.out", "1.in", "1.out"], "")
        .expect(0, &["AC   test/1 ", "AC   tests/2 ", "AC   1 ", "3 of 3 cases"]);
    judge(&["1.in", "1.out", "data/sample/2.in", "data/sample/2.ans", "logs/3.out"], "")
        .expect(0, &["\"data\" was left out", "only with --cases", "1 of 1 case"])
        .without("logs");
    for words in ["", "--cases in", "--cases in/a.txt"] {
        judge(&["in/a.txt", "out/a.txt"], words)
            .expect(0, &["AC   in/a", "1 of 1"])
            .without("note");
    }
    judge(&["input/1.in", "input/1.out", "out/1.txt"], "--cases input").expect(0, &["AC   1"]);
}

#[test]
fn for_one_of_our_six_a_case_at_hand_is_run_if_our_reference_agrees() {
    let files = folder(&[
        ("1251_4.in", b"1 3\n@.*\n0 0\n"),
        ("1251_4.out", b"2"),
        ("1251/5.in", b"1 2\n@*\n0 0\n"),
        ("1251/5.out", b"1"),
        ("old/elixir/6.in", b"1 2\n@*\n0 0\n"),
        ("old/elixir/6.out", b"1"),
        ("sum.in", b"1 2"),
        ("sum.out", b"3"),
        ("other.in", b"1 2\n@*\n0 0\n"),
        ("other.out", b"YES"),
    ]);
    let tool = |words: &str| {
        let mut tool = installed(files.path(), &format!("{words} 1251 --time-limit 60 --"));
        run(tool.arg(binary("elixir")), "")
    };
    let note = "\"other.in\", \"sum.in\" were left out: our reference for elixir does not agree";
    tool("judge")
        .expect(0, &["AC   statement", "AC   1251_4", "AC   1251/5", "3 of 3 cases", note]);
    tool("stress --rounds 1").expect(0, &["nor on 2 cases", note, "\"old\" was left out"]);

    let scratch = Scratch::new();
    scratch.write("P1443_1.in", "1 1 1 1");
    scratch.write("P1443_1.out", "0");
    let mut judge = xtask("judge P1443 --time-limit 60 --");
    run(scratch.within(judge.arg(binary("knight"))), "")
        .expect(0, &["AC   statement", "AC   P1443_1"])
        .without("note");
}

#[test]
fn stress_also_runs_a_sample_that_was_added_to_the_project() {
    let Some(_) = tool_if_installed("g++") else { return };
    let scratch = Scratch::new();
    let source = learners("knight").replace("i < 8", "i < 8 && !(n == 37 && m == 41)");
    scratch.write("main.cpp", source);
    scratch.write("samples/knight/added.in", "37 41 5 6");
    scratch
        .xtask("stress knight main.cpp --seed 1 --rounds 1 --time-limit 60")
        .expect(1, &["\"added\""]);
}

#[test]
fn the_samples_are_run_along_with_a_generator() {
    let files = folder(&[("1.in", b"long"), ("1.out", b"long")]);
    let mut stress = installed(files.path(), "stress --rounds 2 --seed 1 --time-limit 60");
    stress.args(["--generator", &quoted_helper("unruly", "print")]);
    stress.args(["--reference", &quoted_helper("unruly", "echo"), "--"]);
    run(stress.arg(helper("unruly")).arg("echo_two"), "").expect(1, &["WA on the case \"1\""]);
}

#[test]
fn a_generators_failure_on_one_of_our_six_is_shrunk() {
    let source = learners("knight").replace("i < 8", "i < 7");
    let files = folder(&[("main.cpp", source.as_bytes()), ("board", b"30 30 1 1\n")]);
    let mut stress = installed(files.path(), "stress knight main.cpp --seed 1 --time-limit 60");
    run(stress.args(["--generator", &quoted_helper("unruly", "cat board")]), "")
        .expect(1, &["of 10 bytes, shrunk to 8", "Likely cause: the move"]);
}

#[test]
fn a_kattis_packages_tests_of_its_validators_are_no_cases() {
    let files: [(&str, &[u8]); 7] = [
        ("data/secret/1.in", b"7"),
        ("data/secret/1.ans", b"7"),
        ("data/invalid_output/1.in", b"7"),
        ("data/invalid_output/1.ans", b"8"),
        ("data/invalid_output/1.out", b"9"),
        ("data/invalid_input/group/1.in", b"7"),
        ("data/invalid_input/group/1.ans", b"8"),
    ];
    echo(&files).expect(0, &["1 of 1 case", "invalid_output\" was left out"]);
}

#[test]
fn a_stray_answer_among_the_inputs_hides_no_case() {
    let files: [(&str, &[u8]); 5] = [
        ("in/1.in", b"7"),
        ("in/1.out", b"0"),
        ("out/1.out", b"7"),
        ("in/2.in", b"7"),
        ("out/2.out", b"8"),
    ];
    echo(&files).expect(1, &["1.out\" was left out", "AC   in/1", "WA   in/2", "1 of 2 cases"]);
}

#[test]
fn the_program_is_shown_no_mark_utf16_or_ctrl_z() {
    for saved in [utf16("7\r\n"), "\u{feff}7".into(), b"7\r\n\x1a".into()] {
        echo(&[("1.in", &saved), ("1.out", &saved)]).expect(0, &["AC"]);
        echo(&[("1.in", &saved), ("1.out", b"8")]).expect(1, &["Input\n7\n", "found \"7\""]);
    }
    echo(&[("1.in", b"7\n8"), ("1.out", "7\u{a0}\r8\r".as_bytes())]).expect(0, &["AC"]);
}

#[test]
fn spaces_pasted_from_a_web_page_are_read_as_plain_ones_and_named() {
    let pasted = "7\u{a0}8\u{3000}9".as_bytes();
    echo(&[("1.in", pasted), ("1.out", b"7 8 9")]).expect(0, &["1.in\" has no-break"]);
    echo(&[("1.in", b"7 8 9"), ("1.out", pasted)]).expect(0, &["1.out\" has no-break"]);
    echo(&[("1.in", "马\u{3000}8".as_bytes()), ("1.out", "马 8".as_bytes())]).expect(1, &["WA"]);
}

#[test]
fn a_compiled_program_is_never_an_answer_and_two_answers_must_agree() {
    echo(&[("a.in", b"7"), ("a.ans", b"7"), ("a.out", b"\x7fELF\0\0")]).expect(0, &["AC"]);
    echo(&[("1.in", b"7"), ("1.ans", b"7\r\n"), ("1.out", b"7")]).expect(0, &["AC"]);
    echo(&[("1.in", b"7"), ("1.out", b"7"), ("1.sol", b"a solution")]).expect(0, &["AC"]);
    echo(&[("1.in", b"7"), ("1.ans", b"7"), ("1.out", b"8")])
        .expect(2, &["1.ans\" and ", "1.out\" differ"]);
    echo(&[("1.in", b"7"), ("1.out", b"7"), ("my_ans.txt", b"7"), ("my_out.txt", b"8")])
        .expect(0, &["were left out", "my_out.txt\" differ"]);
}

#[test]
fn what_looks_like_a_case_and_is_not_read_is_mentioned() {
    let others = ["2.in.bak", "03", "more/4.in", "output.txt", "main.cpp", "a.out"];
    let files =
        Vec::from_iter(["1.in", "1.out"].iter().chain(&others).map(|&name| (name, &b"7"[..])));
    let phrases =
        ["2.in.bak\" was left", "03\" was left", "4.in\" was left", "output.txt\" was left"];
    echo(&files).expect(0, &phrases).without("main.cpp").without("a.out");
}

#[test]
fn bytes_that_are_not_utf8_stay_as_they_are() {
    let [yes, no] = ["是", "否"].map(|text| encoding_rs::GBK.encode(text).0);
    echo(&[("1.in", &yes), ("1.out", &yes)]).expect(0, &["AC"]);
    echo(&[("1.in", &no), ("1.out", &yes)])
        .expect(1, &[r#"expected "\xCA\xC7", found "\xB7\xF1""#])
        .without("is UTF-8");
    echo(&[("1.in", &yes), ("1.out", "是".as_bytes())])
        .expect(1, &["1.in\" is in GBK", "the answer is UTF-8, and the output is not"]);
    echo(&[("1.in", br"\xCA\xC7"), ("1.out", &yes)]).expect(1, &["WA"]);
}

#[test]
fn an_answer_or_a_format_in_gbk_is_read_as_it_was_meant() {
    let gbk = |text| encoding_rs::GBK.encode(text).0;
    let files = folder(&[
        ("main.rs", &gbk(r#"fn main() { println!("无解") }"#)),
        ("1.in", &gbk("1\u{3000}2")),
        ("1.out", &gbk("无解\r\n")),
        ("format.txt", &gbk("H W\nwhere\n1 ≤ H，W ≤ 50")),
    ]);
    let tool = |words: &str| installed(files.path(), &format!("{words} --time-limit 60"));
    run(&mut tool("judge main.rs"), "").expect(0, &["AC"]);
    run(tool("judge main.rs").args(["--checker", &quoted_helper("unruly", "any_order")]), "")
        .expect(0, &["1 words for 1 2"]);
    run(&mut tool("stress main.rs --reference main.rs --rounds 5"), "").expect(0, &["No failure"]);
    run(tool("judge").arg("--").arg(helper("unruly")).args(["print", "-1"]), "")
        .expect(1, &["expected \"无解\", found \"-1\""]);
}

#[test]
fn gbk_that_is_also_valid_utf8_is_no_wrong_answer() {
    let gbk = |text| encoding_rs::GBK.encode(text).0;
    assert!(str::from_utf8(&gbk("状态")).is_ok());
    let source = r#"fn main() { println!("状态 1") }"#;
    let pairs =
        [(gbk(source), "状态 1".as_bytes().into()), (source.as_bytes().into(), gbk("状态 1"))];
    for (source, answer) in pairs {
        let files = folder(&[("main.rs", &source), ("1.in", b""), ("1.out", &answer)]);
        let judge = || run(&mut installed(files.path(), "judge main.rs --time-limit 60"), "");
        judge().expect(0, &["AC"]);
        for wrong in ["状态 2", "形状 1"] {
            std::fs::write(files.path().join("1.out"), wrong).unwrap();
            judge().expect(1, &["WA"]);
        }
    }
}

#[test]
fn the_very_answer_is_right_and_what_both_judges_reject_is_wrong() {
    let judge = |output: &str, answer: &str| {
        let files = folder(&[("1.in", b""), ("1.out", answer.as_bytes())]);
        run(
            installed(files.path(), "judge --time-limit 60 --")
                .arg(helper("unruly"))
                .args(["print", output]),
            "",
        )
        .status
    };
    for odd in ["7\u{a0}\n", "7\u{3000}", "\u{feff}7", "7\x0c\n", "7\r8"] {
        assert_eq!((judge(odd, odd), judge(odd, "7")), (Some(0), Some(1)), "{odd:?}");
    }
}

#[test]
fn subfolders_are_read_only_with_cases_and_a_linked_case_runs_once() {
    let names = [
        "0.in",
        "0.out",
        "sample/1.in",
        "sample/1.ans",
        "secret/g1/1.in",
        "secret/g1/1.ans",
        "secret/g2/x.yaml",
        "d.zip",
    ];
    let files = folder(&names.map(|name| (name, &b"7"[..])));
    for name in ["1.in", "1.ans"] {
        let [from, to] =
            ["secret/g1", "secret/g2"].map(|group| files.path().join(group).join(name));
        std::fs::hard_link(from, to).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", files.path().join("secret/up")).unwrap();
    let judge = |words| run(installed(files.path(), words).arg(helper("unruly")).arg("echo"), "");
    judge("judge --time-limit 60 --cases . --")
        .expect(0, &["AC   sample/1 ", "AC   secret/g1/1 ", "3 of 3 cases"]);
    judge("judge --time-limit 60 --").expect(0, &["1 of 1 case"]);
    judge("judge --cases d.zip --").expect(2, &["\"d.zip\" is an archive"]);
}

#[test]
fn an_answer_file_that_our_reference_disagrees_with_is_named() {
    let files = folder(&[
        ("small.in", b"1 2\n@*\n0 0\n"),
        ("small.out", b"2"),
        ("good.in", b"1 2\n@*"),
        ("good.out", b"1"),
    ]);
    let mut judge = installed(files.path(), "judge elixir --time-limit 60 --cases . --");
    let said = run(judge.arg(helper("unruly")).args(["print", "1"]), "");
    said.expect(1, &["though the reference disagrees with \"small.out\""]).without("good.out");
}

#[test]
fn the_reference_answers_a_lone_input() {
    let files = folder(&[("small.in", b"3 3 1 1"), ("notes.txt", b"1 2 1 1"), ("stray.txt", b"")]);
    for path in [files.path().into(), files.path().join("small.in"), files.path().join("notes.txt")]
    {
        let judge = || xtask("judge knight --time-limit 60 --cases");
        run(judge().arg(&path).arg("--").arg(binary("knight")), "")
            .expect(0, &["1 of 1 case passed"]);
        run(judge().arg(&path).arg("--").arg(helper("unruly")).arg("echo"), "")
            .expect(1, &["Expected\n0 "]);
    }
}

#[test]
fn cargo_test_and_bundle_read_the_same_cases() {
    let scratch = Scratch::new();
    scratch.write("samples/knight/1.in", utf16("1 1 1 1"));
    scratch.write("samples/knight/1.ans", "0");
    scratch.write("samples/knight/input2.txt", "1 2 1 1\x1a");
    scratch.write("samples/knight/output2.txt", utf16("0 -1\r\n"));
    scratch.write("samples/maze_path/open.in", "0 0 0 0 0\n".repeat(5));
    let down_then_right =
        (0..9).map(|step: usize| format!("({}, {})\n", step.min(4), step.max(4) - 4));
    scratch.write("samples/maze_path/open.out", String::from_iter(down_then_right));
    let phrases = ["knight::1 ", "knight::input2 ", "maze_path::open ", "maze_path_plain::open "];
    scratch.cargo("test --test samples").expect(0, &phrases);
    let summary = "6 samples passed in Rust 2015, 2018, 2021, 2024\n";
    assert_eq!(scratch.xtask("bundle knight").expect(0, &[summary]).stderr.lines().count(), 1);
}

#[test]
fn an_input_in_the_current_folder_that_is_not_run_gets_the_way_to_run_it() {
    let files = folder(&[("small.in", b"1 1 1 1"), ("mine/1.in", b""), ("mine/1.out", b"1")]);
    let notes = |words: &str| {
        let mut judge = installed(files.path(), &format!("judge --time-limit 60 {words} --"));
        run(judge.arg(helper("unruly")).args(["print", "1"]), "").stderr
    };
    let way = "so run only with --cases small.in";
    assert!(notes("mine").contains(&format!("not in mine, {way} --reference PROGRAM\n")));
    assert!(notes("").contains(&format!("no answer, {way} --reference PROGRAM\n")));
    assert!(notes("P1443").contains(&format!("no answer, {way}\n")));
    assert_eq!(notes("P1443 --cases small.in"), "");
}

#[test]
fn a_program_is_not_judged_against_its_own_output() {
    for (input, answer) in [("small.in", "small.out"), ("input.txt", "output.txt")] {
        let files = folder(&[("1.in", b"7"), ("1.out", b"7"), (input, b"8"), (answer, b"7")]);
        let judge = |reference: &str| {
            let mut judge = installed(files.path(), "judge --time-limit 60 --reference");
            judge.arg(quoted_helper("unruly", reference)).arg("--");
            run(judge.arg(helper("unruly")).args(["print", "7"]), "")
        };
        judge("echo").expect(2, &[&format!("the reference disagrees with {answer:?}")]);
        judge("crash").expect(0, &["too slow to check 2 answer files", "2 of 2"]);
    }
}

#[test]
fn an_empty_answer_file_is_said_to_be_empty() {
    for empty in [&b""[..], b" \r\n", "\u{feff}".as_bytes()] {
        echo(&[("1.in", b"7"), ("1.out", empty)])
            .expect(1, &["1.out\" is empty", "The answer is empty"])
            .without("prompt");
        echo(&[("1.in", b""), ("1.out", empty)]).expect(0, &["AC"]);
    }
}
