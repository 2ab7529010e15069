//! The values that each number can still take, given the bounds and the numbers chosen so far.

use super::promise::{Bound, Factor, Promise, Rule};
use super::{Amount, CountId, Format, NumberId, Repeat};
use std::ops::RangeInclusive;

/// Wide enough for a product of two of the input's numbers.
type Wide = i128;

/// The end of a range that nothing bounds.
pub const UNBOUNDED: i64 = i64::MAX;

/// Bounds that lean on each other in a circle could go on narrowing by 1 for ever.
const MOST_PASSES: usize = 30;

/// The values from one end to the other, both included.
#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    least: Wide,
    most: Wide,
}

#[derive(Clone)]
pub(super) struct Ranges<'a> {
    format: &'a Format,
    /// Those of each number, and then of each count of tiles.
    spans: Vec<Span>,
}

impl Span {
    fn only(value: Wide) -> Span {
        Span { least: value, most: value }
    }

    fn nearest(self, wish: Wide) -> Wide {
        wish.clamp(self.least, self.most)
    }

    /// Either may be negative, so the product's ends may come from any two of theirs.
    fn times(self, other: Span) -> Span {
        let [a, b] = [other.least, other.most].map(|end| self.least.saturating_mul(end));
        let [c, d] = [other.least, other.most].map(|end| self.most.saturating_mul(end));
        Span { least: a.min(b).min(c).min(d), most: a.max(b).max(c).max(d) }
    }

    fn as_sizes(self) -> RangeInclusive<usize> {
        let size = |end: Wide| usize::try_from(end).unwrap_or(usize::MAX);
        size(self.least)..=size(self.most)
    }
}

impl Format {
    pub(super) fn ranges(&self) -> Ranges<'_> {
        Ranges { format: self, spans: self.spans.clone() }
    }
}

impl<'a> Ranges<'a> {
    /// Before any number is chosen. `Err` has a promise that cannot be kept along with the others.
    pub fn spans_of(format: &'a Format) -> Result<Vec<Span>, &'a Promise> {
        let most = Wide::from(UNBOUNDED);
        let mut ranges = Ranges { format, spans: Vec::new() };
        for id in 0..format.numbers.len() {
            let least =
                if format.is_side(Amount::Number(id)) || format.repeat == Repeat::Counted(id) {
                    1
                } else if format.lengths().contains(&id) {
                    0
                } else {
                    -most
                };
            ranges.spans.push(Span { least, most });
        }
        ranges.spans.extend(vec![Span { least: 0, most }; format.counted.len()]);
        ranges.narrow()?;

        // A number with no lower bound starts where it is least likely to be illegal.
        let usual_least = if format.tries_zero { 0 } else { 1 };
        for id in 0..format.numbers.len() {
            let is_bounded_below = format.rules().any(
                |rule| matches!(rule, Rule::AtMost(bound) if bound.high == [Factor::Number(id)]),
            );
            let span = &mut ranges.spans[id];
            if !is_bounded_below || span.least == -most {
                span.least = span.nearest(usual_least);
                ranges.narrow()?;
            }
        }
        Ok(ranges.spans)
    }

    pub fn of_number(&self, id: NumberId) -> RangeInclusive<i64> {
        self.spans[id].least as i64..=self.spans[id].most as i64
    }

    pub fn of_count(&self, id: CountId) -> RangeInclusive<usize> {
        self.span_of(Factor::Count(id)).as_sizes()
    }

    pub fn of_amount(&self, amount: Amount) -> RangeInclusive<usize> {
        match amount {
            Amount::Fixed(amount) => amount..=amount,
            Amount::Number(id) => self.spans[id].as_sizes(),
        }
    }

    /// Gives a number the value nearest to `wish` that it can take, and returns that.
    pub fn choose(&mut self, id: NumberId, wish: i64) -> Result<i64, &'a Promise> {
        let value = self.spans[id].nearest(wish.into());
        self.spans[id] = Span::only(value);
        self.narrow()?;
        Ok(value as i64)
    }

    pub fn choose_count(&mut self, id: CountId, wish: usize) -> Result<i64, &'a Promise> {
        self.choose(self.format.numbers.len() + id, wish as i64)
    }

    /// Applies every bound, again and again, until none of them rules out any more values.
    fn narrow(&mut self) -> Result<(), &'a Promise> {
        for _ in 0..MOST_PASSES {
            let before = self.spans.clone();
            for promise in &self.format.promises {
                if let Rule::AtMost(bound) = &promise.rule
                    && !self.narrow_by(bound)
                {
                    return Err(promise);
                }
            }
            if self.spans == before {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the bound can hold.
    fn narrow_by(&mut self, Bound { low, high, is_strict }: &Bound) -> bool {
        let (least, most) = (self.product(low, None).least, self.product(high, None).most);
        let gap = Wide::from(*is_strict);
        // The least that `high` may be, and the most that `low` may be.
        let (floor, ceiling) = (least.saturating_add(gap), most.saturating_sub(gap));
        if floor > most {
            return false;
        }
        // With `H*W <= 100` and W at least 5, H is at most 20.
        for at in 0..low.len() {
            if let Some((span, others)) = self.solve_for(low, at) {
                span.most = span.nearest(ceiling.div_euclid(others.least));
            }
        }
        // With `100 <= H*W` and W at most 30, H is at least 4: the quotient is rounded up.
        for at in 0..high.len() {
            if let Some((span, others)) = self.solve_for(high, at) {
                span.least = span.nearest(-floor.saturating_neg().div_euclid(others.most));
            }
        }
        true
    }

    /// The span of the factor at `at`, and that of the others' product, if one may divide by it.
    fn solve_for(&mut self, factors: &[Factor], at: usize) -> Option<(&mut Span, Span)> {
        let others = self.product(factors, Some(at));
        let span = match factors[at] {
            Factor::Constant(_) | Factor::Answer => return None,
            Factor::Number(id) => &mut self.spans[id],
            Factor::Count(id) => &mut self.spans[self.format.numbers.len() + id],
        };
        let is_plain_division = factors.len() == 1 || others.least > 0 && span.least >= 0;
        is_plain_division.then_some((span, others))
    }

    fn span_of(&self, factor: Factor) -> Span {
        match factor {
            Factor::Constant(value) => Span::only(value.into()),
            Factor::Answer => Span { least: i64::MIN.into(), most: i64::MAX.into() },
            Factor::Number(id) => self.spans[id],
            Factor::Count(id) => self.spans[self.format.numbers.len() + id],
        }
    }

    /// What `factors` can come to, leaving out the one at `skipped`.
    fn product(&self, factors: &[Factor], skipped: Option<usize>) -> Span {
        let mut product = Span::only(1);
        for (at, &factor) in factors.iter().enumerate() {
            if Some(at) != skipped {
                product = product.times(self.span_of(factor));
            }
        }
        product
    }
}
