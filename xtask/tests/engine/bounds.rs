//! At any seed, the rounds reach both ends of every bound, with the rest as large as it can then be.
//!
//! The tests read the inputs' text themselves, so they do not lean on the tool's own record.

use crate::fake::Stress;
use fastrand::Rng;
use std::cell::RefCell;

const FORMATS_OF_A_KIND: usize = 8;

/// The inputs of one passing run. A semicolon in its format stands for a line end.
pub struct Inputs {
    format: String,
    texts: Vec<String>,
}

impl Inputs {
    fn of(format: String, rng: &mut Rng) -> Inputs {
        Inputs::in_rounds(format, rng, 90)
    }

    pub fn in_rounds(format: String, rng: &mut Rng, rounds: u64) -> Inputs {
        let texts = RefCell::new(Vec::new());
        let stress = Stress::written(&format.replace("; ", "\n")).seed(rng.u64(..)).rounds(rounds);
        let report = stress.run(|input| {
            texts.borrow_mut().push(input.to_string());
            Ok(String::new())
        });
        report.expect(0, &["Tried: "]).without("Not tried");
        Inputs { format, texts: texts.into_inner() }
    }

    #[track_caller]
    pub fn have(&self, test: impl Fn(&str) -> bool) {
        assert!(self.texts.iter().any(|text| test(text)), "{}", self.format);
    }

    #[track_caller]
    fn begin_with<const N: usize>(&self, first_numbers: &[[i64; N]]) {
        for first in first_numbers {
            let is_there = self.texts.iter().any(|text| numbers(text).starts_with(first));
            assert!(is_there, "no {first:?} in {}", self.format);
        }
    }
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

pub fn generators() -> [Rng; FORMATS_OF_A_KIND] {
    std::array::from_fn(|seed| Rng::with_seed(seed as u64))
}

#[test]
fn each_side_and_number_reaches_both_its_ends() {
    for rng in &mut generators() {
        let [low_h, low_w, low_k] = [rng.i64(2..5), rng.i64(2..5), rng.i64(-99..99)];
        let [h, w, k] = [rng.i64(5..12), rng.i64(1001..3000), rng.i64(100..1 << 60)];
        let format = format!(
            r##"H W K; grid H W ".#SG"; where; one "S", "G"; route from "S" to "G" avoiding "#"; {low_h} <= H <= {h}; {low_w} <= W <= {w}; {low_k} <= K <= {k}"##
        );
        let ends = [[h, w, k], [low_h, w, k], [h, low_w, k], [h, w, low_k]];
        Inputs::of(format, rng).begin_with(&ends);
    }
}

#[test]
fn a_bound_on_a_product_gives_long_thin_boards_and_a_square_one() {
    for rng in &mut generators() {
        let side = rng.i64(33..90);
        let cells = side * side;
        let format = format!(r#"H W; grid H W ".#"; where; H*W <= {cells}"#);
        Inputs::of(format, rng).begin_with(&[[1, cells], [cells, 1], [side, side]]);
    }
}

#[test]
fn a_number_that_the_board_bounds_reaches_that_bound() {
    for rng in &mut generators() {
        let [h, w] = [rng.i64(20..60), rng.i64(20..60)];
        let sides = format!("where; H <= {h}; W <= {w}");
        let ties = [
            (format!(r#"H W K; grid H W ".#"; {sides}; K <= H*W"#), h * w),
            (format!(r#"H W K; grid H W ".#SG"; {sides}; one "S", "G"; K < ".""#), h * w - 3),
            (
                format!(
                    "H W K; s(row col); K lines: p(row col); {sides}; board H W; points from 1; K <= H*W; s, p differ"
                ),
                h * w - 1,
            ),
        ];
        for (format, k) in ties {
            Inputs::of(format, rng).begin_with(&[[h, w, k]]);
        }
    }
}

#[test]
fn a_list_its_entries_and_a_count_of_tiles_reach_their_ends() {
    for rng in &mut generators() {
        let [side, n, cost] = [rng.i64(20..40), rng.i64(9..3000), rng.i64(9..1 << 40)];
        let coins = rng.usize(5..300);
        let format = format!(
            r#"S N; grid S S ".#o"; N lines: cost; where; S <= {side}; 0 <= N <= {n}; -{cost} <= cost <= {cost}; 2 <= "o" <= {coins}"#
        );
        let inputs = Inputs::of(format, rng);
        inputs.begin_with(&[[side, 0], [side, n], [2, n]]);
        let is_largest = |text: &str| numbers(text).starts_with(&[side, n]);
        for end in [-cost, cost] {
            inputs.have(|text| is_largest(text) && numbers(text)[2..].contains(&end));
        }
        for end in [2, coins] {
            inputs.have(|text| is_largest(text) && text.matches('o').count() == end);
        }
    }
}

#[test]
fn a_sum_is_reached_by_one_case_and_shared_by_the_most() {
    for rng in &mut generators() {
        let [cases, each] = [rng.i64(5..200), rng.i64(2..20)];
        let sum = cases * each;
        let format =
            format!("T cases:; N; N times: a; where; T <= {cases}; 1 <= N; sum of N <= {sum}");
        Inputs::of(format, rng).begin_with(&[[1, sum], [cases, each]]);
    }
}

#[test]
fn the_largest_board_comes_alone_though_a_sum_has_room_for_more() {
    let format = r#"T cases:; n m; grid n m ".#"; where; T <= 100; n, m <= 20; sum of n*m <= 4000"#;
    for rng in &mut generators() {
        Inputs::of(format.into(), rng).begin_with(&[[1, 20, 20]]);
    }
}
