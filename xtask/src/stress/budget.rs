//! Decides how long the reference may take on an input, and when it is no use asking it.
//!
//! A brute force is too slow from some size on, and waiting for it in every large round would take
//! minutes. Another reference hangs on a rare kind of input, and must go on being asked.

use super::candidate::Candidate;
use crate::format::Board;
use std::time::Duration;

/// The reference is not asked about an input once its time-outs on those that are no larger add up
/// to this many times its limit.
const LIMITS_LOST: u32 = 3;

/// Once the reference has been too slow, it gets this many times what it is expected to take, and never less
/// than this part of its limit.
const LEEWAY: f64 = 4.0;
pub const LEAST_PART: f64 = 0.05;

/// About that of a 10×10 grid.
const TINY_SIZE: usize = 250;
const LEAST_HUGE_NUMBER: u64 = 1000;

/// What makes an input slow to answer.
#[derive(Clone, Copy)]
pub struct InputSize {
    /// Its cells and its bytes.
    total: usize,
    /// A brute force may count up to such a number, however small the board.
    has_huge_number: bool,
}

#[derive(Default)]
pub struct ReferenceBudget {
    /// The sizes of the largest input that it answered, and of the largest with a huge number.
    largest: usize,
    largest_with_huge_number: usize,
    slowest_answer: Duration,
    /// Each input that it was too slow for, with the time that was lost.
    time_outs: Vec<(InputSize, Duration)>,
}

impl InputSize {
    pub fn of(candidate: &Candidate) -> InputSize {
        let boards = candidate.boards.as_deref().unwrap_or_default();
        let has_huge_number =
            boards.iter().flat_map(Board::magnitudes).any(|it| it >= LEAST_HUGE_NUMBER);
        InputSize { total: candidate.size(), has_huge_number }
    }

    pub fn is_tiny(self) -> bool {
        self.total <= TINY_SIZE && !self.has_huge_number
    }

    /// Whether a time-out on this size makes one likely on the `other`. One on a tiny input may be a
    /// hang, which says nothing of a large one.
    fn predicts_time_out_on(self, other: InputSize) -> bool {
        self.total <= other.total
            && self.is_tiny() == other.is_tiny()
            && (other.has_huge_number || !self.has_huge_number)
    }
}

impl ReferenceBudget {
    /// At most its `limit`. `None` if it is not to be asked.
    pub fn time_for(&self, size: InputSize, limit: Duration) -> Option<Duration> {
        // A time-out was not for its size if the reference has answered an input twice as large.
        let is_for_size = |lost: InputSize| lost.total > self.largest_like(lost) / 2;
        let time_outs = self
            .time_outs
            .iter()
            .filter(|&&(lost, _)| lost.predicts_time_out_on(size) && is_for_size(lost));
        if time_outs.map(|&(_, time)| time).sum::<Duration>() >= limit * LIMITS_LOST {
            return None;
        }
        // Until it has answered, nothing says how long it takes even to start.
        if self.time_outs.is_empty() || self.largest == 0 {
            return Some(limit);
        }
        // A brute force is taken to need time that grows as the square of the size.
        let growth = (size.total as f64 / self.largest_like(size).max(1) as f64).max(1.0);
        let expected = self.slowest_answer.as_secs_f64() * growth * growth;
        Some(limit.mul_f64((LEEWAY * expected / limit.as_secs_f64()).clamp(LEAST_PART, 1.0)))
    }

    pub fn note_answer(&mut self, size: InputSize, time: Duration) {
        self.slowest_answer = self.slowest_answer.max(time);
        self.largest = self.largest.max(size.total);
        if size.has_huge_number {
            self.largest_with_huge_number = self.largest_with_huge_number.max(size.total);
        }
    }

    pub fn note_time_out(&mut self, size: InputSize, time: Duration) {
        // Hanging on one tiny shape, however often, says nothing of the larger ones.
        if !size.is_tiny() || self.time_outs.iter().all(|(lost, _)| lost.total != size.total) {
            self.time_outs.push((size, time));
        }
    }

    fn largest_like(&self, size: InputSize) -> usize {
        if size.has_huge_number { self.largest_with_huge_number } else { self.largest }
    }
}
