//! Adaptors that leave items out.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter::{Enumerate, Peekable};

#[derive(Clone)]
pub struct Unique<I: Iterator> {
    items: I,
    seen: HashSet<I::Item>,
}

impl<I: Iterator> Unique<I> {
    pub fn of(items: I) -> Self {
        Unique { items, seen: HashSet::new() }
    }
}

impl<T: Clone + Eq + Hash, I: Iterator<Item = T>> Iterator for Unique<I> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.items.find(|item| seen.insert(T::clone(item)))
    }
}

impl<T: Clone + Eq + Hash, I: DoubleEndedIterator<Item = T>> DoubleEndedIterator for Unique<I> {
    fn next_back(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.items.rfind(|item| seen.insert(T::clone(item)))
    }
}

/// The length and the first item of each run of equal ones.
pub struct Runs<I: Iterator>(pub Peekable<I>);

impl<T: Clone, I: Clone + Iterator<Item = T>> Clone for Runs<I> {
    fn clone(&self) -> Self {
        Runs(self.0.clone())
    }
}

impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Runs<I> {
    type Item = (usize, T);

    fn next(&mut self) -> Option<(usize, T)> {
        let (mut length, first) = (1, self.0.next()?);
        while self.0.next_if(|item| first == *item).is_some() {
            length += 1;
        }
        Some((length, first))
    }
}

pub struct Dedup<I: Iterator>(pub Runs<I>);

impl<T: Clone, I: Clone + Iterator<Item = T>> Clone for Dedup<I> {
    fn clone(&self) -> Self {
        Dedup(self.0.clone())
    }
}

impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Dedup<I> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next().map(|(_, first)| first)
    }
}

#[derive(Clone)]
pub struct Positions<I, F> {
    pub(super) items: Enumerate<I>,
    pub(super) test: F,
}

impl<I: Iterator, F: FnMut(I::Item) -> bool> Iterator for Positions<I, F> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let test = &mut self.test;
        self.items.find_map(|(index, item)| test(item).then_some(index))
    }
}

impl<I, F> DoubleEndedIterator for Positions<I, F>
where
    I: DoubleEndedIterator + ExactSizeIterator,
    F: FnMut(I::Item) -> bool,
{
    fn next_back(&mut self) -> Option<usize> {
        let test = &mut self.test;
        self.items.by_ref().rev().find_map(|(index, item)| test(item).then_some(index))
    }
}
