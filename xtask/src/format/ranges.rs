//! The values that each number can still take, given the bounds and the numbers chosen so far.

use super::promise::{Factor, Promise, Rule};
use super::{Amount, CountId, Format, NumberId, Repeat};
use std::ops::RangeInclusive;

/// Wide enough for a product of two of the input's numbers.
type Wide = i128;

/// The least and the most.
pub type Ends = (Wide, Wide);

/// The end of a range that nothing bounds.
pub const UNBOUNDED: i64 = i64::MAX;

/// Bounds that lean on each other in a circle could go on narrowing by 1 for ever.
const MOST_PASSES: usize = 30;

#[derive(Clone)]
pub(super) struct Ranges<'a> {
    format: &'a Format,
    /// Those of each number, and then of each count of tiles.
    ends: Vec<Ends>,
}

impl Format {
    pub(super) fn ranges(&self) -> Ranges<'_> {
        Ranges { format: self, ends: self.ends.clone() }
    }
}

impl<'a> Ranges<'a> {
    /// Before any number is chosen. `Err` has a promise that cannot be kept along with the others.
    pub fn ends_of(format: &'a Format) -> Result<Vec<Ends>, &'a Promise> {
        let most = Wide::from(UNBOUNDED);
        let least = |id: NumberId| match format.is_structural(id) {
            true => Wide::from(
                format.is_side(Amount::Number(id)) || format.repeat == Repeat::Counted(id),
            ),
            false => -most,
        };
        let numbers = (0..format.numbers.len()).map(|id| (least(id), most));
        let ends = numbers.chain(format.counted.iter().map(|_| (0, most))).collect();
        let mut ranges = Ranges { format, ends };
        ranges.narrow()?;
        // What the format leaves unsaid is taken in the way that is least likely to be illegal.
        for id in 0..format.numbers.len() {
            let is_bounded_below = format
                .rules()
                .any(|rule| matches!(rule, Rule::AtMost(_, high) if *high == [Factor::Number(id)]));
            let (least, highest) = &mut ranges.ends[id];
            if !is_bounded_below || *least == -most {
                *least = Wide::from(!format.tries_zero).clamp(*least, *highest);
                ranges.narrow()?;
            }
        }
        Ok(ranges.ends)
    }

    pub fn of_number(&self, id: NumberId) -> RangeInclusive<i64> {
        self.ends[id].0 as i64..=self.ends[id].1 as i64
    }

    pub fn of_count(&self, id: CountId) -> RangeInclusive<usize> {
        self.of_amount(Amount::Number(self.format.numbers.len() + id))
    }

    pub fn of_amount(&self, amount: Amount) -> RangeInclusive<usize> {
        let narrowed = |end: Wide| usize::try_from(end).unwrap_or(usize::MAX);
        match amount {
            Amount::Fixed(amount) => amount..=amount,
            Amount::Number(id) => narrowed(self.ends[id].0)..=narrowed(self.ends[id].1),
        }
    }

    /// Gives a number the value nearest to `wish` that it can take, and returns that.
    pub fn choose(&mut self, id: NumberId, wish: i64) -> Result<i64, &'a Promise> {
        let value = Wide::from(wish).clamp(self.ends[id].0, self.ends[id].1);
        self.ends[id] = (value, value);
        self.narrow().map(|()| value as i64)
    }

    pub fn choose_count(&mut self, id: CountId, wish: usize) -> Result<i64, &'a Promise> {
        self.choose(self.format.numbers.len() + id, wish as i64)
    }

    fn narrow(&mut self) -> Result<(), &'a Promise> {
        for _ in 0..MOST_PASSES {
            let before = self.ends.clone();
            for promise in &self.format.promises {
                if let Rule::AtMost(low, high) = &promise.rule
                    && !self.narrow_by(low, high)
                {
                    return Err(promise);
                }
            }
            if self.ends == before {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether `low <= high` can hold.
    fn narrow_by(&mut self, low: &[Factor], high: &[Factor]) -> bool {
        let (floor, ceiling) = (self.product(low, None).0, self.product(high, None).1);
        if floor > ceiling {
            return false;
        }
        for (factors, is_low) in [(low, true), (high, false)] {
            for (at, &factor) in factors.iter().enumerate() {
                let Some(index) = self.index_of(factor) else { continue };
                let (others_least, others_most) = self.product(factors, Some(at));
                let (least, most) = &mut self.ends[index];
                let is_plain_division = factors.len() == 1 || others_least > 0 && *least >= 0;
                match is_low {
                    _ if !is_plain_division => {}
                    true => *most = ceiling.div_euclid(others_least).clamp(*least, *most),
                    false => {
                        *least =
                            (-floor.saturating_neg().div_euclid(others_most)).clamp(*least, *most)
                    }
                }
            }
        }
        true
    }

    fn index_of(&self, factor: Factor) -> Option<usize> {
        match factor {
            Factor::Constant(_) => None,
            Factor::Number(id) => Some(id),
            Factor::Count(id) => Some(self.format.numbers.len() + id),
        }
    }

    /// The least and the most that `factors` can come to, leaving out the one at `skipped`.
    fn product(&self, factors: &[Factor], skipped: Option<usize>) -> (Wide, Wide) {
        let (mut least, mut most): (Wide, Wide) = (1, 1);
        for (at, &factor) in factors.iter().enumerate() {
            let (low, high) = match (factor, self.index_of(factor)) {
                _ if Some(at) == skipped => continue,
                (Factor::Constant(value), _) => (value.into(), value.into()),
                (_, index) => self.ends[index.unwrap_or_default()],
            };
            let [a, b] = [least.saturating_mul(low), least.saturating_mul(high)];
            let [c, d] = [most.saturating_mul(low), most.saturating_mul(high)];
            (least, most) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d));
        }
        (least, most)
    }
}
