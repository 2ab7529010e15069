//! A pass says what it covered, and nothing narrows the search in silence.

use crate::fake::{Output, Stop, Stress};
use std::cell::Cell;
use std::time::Duration;

const BOARD: &str = "H W\ngrid H W \".#\"\nwhere\n1 <= H <= 60\n2 <= W <= 90\n";

fn sides(input: &str) -> [usize; 2] {
    let mut words = input.split_whitespace();
    [(); 2].map(|()| words.next().unwrap().parse().unwrap())
}

fn cells(input: &str) -> usize {
    sides(input).iter().product()
}

fn walls(input: &str) -> Output {
    Ok(input.matches('#').count().to_string())
}

/// It counts the walls, unless it `stops` on the input.
fn but(stops: impl Fn(&str) -> bool, how: fn() -> Stop) -> impl Fn(&str) -> Output {
    move |input| if stops(input) { Err(how()) } else { walls(input) }
}

fn brute_force() -> impl Fn(&str) -> Output {
    but(|input| cells(input) > 400, || Stop::Spin)
}

fn crashes_on_the_largest() -> impl Fn(&str) -> Output {
    but(|input| cells(input) == 60 * 90, || Stop::Crash)
}

#[test]
fn a_full_pass_has_only_its_record() {
    let report = Stress::written(BOARD).reference(walls).run(walls).expect(0, &[]);
    let tried = "Tried: H from 1 to 60, W from 2 to 90, up to 5,400 cells.";
    let usage = "Longest time: 1 ms of 1000 ms. Most memory: 5.2 MiB of 512 MiB.";
    assert_eq!(report.text, format!("No failure in 500 rounds.\n{tried}\n{usage}\n"));
}

#[test]
fn what_the_reference_refuses_is_named() {
    let narrow_only = || but(|input| sides(input)[1] > 20, || Stop::Assert);
    let phrases = [
        "W from 2 to 20,",
        "Not tried: W over 20 or over ",
        "since the reference refused those",
        "Thrown away: ",
    ];
    Stress::written(BOARD).reference(narrow_only()).run(narrow_only()).expect(0, &phrases);
}

#[test]
fn too_few_rounds_are_named() {
    let report = Stress::written(BOARD).reference(walls).rounds(1).run(walls);
    report.expect(0, &["Not tried: ", "since there were too few rounds"]);
}

#[test]
fn a_few_rounds_go_to_the_largest_inputs() {
    let cases = format!("T cases:\n{BOARD}T <= 1000\nsum of H*W <= 6000");
    let report = Stress::written(&cases).rounds(10).run(|_| Ok(String::new()));
    report.expect(0, &["T from 1 to 1000", "up to 5,400 cells"]);
}

#[test]
fn the_caps_hold_for_a_whole_input_and_are_named() {
    let (format, most_lines) = ("T cases:\n100000 lines: x\nwhere\nT <= 10000", Cell::new(0));
    let report = Stress::written(format).rounds(6).run(|input| {
        most_lines.set(most_lines.get().max(input.lines().count()));
        Ok(String::new())
    });
    report.expect(0, &["Not tried: T over 2, since an input is capped at"]);
    assert_eq!(most_lines.get(), 200_001);

    let too_large = Stress::written(&format!("{format}\n3 <= T")).run(walls);
    too_large.expect(2, &["the format's smallest input is past the most that is made"]);
}

#[test]
fn rounds_that_the_reference_is_too_slow_for_are_still_run() {
    let stress = || Stress::written(BOARD).reference(brute_force());
    let phrases = ["up to 5,400 cells", "The reference was too slow for ", "No answer was checked"];
    stress().run(walls).expect(0, &phrases).without("Not tried");
    let report = stress().run(crashes_on_the_largest());
    assert_eq!(sides(&report.expect(1, &["RE in round"]).without("Expected").input), [60, 90]);
}

#[test]
fn a_sample_that_the_reference_is_too_slow_for_is_still_run() {
    let large = format!("30 30\n{}", format!("{}\n", "#".repeat(30)).repeat(30));
    let stress = |answer| Stress::written(BOARD).sample(&large, answer).reference(brute_force());
    let wrong_on_it = |input: &str| walls(if input == large { "" } else { input });
    stress(Some("900")).run(wrong_on_it).expect(1, &["WA on the case \"1\""]);
    stress(None).run(but(|input| input == large, || Stop::Crash)).expect(1, &["RE on the case"]);

    let tiny = Stress::written(BOARD).sample("1 2\n.#\n", Some("1"));
    tiny.reference(|_| Err(Stop::Spin)).run(walls).expect(2, &["the reference failed on the case"]);
}

#[test]
fn a_reference_that_is_slow_to_start_still_answers_after_it_loses_its_first_input() {
    let was_asked = Cell::new(false);
    let stress = Stress::written(BOARD).reference(but(|_| !was_asked.replace(true), || Stop::Spin));
    let report = stress.reference_time(Duration::from_millis(500)).run(walls);
    report.expect(0, &["Thrown away: 1 input."]).without("too slow");
}

/// A promise that only an `assert` can state.
fn is_ruled_out(input: &str) -> bool {
    sides(input)[1] > 40
}

fn asserting_brute_force() -> impl Fn(&str) -> Output {
    |input| if is_ruled_out(input) { Err(Stop::Assert) } else { brute_force()(input) }
}

#[test]
fn a_slow_reference_may_still_rule_out_an_input_that_the_program_fails_on() {
    let stress = Stress::written(BOARD).reference(asserting_brute_force());
    stress.run(but(is_ruled_out, || Stop::Crash)).expect(0, &["The reference was too slow for "]);
}

#[test]
fn a_failure_with_no_answer_is_only_asked_about_if_the_reference_refuses_others() {
    let stress = Stress::written(BOARD).reference(asserting_brute_force());
    let phrases = ["Your program gets RE", "on some inputs, and did not finish"];
    stress.run(but(|input| cells(input) > 1000, || Stop::Crash)).expect(1, &phrases);
}

#[test]
fn a_failure_with_no_answer_is_only_asked_about_if_the_answer_is_promised() {
    let stress = Stress::written(&format!("{BOARD}0 <= answer")).reference(brute_force());
    let phrases = ["Your program gets RE", "does it keep the format's promise on the answer?"];
    stress.run(crashes_on_the_largest()).expect(1, &phrases);
}

#[test]
fn a_reference_that_hangs_on_tiny_inputs_leaves_the_later_rounds_large() {
    let stress = || Stress::written(BOARD).reference(but(|it| cells(it) == 4, || Stop::Spin));
    let phrases = ["up to 5,400 cells", "Thrown away: ", "the reference took over"];
    stress().run(walls).expect(0, &phrases).without("too slow");
    let wrong_when_large = |input: &str| walls(if cells(input) > 5000 { "" } else { input });
    stress().run(wrong_when_large).expect(1, &["WA in round"]);
}

#[test]
fn a_reference_that_hangs_on_its_first_shape_or_on_a_few_is_still_asked_about_the_rest() {
    let first_sides = Cell::new(None);
    let is_like_the_first = |input: &str| {
        first_sides.set(first_sides.get().or(Some(sides(input))));
        first_sides.get() == Some(sides(input))
    };
    for seed in 0..10 {
        first_sides.set(None);
        let stress = Stress::written(BOARD).seed(seed).rounds(100);
        let report = stress.reference(but(is_like_the_first, || Stop::Spin)).run(walls);
        report.expect(0, &["Thrown away: "]).without("too slow");
    }
    let stress = Stress::written(BOARD).reference(but(|it| cells(it) < 10, || Stop::Spin));
    let wrong_when_large = |input: &str| walls(if cells(input) > 5000 { "" } else { input });
    stress.run(wrong_when_large).expect(1, &["WA in round"]);
}

#[test]
fn with_no_reference_only_the_samples_answers_are_checked() {
    let stress = || Stress::written(BOARD).sample("1 2\n.#\n", Some("1\n"));
    let always = |answer: &'static str| move |_: &str| Ok(answer.to_string());
    stress()
        .run(always("1"))
        .expect(0, &["up to 5,400 cells", "No answer was compared in 500 rounds,"]);
    let phrases = ["nor on 1 case.", "No answer was compared in 500 rounds and 1 case,"];
    stress().sample("1 2\n##\n", None).run(always("1")).expect(0, &phrases);
    stress().run(always("2")).expect(1, &["WA on "]);
    stress().run(crashes_on_the_largest()).expect(1, &["RE in round"]).without("assert");
    let hogs = but(|input| sides(input)[1] == 90, || Stop::Hog);
    stress().run(hogs).expect(1, &["MLE in round"]);
}

#[test]
fn a_failure_says_once_how_to_rule_its_input_out() {
    let report = Stress::written(BOARD).reference(walls).run(|_| Ok("0".into()));
    let advice = "add that promise to format.txt, or an `assert` to the reference";
    assert_eq!(report.expect(1, &[advice]).text.matches("format.txt").count(), 1);
    Stress::ours("knight").run(|_| Ok("0".into())).expect(1, &[]).without("rules this input out");
}

#[test]
fn a_crash_of_the_reference_rules_out_only_a_tiny_input() {
    let has_many_walls = |input: &str| input.matches('#').count() > 1000;
    let stress = || Stress::written(BOARD).reference(but(has_many_walls, || Stop::Crash));
    let unchecked = ["The reference crashed or was too slow on ", "Its first crash: "];
    stress().run(walls).expect(0, &unchecked).without("Thrown away");
    let overflows = but(|input| input.matches('#').count() > 3000, || Stop::Crash);
    stress().run(overflows).expect(1, &["Your program gets RE", "does the statement allow it?"]);

    let on_four_cells = || but(|input| cells(input) == 4, || Stop::Crash);
    Stress::written(BOARD)
        .reference(on_four_cells())
        .run(on_four_cells())
        .expect(0, &["Thrown away"]);
}

#[test]
fn a_guess_may_find_a_failure_but_gives_no_pass() {
    let stress = || Stress::guessed("3 4\n..#.\n#...\n....\n", "2\n").reference(walls);
    let phrases = ["so this is no pass", "Tried: H from 2 to 10, W from 2 to 10"];
    stress().run(walls).expect(2, &phrases).without("No failure");
    stress().run(|_| Ok("2".into())).expect(1, &["The programs differ"]);
}
