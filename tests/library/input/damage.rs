//! Randomly damaged samples get an answer or a one-line error, never a panic.

use super::{statement, PROBLEMS};
use crate::common::run;
use fastrand::Rng;

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const LIKELY: &[u8] = b"0123456789-@*=#.AZ \n\r\0\x1a\xc2\xa0\xff\xfe";
    let at = rng.usize(0..=bytes.len());
    let byte = if rng.bool() { LIKELY[rng.usize(..LIKELY.len())] } else { rng.u8(..) };
    let end = bytes.len().min(at + rng.usize(1..4));
    match rng.u8(0..8) {
        0 => bytes.truncate(at),
        1 | 2 => bytes.insert(at, byte),
        3 | 4 => drop(bytes.drain(at..end)),
        _ => bytes[at..end].fill(byte),
    }
}

#[test]
fn damaged_samples_never_panic() {
    let mut rng = Rng::with_seed(1);
    for problem in PROBLEMS {
        for _ in 0..250 {
            let mut input = statement(problem, "in").into_bytes();
            for _ in 0..rng.u8(1..4) {
                damage(&mut input, &mut rng);
            }
            let ran = run(problem, &input);
            let is_clean = match ran.status {
                Some(0) => ran.stderr.is_empty() || ran.stderr.starts_with("warning: line "),
                Some(1) => ran.stderr.starts_with("error: line "),
                _ => false,
            };
            let is_one_line = !ran.stderr.trim_end().contains(char::is_control);
            assert!(is_clean && is_one_line, "{problem} on {}: {ran:?}", input.escape_ascii());
        }
    }
}
