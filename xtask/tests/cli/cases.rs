//! Cases as people name and save them.

use crate::harness::{Run, Scratch, folder, helper, run, xtask};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Judges a program that prints its input.
fn echo(files: &[(&str, &[u8])]) -> Run {
    let (cases, mut judge) = (folder(files), xtask("judge elixir --time-limit 60 --cases"));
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
    ];
    for (input, answer) in pairs {
        echo(&[(input, b"7"), (answer, b"7")]).expect(0, &["1 of 1 case passed"]).without("note");
        echo(&[(input, b"7"), (answer, b"8")]).expect(1, &["0 of 1 case passed"]);
    }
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
fn a_compiled_program_is_never_an_answer_and_two_answers_must_agree() {
    echo(&[("a.in", b"7"), ("a.ans", b"7"), ("a.out", b"\x7fELF\0\0")]).expect(0, &["AC"]);
    echo(&[("1.in", b"7"), ("1.ans", b"7\r\n"), ("1.out", b"7")]).expect(0, &["AC"]);
    echo(&[("1.in", b"7"), ("1.ans", b"7"), ("1.out", b"8")])
        .expect(2, &["1.ans\" and ", "1.out\" differ"]);
}

#[test]
fn what_looks_like_a_case_and_is_not_read_is_mentioned() {
    let others = ["2.in.bak", "03", "more/4.in", "output.txt", "main.cpp", "a.out"];
    let files =
        Vec::from_iter(["1.in", "1.out"].iter().chain(&others).map(|&name| (name, &b"7"[..])));
    let phrases = ["2.in.bak\" was not", "03\" was not", "more\" was not", "output.txt\" was not"];
    echo(&files).expect(0, &phrases).without("main.cpp").without("a.out");
}

#[test]
fn the_reference_answers_a_lone_input() {
    let files = folder(&[("small.in", b"3 3 1 1"), ("notes.txt", b"1 2 1 1"), ("stray.txt", b"")]);
    for path in [files.path().into(), files.path().join("small.in"), files.path().join("notes.txt")]
    {
        let judge = || xtask("judge knight --time-limit 60 --cases");
        let textbook = |bug| {
            run(judge().arg(&path).arg("--").arg(helper("textbook")).args(["knight", bug]), "")
        };
        textbook("none").expect(0, &["1 of 1 case passed"]);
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
    scratch.write("samples/knight/output2.txt", utf16("0    -1\r\n"));
    let phrases = ["knight::1 ", "knight::input2 ", "6 passed"];
    scratch.cargo("test --test samples knight::").expect(0, &phrases);
    scratch.xtask("bundle knight").expect(0, &["6 samples passed"]);
}
