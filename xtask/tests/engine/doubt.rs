//! On a problem of the user's, the statement may rule out an input that the format allows.

use crate::fake::{Report, Stop, Stress};
use crate::learners::stranger;

pub const FORMAT: &str = r##"H W
s(row col) t(row col)
grid H W ".#"
where
1 <= H, W <= 40
points from 1
s, t on "."
s, t differ
"##;
pub const SAMPLE: &str = "3 4\n1 1 3 4\n.###\n..##\n#...\n";
const NO_WAY: &str = "1 3\n1 1 1 3\n.#.\n";

/// With a right reference, the one sample, and one more `promise`.
pub fn promising(promise: &str) -> Stress<'static> {
    let stress = Stress::written(&format!("{FORMAT}{promise}"));
    stress.sample(SAMPLE, Some("5\n")).reference(stranger("none"))
}

#[test]
fn an_answer_that_no_sample_shows_is_only_asked_about_until_a_promise_settles_it() {
    let asks = ["The programs differ in round", "prints a negative number", "0 <= answer <= 900"];
    promising("").rounds(60).run(stranger("no_way_is_zero")).expect(1, &asks).without("WA");

    let with_no_way = |promise, rounds| {
        promising(promise).sample(NO_WAY, None).rounds(rounds).run(stranger("no_way_is_zero"))
    };
    with_no_way("", 1).expect(1, &["differ on the case \"2\""]);
    with_no_way("0 <= answer", 60).expect(0, &["No failure in 60 rounds, nor on 1 case."]);
    with_no_way("-1 <= answer", 1).expect(1, &["WA on the case \"2\""]);
    with_no_way("answer <= 4", 1).expect(2, &["the case \"1\" breaks the promise `answer <= 4`"]);
}

#[test]
fn a_failure_with_a_familiar_answer_wins_and_keeps_one_while_it_is_shrunk() {
    promising("")
        .run(stranger("over_five_or_no_way_is_zero"))
        .expect(1, &["WA in round", "Expected\n6\n"]);
}

#[test]
fn an_input_that_the_reference_refuses_is_replaced() {
    let insisting = |is_legal: fn(&str) -> bool| {
        let right = stranger("none");
        promising("")
            .reference(move |input| if is_legal(input) { right(input) } else { Err(Stop::Assert) })
    };
    let on_two_rows = insisting(|input| !input.starts_with("1 "));
    on_two_rows.rounds(100).run(stranger("one_row_is_empty")).expect(0, &["No failure"]);
    let on_three_by_four = insisting(|input| input.starts_with("3 4\n"));
    on_three_by_four.rounds(20).run(stranger("none")).expect(0, &["No failure in 20 rounds"]);
    let no_pass = ["of 10 rounds every input was thrown away, so this is no pass", "\nInput\n"];
    insisting(|input| input == SAMPLE).rounds(10).run(stranger("none")).expect(2, &no_pass);
}

#[test]
fn the_reference_is_held_to_the_samples_answers() {
    let stress = Stress::written(FORMAT).sample(SAMPLE, Some("6")).reference(stranger("none"));
    stress
        .run(stranger("none"))
        .expect(2, &["the reference disagrees with the answer to the case \"1\"", "Input\n3 4\n"]);
}

#[test]
fn corners_drop_the_promises_and_name_those_that_matter() {
    promising("2 <= H").rounds(100).run(stranger("one_row_is_empty")).expect(0, &["No failure"]);
    promising("2 <= H")
        .corners()
        .run(stranger("one_row_is_empty"))
        .expect(1, &["It breaks: `2 <= H`.\n"]);
}

#[test]
fn a_large_case_that_fails_is_shrunk() {
    let (side, rng) = (300, &mut fastrand::Rng::with_seed(1));
    let mut large = format!("{side} {side}\n1 1 {side} {side}\n");
    for cell in 1..=side * side {
        large.push(if cell > 1 && cell < side * side && rng.u8(0..9) == 0 { '#' } else { '.' });
        large += if cell % side == 0 { "\n" } else { "" };
    }
    let stress = Stress::written(&FORMAT.replace("40", "300")).reference(stranger("none"));
    let report = stress.sample(&large, None).run(stranger("depth_first"));
    assert!(report.expect(1, &["WA on the case \"1\", of 90"]).input.len() < 50);
}

/// The reference prints `answer` of the first two numbers. The program prints 0 where that `is_missed`.
fn missing(format: &str, answer: fn(u64, u64) -> u64, is_missed: fn(u64, u64) -> bool) -> Report {
    let numbers = |input: &str| {
        let mut words = input.split_whitespace();
        [(); 2].map(|()| words.next().unwrap().parse().unwrap())
    };
    let right = move |input: &str| Ok(answer(numbers(input)[0], numbers(input)[1]).to_string());
    Stress::written(format).reference(right).run(|input| match numbers(input) {
        [one, other] if is_missed(one, other) => Ok("0".into()),
        _ => right(input),
    })
}

const BARE_BOARD: &str = "H W\nwhere\nboard H W\nH, W <= 1000";

#[test]
fn a_large_answer_that_the_input_explains_is_not_doubted() {
    let product = |one, other| one * other;
    missing(BARE_BOARD, product, |rows, cols| rows * cols == 1_000_000).expect(1, &["WA in round"]);
    missing(BARE_BOARD, |rows, cols| rows * cols - 1, |rows, cols| rows * cols == 1_000_000)
        .expect(1, &["WA in round"]);
    let numbers = "a b\nwhere\na, b <= 1e9";
    missing(numbers, product, |a, b| a * b > i32::MAX as u64).expect(1, &["WA in round"]);
    missing(numbers, product, |a, b| a * b == 10_u64.pow(18)).expect(1, &["WA in round"]);
}

#[test]
fn the_references_infinity_is_doubted_even_on_a_board_that_could_explain_it() {
    let asks = ["The programs differ", "a huge number"];
    missing(BARE_BOARD, |_, _| 1_000_000, |rows, _| rows == 1000).expect(1, &asks);
    missing(BARE_BOARD, |_, _| 0x3f3f3f3f + 1, |rows, _| rows == 1000).expect(1, &asks);
    let on_the_largest = |rows, cols| if rows * cols == 1_000_000 { 1_000_000_000 } else { 0 };
    missing(BARE_BOARD, on_the_largest, |_, _| true).expect(1, &asks);
}
