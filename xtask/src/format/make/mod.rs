//! Makes random inputs that keep a format's promises.

mod edit;
mod ground;
mod numbers;
mod places;
mod rounds;
pub mod shapes;
mod values;

pub use rounds::{Phase, Scale};

use super::promise::{Bound, Factor, Rule};
use super::{Amount, Case, Dimensions, Format, Promise, Ranges, Repeat};
use anyhow::{Result, anyhow, bail, ensure};
use fastrand::Rng;
use itertools::Itertools;

/// The most in one input that is made, over all its cases.
pub const MOST_CELLS: usize = 1_000_000;
pub const MOST_ENTRIES: usize = 200_000;
const MOST_CASES: usize = 10_000;

/// A case is given up after this many tries, or this many cells in all.
const MOST_TRIES: usize = 400;
const MOST_CELLS_TRIED: usize = 6 * MOST_CELLS;

/// What to aim for in one case. The format's bounds come first.
#[derive(Clone, Copy)]
struct Wish {
    size: Dimensions,
    scale: Scale,
    /// How many cases share the input.
    cases: usize,
}

/// Why a try gave no case.
enum Miss<'a> {
    Breaks(&'a Promise),
    TooLarge,
    Other,
}

impl Format {
    /// Refuses a format that no input of a size that we make can satisfy.
    pub fn check_can_be_made(&self) -> Result<()> {
        let scale = Scale::of_round(self, 0, 2);
        self.make(&mut Rng::with_seed(0), scale).map(drop)
    }

    /// The cases of one input.
    pub fn make(&self, rng: &mut Rng, scale: Scale) -> Result<Vec<Case>> {
        let wished = if self.has_cases() { scale.cases(self, rng) } else { 1 };
        let (format, count) = self.shared_among(wished)?;
        let mut ranges = format.ranges();
        if let Repeat::Counted(id) = self.repeat {
            ranges.choose(Factor::Number(id), count as i64).map_err(unkept)?;
        }
        let mut make_one = || format.make_case(rng, &ranges, scale, count);
        if scale.phase == Phase::Repeated {
            return Ok(vec![make_one()?; count]);
        }
        (0..count).map(|_| make_one()).collect()
    }

    /// The count of cases nearest to `wished` that the promises allow, and the format for each of
    /// them, in which a case may have only its share of any sum.
    fn shared_among(&self, wished: usize) -> Result<(Format, usize)> {
        let counts = match self.repeat {
            Repeat::Counted(id) => self.ranges().of_amount(Amount::Number(id)),
            _ => 1..=MOST_CASES,
        };
        ensure!(
            *counts.start() <= MOST_CASES,
            "the format's smallest input has over {MOST_CASES} cases, the most that are made"
        );
        let mut count = wished.clamp(*counts.start(), *counts.end());
        loop {
            let mut format = self.clone();
            for promise in &mut format.promises {
                if let Rule::Sum { product, most } = &promise.rule {
                    promise.rule =
                        Rule::AtMost(Bound::at_most(product.clone(), most / count as i64));
                }
            }
            match format.settle() {
                Ok(()) => return Ok((format, count)),
                Err(promise) if count == *counts.start() => return Err(unkept(&promise)),
                Err(_) => count = (count * 9 / 10).max(*counts.start()),
            }
        }
    }

    fn make_case(
        &self,
        rng: &mut Rng,
        ranges: &Ranges,
        mut scale: Scale,
        cases: usize,
    ) -> Result<Case> {
        let (mut broken, mut too_large, mut cells) = (Vec::new(), 0, 0);
        for tries in 1..=MOST_TRIES {
            let wish = Wish { size: scale.size(self, rng, cases), scale, cases };
            let miss = match self.try_to_make(rng, ranges.clone(), wish, &mut cells) {
                Ok(case) if self.allows(&case) => return Ok(case),
                Ok(case) => self.broken_by(&case).next().map_or(Miss::Other, Miss::Breaks),
                Err(miss) => miss,
            };
            match miss {
                Miss::Breaks(promise) => broken.push(promise),
                Miss::TooLarge => too_large += 1,
                Miss::Other => {}
            }
            if cells > MOST_CELLS_TRIED {
                break;
            }
            scale = scale.after_tries(tries);
        }
        let times_broken = broken.iter().counts_by(|promise| promise.line);
        let hardest = broken.into_iter().max_by_key(|promise| times_broken[&promise.line]);
        match hardest.filter(|promise| times_broken[&promise.line] > too_large) {
            Some(promise) => Err(unkept(promise)),
            None if too_large > 0 => bail!(
                "the format's smallest input is past the most that is made: {MOST_CELLS} cells, and {MOST_ENTRIES} entries in a list"
            ),
            None => bail!("no input could be made that keeps all of the format's promises"),
        }
    }

    /// Adds the work that it took to `cells`.
    fn try_to_make<'a>(
        &'a self,
        rng: &mut Rng,
        mut ranges: Ranges<'a>,
        wish: Wish,
        cells: &mut usize,
    ) -> Result<Case, Miss<'a>> {
        let mut case = Case::empty(self);
        numbers::choose(self, rng, &mut ranges, wish, &mut case)?;
        let quotas = Vec::from_iter((0..self.counted.len()).map(|id| ranges.of_count(id)));
        let free = ground::lay(self, rng, &quotas, wish.scale.phase, &mut case);
        *cells += case.tiles.len() + case.numbers.iter().map(Vec::len).sum::<usize>();
        places::fill(self, rng, &quotas, &free, wish, &mut case);
        values::fill(self, rng, wish.scale.has_huge_numbers, &mut case);
        *cells += case.points.iter().map(Vec::len).sum::<usize>();
        Ok(case)
    }
}

fn unkept(Promise { line, text, .. }: &Promise) -> anyhow::Error {
    anyhow!("line {line}: no input could be made that keeps `{text}` along with the other promises")
}
