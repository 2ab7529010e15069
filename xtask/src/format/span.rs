//! The values from one end to the other, and arithmetic on them.

use std::ops::RangeInclusive;

/// Wide enough for a product of two of the input's numbers.
pub type Wide = i128;

/// Both ends are included.
#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    pub least: Wide,
    pub most: Wide,
}

impl Span {
    pub fn only(value: Wide) -> Span {
        Span { least: value, most: value }
    }

    /// The least span that holds both.
    pub fn joined(self, other: Span) -> Span {
        Span { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub(super) fn nearest(self, wanted: Wide) -> Wide {
        wanted.clamp(self.least, self.most)
    }

    /// Either may be negative, so the product's ends may come from any two of theirs.
    pub fn times(self, other: Span) -> Span {
        let [a, b] = [other.least, other.most].map(|end| self.least.saturating_mul(end));
        let [c, d] = [other.least, other.most].map(|end| self.most.saturating_mul(end));
        Span { least: a.min(b).min(c).min(d), most: a.max(b).max(c).max(d) }
    }

    pub(super) fn as_sizes(self) -> RangeInclusive<usize> {
        let size = |end: Wide| usize::try_from(end).unwrap_or(usize::MAX);
        size(self.least)..=size(self.most)
    }
}
