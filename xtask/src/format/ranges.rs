//! The values that each number can still take, given the bounds and the numbers chosen so far.

use super::{Amount, Bound, CountId, Factor, Format, NumberId, Promise, Repeat, Rule, Span, Wide};
use std::ops::RangeInclusive;

/// The end of a range that nothing bounds.
pub const UNBOUNDED: i64 = i64::MAX;

/// Bounds that lean on each other in a circle could go on narrowing by 1 for ever.
const MOST_PASSES: usize = 30;

#[derive(Clone)]
pub struct Ranges<'a> {
    format: &'a Format,
    /// Those of each number, and then of each count of tiles.
    spans: Vec<Span>,
}

/// Works out what follows from the promises. `Err` has one that cannot be kept with the others.
pub fn derive(format: &mut Format) -> Result<(), Promise> {
    format.spans = Ranges::spans_of(format).map_err(Promise::clone)?;
    let ranges = Ranges::of(format);
    let scarce =
        format.counted.iter().enumerate().filter(|&(id, _)| *ranges.of_count(id).end() <= 2);
    let sets = Vec::from_iter(scarce.map(|(_, tiles)| tiles).chain(format.pairs()));
    format.marks = format.tiles_where(|tile| sets.iter().any(|set| set.has(tile)));
    Ok(())
}

impl<'a> Ranges<'a> {
    /// With no number chosen yet.
    pub fn of(format: &'a Format) -> Self {
        Ranges { format, spans: format.spans.clone() }
    }

    /// Before any number is chosen. `Err` has a promise that cannot be kept along with the others.
    fn spans_of(format: &'a Format) -> Result<Vec<Span>, &'a Promise> {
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

    pub(super) fn of_count(&self, id: CountId) -> RangeInclusive<usize> {
        self.span_of(Factor::Count(id)).as_sizes()
    }

    /// For each of the format's counted sets.
    pub(super) fn of_counts(&self) -> Vec<RangeInclusive<usize>> {
        (0..self.format.counted.len()).map(|id| self.of_count(id)).collect()
    }

    pub(super) fn of_amount(&self, amount: Amount) -> RangeInclusive<usize> {
        match amount {
            Amount::Fixed(amount) => amount..=amount,
            Amount::Number(id) => self.spans[id].as_sizes(),
        }
    }

    /// Gives a number or a count the value nearest to `wanted` that it can take, and returns that.
    pub(super) fn choose(&mut self, factor: Factor, wanted: i64) -> Result<i64, &'a Promise> {
        let value = self.span_of(factor).nearest(wanted.into());
        if let Some(place) = self.place_of(factor) {
            self.spans[place] = Span::only(value);
        }
        self.narrow()?;
        Ok(value as i64)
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
    fn narrow_by(&mut self, Bound { low, high, gap }: &Bound) -> bool {
        let (least, most) = (self.product(low).least, self.product(high).most);
        let gap = Wide::from(*gap);
        // The least that `high` may be, and the most that `low` may be.
        let (floor, ceiling) = (least.saturating_add(gap), most.saturating_sub(gap));
        if floor > most {
            return false;
        }
        // With `H*W <= 100` and W at least 5, H is at most 20.
        for &factor in low {
            if let Some((span, others, power)) = self.solve_for(low, factor) {
                span.most = span.nearest(root(ceiling.div_euclid(others.least), power));
            }
        }
        // With `100 <= H*W` and W at most 30, H is at least 4: it must be over 99 / 30.
        for &factor in high {
            if let Some((span, others, power)) = self.solve_for(high, factor) {
                let too_small = root(floor.saturating_sub(1).div_euclid(others.most), power);
                span.least = span.nearest(too_small + 1);
            }
        }
        true
    }

    /// If one may divide by the others: the span of `factor`, that of their product, and its power.
    fn solve_for(&mut self, factors: &[Factor], factor: Factor) -> Option<(&mut Span, Span, u32)> {
        let others = self.product(factors.iter().filter(|&&it| it != factor));
        let power = factors.iter().filter(|&&it| it == factor).count() as u32;
        let place = self.place_of(factor)?;
        let span = &mut self.spans[place];
        let is_plain_division = factors.len() == 1 || others.least > 0 && span.least >= 0;
        is_plain_division.then_some((span, others, power))
    }

    /// In `spans`.
    fn place_of(&self, factor: Factor) -> Option<usize> {
        match factor {
            Factor::Constant(_) | Factor::Answer => None,
            Factor::Number(id) => Some(id),
            Factor::Count(id) => Some(self.format.numbers.len() + id),
        }
    }

    pub(super) fn span_of(&self, factor: Factor) -> Span {
        match (factor, self.place_of(factor)) {
            (_, Some(place)) => self.spans[place],
            (Factor::Constant(value), None) => Span::only(value.into()),
            (_, None) => Span { least: i64::MIN.into(), most: i64::MAX.into() },
        }
    }

    /// What `factors` can come to.
    pub(super) fn product<'f>(&self, factors: impl IntoIterator<Item = &'f Factor>) -> Span {
        factors
            .into_iter()
            .fold(Span::only(1), |so_far, &factor| so_far.times(self.span_of(factor)))
    }
}

/// The largest number whose `power` is at most `value`. Below 0 there is none, and it stays below 0.
fn root(value: Wide, power: u32) -> Wide {
    if power == 1 || value < 0 {
        return value;
    }
    last_where(0..=UNBOUNDED, |root| Wide::from(root).saturating_pow(power) <= value).into()
}

/// The last value that passes `test`, where the values that pass come first. The first is taken to.
pub fn last_where(values: RangeInclusive<i64>, test: impl Fn(i64) -> bool) -> i64 {
    let (mut passes, mut last) = values.into_inner();
    if passes < last && test(last) {
        return last;
    }
    while passes < last {
        let middle = last - (last - passes) / 2;
        if test(middle) { passes = middle } else { last = middle - 1 }
    }
    passes
}
