//! Permutations and combinations, in the order of their indices.

use std::iter::Fuse;

/// Some of an iterator's items, by index. They are read only as far as needed.
#[derive(Clone)]
struct Choice<I: Iterator> {
    unread: Fuse<I>,
    pool: Vec<I::Item>,
    length: usize,
    indices: Vec<usize>,
    /// How many choices have been made.
    made: usize,
}

impl<I: Iterator> Choice<I>
where
    I::Item: Clone,
{
    fn has(&mut self, index: usize) -> bool {
        if index >= self.pool.len() {
            self.pool.extend(self.unread.by_ref().take(index + 1 - self.pool.len()));
        }
        index < self.pool.len()
    }

    /// Makes the first choice, if there are enough items.
    fn begin(&mut self) -> Option<()> {
        (self.length == 0 || self.has(self.length - 1)).then(|| self.indices.extend(0..self.length))
    }

    fn chosen(&self) -> impl Iterator<Item = I::Item> + '_ {
        self.indices.iter().map(move |&index| self.pool[index].clone())
    }

    /// The number of items, or `None` if there are too few to choose from.
    fn total(self) -> Option<usize> {
        let length = self.length;
        Some(self.pool.len() + self.unread.count()).filter(|&total| total >= length)
    }
}

fn choice_of<I: Iterator>(items: I, length: usize) -> Choice<I> {
    Choice { unread: items.fuse(), pool: Vec::new(), length, indices: Vec::new(), made: 0 }
}

pub struct Combinations<I: Iterator>(Choice<I>);

impl<I: Iterator> Combinations<I> {
    pub fn of(items: I, length: usize) -> Self {
        Combinations(choice_of(items, length))
    }
}

impl<I: Iterator> Combinations<I>
where
    I::Item: Clone,
{
    /// As `next`, with no `Vec`.
    pub(super) fn next_items(&mut self) -> Option<impl Iterator<Item = I::Item> + '_> {
        let choice = &mut self.0;
        let length = choice.length;
        if choice.made == 0 {
            choice.begin()?;
        } else {
            // The last index that can move on and leave room for those after it.
            let at = (0..length).rfind(|&at| choice.has(choice.indices[at] + length - at))?;
            let first = choice.indices[at] + 1;
            choice.indices[at..].iter_mut().zip(first..).for_each(|(old, new)| *old = new);
        }
        choice.made += 1;
        Some(choice.chosen())
    }
}

impl<T: Clone, I: Clone + Iterator<Item = T>> Clone for Combinations<I> {
    fn clone(&self) -> Self {
        Combinations(self.0.clone())
    }
}

impl<T: Clone, I: Iterator<Item = T>> Iterator for Combinations<I> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        self.next_items().map(Iterator::collect)
    }

    fn count(self) -> usize {
        let (length, made) = (self.0.length, self.0.made);
        self.0.total().map_or(0, |total| {
            let factors = 0..length.min(total - length);
            factors.fold(1, |ways, at| ways * (total - at) as u128 / (at + 1) as u128) as usize
                - made
        })
    }
}

pub struct Permutations<I: Iterator>(Choice<I>);

impl<I: Iterator> Permutations<I> {
    pub fn of(items: I, length: usize) -> Self {
        Permutations(choice_of(items, length))
    }
}

impl<T: Clone, I: Clone + Iterator<Item = T>> Clone for Permutations<I> {
    fn clone(&self) -> Self {
        Permutations(self.0.clone())
    }
}

impl<T: Clone, I: Iterator<Item = T>> Iterator for Permutations<I> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        let choice = &mut self.0;
        if choice.made == 0 {
            choice.begin()?;
        } else {
            // Give up indices from the end until one can be swapped for a higher one that is free.
            loop {
                let last = choice.indices.pop()?;
                let higher = (last + 1..).find(|index| !choice.indices.contains(index))?;
                if choice.has(higher) {
                    choice.indices.push(higher);
                    break;
                }
            }
            let mut lowest = 0;
            while choice.indices.len() < choice.length {
                if !choice.indices.contains(&lowest) {
                    choice.indices.push(lowest);
                }
                lowest += 1;
            }
        }
        choice.made += 1;
        Some(choice.chosen().collect())
    }

    fn count(self) -> usize {
        let (length, made) = (self.0.length, self.0.made);
        self.0.total().map_or(0, |total| (total - length + 1..=total).product::<usize>() - made)
    }
}
