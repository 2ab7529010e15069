//! Reads a whole number in any of the ways that statements write one, such as `2×10^5`.

use crate::wording::{quoted, two_readings};
use anyhow::{Context, Result, bail};

pub const TIMES_SIGNS: [&str; 6] = ["*", "×", "·", "⋅", "\\times", "\\cdot"];
pub const MINUS_SIGNS: [char; 2] = ['-', '−'];

/// In order, from 0.
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// `digits`, of which the last few are `decimals`.
#[derive(Clone, Copy)]
struct Decimal {
    digits: i128,
    decimals: u32,
}

impl Decimal {
    fn times(self, factor: i128) -> Option<Decimal> {
        Some(Decimal { digits: self.digits.checked_mul(factor)?, ..self })
    }

    fn whole(self) -> Option<i64> {
        let unit = 10_i128.checked_pow(self.decimals)?;
        if self.digits % unit == 0 { (self.digits / unit).try_into().ok() } else { None }
    }
}

pub fn begins_with_number(text: &str) -> bool {
    let text = text.strip_prefix(MINUS_SIGNS).unwrap_or(text);
    // LaTeX often has `{10}^5`.
    text.starts_with(|c: char| c.is_ascii_digit()) || text.starts_with("{10}^")
}

/// The number that `text` begins with, and the rest of `text`.
pub fn number_at(text: &str) -> Result<(i64, &str)> {
    let number = match text.strip_prefix(MINUS_SIGNS) {
        Some(unsigned) => unsigned_at(unsigned).map(|(value, rest)| (-value, rest)),
        None => unsigned_at(text),
    };
    let (value, rest) = number.with_context(|| {
        let word = text.split_whitespace().next().unwrap_or_default();
        let example = "such as 20, 2e6 or 2*10^6";
        format!("expected a whole number of up to 18 digits, {example}, found {}", quoted(word))
    })?;
    // In much of Europe a point parts the thousands.
    if let Some(whole) = text[..text.len() - rest.len()].strip_suffix(".000") {
        bail!(two_readings(&format!("`{whole}000`"), &format!("`{whole}`")));
    }
    Ok((value, rest))
}

fn unsigned_at(text: &str) -> Option<(i64, &str)> {
    let (mut value, mut rest) = match power_at(text) {
        Some((digits, rest)) => (Decimal { digits, decimals: 0 }, rest),
        None => decimal_at(text)?,
    };
    if let Some(after) = rest.strip_prefix(['e', 'E']) {
        let (zeros, after) = digits_at(after);
        (value, rest) = (value.times(10_i128.checked_pow(zeros.parse().ok()?)?)?, after);
    } else if let Some(after) = TIMES_SIGNS.iter().find_map(|it| rest.trim_start().strip_prefix(it))
        && let Some((power, after)) = power_at(after.trim_start())
    {
        (value, rest) = (value.times(power)?, after);
    }
    if rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '^') {
        return None;
    }
    Some((value.whole()?, rest))
}

/// Such as `20` or `2.5`. A point with no digit after it is a full stop.
fn decimal_at(text: &str) -> Option<(Decimal, &str)> {
    let (whole, rest) = digits_at(text);
    let (fraction, rest) = match rest.strip_prefix('.').map(digits_at) {
        Some((fraction, rest)) if !fraction.is_empty() => (fraction, rest),
        _ => ("", rest),
    };
    let digits = format!("{whole}{fraction}").parse().ok()?;
    Some((Decimal { digits, decimals: fraction.len() as u32 }, rest))
}

/// Such as `10^5`, `10^{5}` or `10⁵`.
fn power_at(text: &str) -> Option<(i128, &str)> {
    let (base, rest) = integer_at(text)?;
    let (exponent, rest) = match rest.trim_start().strip_prefix('^') {
        Some(after) => integer_at(after.trim_start())?,
        None => {
            let digit = |c: char| SUPERSCRIPTS.chars().position(|it| it == c);
            let digits: String = rest.chars().map_while(digit).map(|it| it.to_string()).collect();
            (digits.parse().ok()?, rest.trim_start_matches(|c| digit(c).is_some()))
        }
    };
    Some((i128::from(base).checked_pow(exponent)?, rest))
}

/// Digits, which may be in braces.
fn integer_at(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = match text.strip_prefix('{') {
        Some(inside) => inside.split_once('}')?,
        None => digits_at(text),
    };
    Some((digits.trim().parse().ok()?, rest))
}

pub fn digits_at(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
