//! Doubts an input that is unlike every sample, since the statement may rule it out.
//!
//! Many statements promise that there is always an answer, and no format says so. On an input that
//! breaks that promise, two right programs may print anything.

use crate::format::{Board, Format, cells_in};
use crate::wording::text_of;
use std::cell::{Cell, OnceCell};
use std::collections::HashSet;

/// No smaller number is doubted for its size.
const LEAST_HUGE: u128 = 99_999;

/// A smaller number may well be a distance.
const LEAST_INFINITY: u64 = 999_999;

#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    Blank,
    Negative,
    Huge,
    Word,
    /// Only under a guess.
    SmallSide,
    /// The format promises something of the answer, and there is none to hold to it.
    Unanswered,
    /// The reference refuses some inputs or crashes on them, and gave this one no answer.
    Unvetted,
}

/// What has been seen of the inputs that the statement allows.
#[derive(Default)]
pub struct Observations {
    answers: Vec<Doubt>,
    /// Only under a guess.
    least_side: Option<usize>,
    /// Then the statement promises more than the format does.
    pub has_reference_refused: bool,
    /// How it first crashed on an input that is not tiny. Either may be at fault.
    pub first_crash: OnceCell<String>,
    /// The least number that was too large for its input. It may be the reference's infinity, which
    /// a larger input would seem to explain.
    least_huge: Cell<Option<u128>>,
}

impl Observations {
    pub fn learn_answer(&mut self, answer: &[u8]) {
        for doubt in doubts_about(answer, |number| number >= LEAST_HUGE) {
            if !self.answers.contains(&doubt) {
                self.answers.push(doubt);
            }
        }
    }

    pub fn learn_sides(&mut self, boards: &[Board]) {
        self.least_side = boards.iter().map(shorter_side).chain(self.least_side).min();
    }

    pub fn doubt(&self, format: &Format, boards: &[Board], answer: Option<&[u8]>) -> Option<Doubt> {
        // With a promise on the answer, the user has said which answers there are.
        let doubt = match (answer, format.bounds_the_answer()) {
            (Some(answer), false) => {
                let doubts = doubts_about(answer, |number| self.is_huge(number, boards));
                doubts.into_iter().find(|it| !self.answers.contains(it))
            }
            (None, true) => Some(Doubt::Unanswered),
            (None, false) => {
                let has_failed = self.has_reference_refused || self.first_crash.get().is_some();
                has_failed.then_some(Doubt::Unvetted)
            }
            (Some(_), true) => None,
        };
        if doubt.is_some() {
            return doubt;
        }
        let least = self.least_side?;
        boards.iter().any(|board| shorter_side(board) < least).then_some(Doubt::SmallSide)
    }

    /// Whether `number` is more likely to stand for "no way" than to be the answer to `boards`.
    fn is_huge(&self, number: u128, boards: &[Board]) -> bool {
        if number < LEAST_HUGE {
            return false;
        } else if self.least_huge.get().is_some_and(|least| number >= least) {
            return true;
        }
        let given = boards.iter().flat_map(Board::magnitudes).map(u128::from);
        let cells = cells_in(boards) as u128;
        // A count or a cost is rarely more than a product of two things that the input gives.
        if number > (cells + given.clone().sum::<u128>()).saturating_pow(2) {
            self.least_huge.set(Some(number));
            return true;
        }
        if number <= cells || !u64::try_from(number).is_ok_and(is_infinity) {
            return false;
        }
        // One that looks like an infinity must be just such a product.
        let factors: HashSet<u128> =
            given.filter(|&it| it > 1 && number.is_multiple_of(it)).collect();
        !factors.iter().any(|factor| factors.contains(&(number / factor)))
    }
}

impl Doubt {
    /// Whole lines for the report.
    pub fn question(self) -> String {
        let answer = match self {
            Doubt::Blank => "nothing",
            Doubt::Negative => "a negative number",
            Doubt::Huge => "a huge number",
            Doubt::Word => "a word",
            Doubt::SmallSide => {
                return "No sample has so short a side: does the statement allow it?\n".into();
            }
            Doubt::Unanswered => {
                return "No answer is known for this input: does it keep the format's promise on the answer?\n".into();
            }
            Doubt::Unvetted => {
                return "The reference refuses or crashes on some inputs, and did not finish this one: does the statement allow it?\n".into();
            }
        };
        format!(
            "The reference prints {answer} here, and on no sample: does the statement allow an input with that answer?\n\
             If not, say so in format.txt, with a promise such as `0 <= answer <= 900`. If it does, your program is wrong.\n"
        )
    }
}

/// Those of an answer's words that are not ordinary numbers.
fn doubts_about(answer: &[u8], is_huge: impl Fn(u128) -> bool) -> Vec<Doubt> {
    let (answer, mut doubts, mut largest) = (text_of(answer), Vec::new(), 0);
    if answer.trim().is_empty() {
        doubts.push(Doubt::Blank);
    }
    for word in answer.split_whitespace() {
        match word.parse::<f64>() {
            Ok(number) if number.is_finite() => {
                if number < 0.0 {
                    doubts.push(Doubt::Negative);
                }
                // A float has too few digits for the largest integers.
                largest = largest.max(word.parse().unwrap_or(number.abs() as u128));
            }
            _ => doubts.push(Doubt::Word),
        }
    }
    if is_huge(largest) {
        doubts.push(Doubt::Huge);
    }
    doubts
}

/// Whether it is a number that programs use for "no way yet", such as `0x3f3f3f3f` or `1e9`.
fn is_infinity(number: u64) -> bool {
    let (decimal, hex) = (number.to_string(), format!("{number:x}"));
    let is_round =
        decimal.trim_start_matches('9').is_empty() || decimal.trim_end_matches('0').len() == 1;
    // `memset` fills every byte alike, and a type's largest value has every bit set.
    let is_filled =
        hex.len() >= 6 && ["3f", "7f"].iter().any(|byte| hex.trim_start_matches(byte).is_empty());
    let is_all_bits =
        number >= 1 << 29 && (number.wrapping_add(1) & number == 0 || number.is_power_of_two());
    is_filled || number >= LEAST_INFINITY && (is_round || is_all_bits)
}

fn shorter_side(board: &Board) -> usize {
    board.size.rows.min(board.size.cols)
}
