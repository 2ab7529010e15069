//! Everyday itertools in `std` alone.

mod arrangements;
mod filters;
mod format;
mod macros;
mod merge;
mod products;
mod tuples;

use self::arrangements::{Combinations, Permutations};
use self::filters::{Dedup, Positions, Runs, Unique};
use self::format::Format;
use self::merge::Merge;
use self::products::{MultiProduct, Product};
use self::tuples::{Tuple, TupleCombinations, TupleWindows};
use std::borrow::Borrow;
use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::hash::Hash;
use std::vec;

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            text += if index > 0 { separator } else { "" };
            write!(text, "{item}").unwrap();
        }
        text
    }

    fn sorted(self) -> vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort();
        items.into_iter()
    }

    fn sorted_by<F>(self, compare: F) -> vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_by(compare);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by_key(key);
        items.into_iter()
    }

    fn sorted_unstable(self) -> vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_unstable_by<F>(self, compare: F) -> vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable_by(compare);
        items.into_iter()
    }

    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable_by_key(key);
        items.into_iter()
    }

    fn merge<J: IntoIterator<Item = Self::Item>>(self, other: J) -> Merge<Self, J::IntoIter> {
        Merge(self.peekable(), other.into_iter().peekable())
    }

    fn format(self, separator: &str) -> Format<'_, Self> {
        Format { items: Cell::new(Some(self)), separator }
    }

    fn contains<Q: PartialEq + ?Sized>(&mut self, wanted: &Q) -> bool
    where
        Self::Item: Borrow<Q>,
    {
        self.any(|item| item.borrow() == wanted)
    }

    fn find_position<F: FnMut(&Self::Item) -> bool>(
        &mut self,
        mut test: F,
    ) -> Option<(usize, Self::Item)> {
        self.enumerate().find(|(_, item)| test(item))
    }

    /// The first of equals.
    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().min_by(|a, b| a.1.cmp(&b.1)).map(|(index, _)| index)
    }

    /// The last of equals.
    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().max_by(|a, b| a.1.cmp(&b.1)).map(|(index, _)| index)
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut tally = HashMap::new();
        self.for_each(|item| *tally.entry(item).or_insert(0) += 1);
        tally
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        match self.next() {
            Some(first) => self.all(|item| first == item),
            None => true,
        }
    }

    fn unique(self) -> Unique<Self>
    where
        Self::Item: Clone + Eq + Hash,
    {
        Unique::of(self)
    }

    fn dedup(self) -> Dedup<Self> {
        Dedup(Runs(self.peekable()))
    }

    fn dedup_with_count(self) -> Runs<Self> {
        Runs(self.peekable())
    }

    fn positions<F: FnMut(Self::Item) -> bool>(self, test: F) -> Positions<Self, F> {
        Positions { items: self.enumerate(), test }
    }

    fn permutations(self, length: usize) -> Permutations<Self> {
        Permutations::of(self, length)
    }

    fn combinations(self, length: usize) -> Combinations<Self> {
        Combinations::of(self, length)
    }

    fn tuple_combinations<T: Tuple<Self::Item>>(self) -> TupleCombinations<Self, T> {
        TupleCombinations::of(self)
    }

    fn tuple_windows<T: Tuple<Self::Item>>(self) -> TupleWindows<Self, T> {
        TupleWindows::of(self)
    }

    fn cartesian_product<J: IntoIterator>(self, inner: J) -> Product<Self, J::IntoIter>
    where
        J::IntoIter: Clone,
    {
        Product::of(self, inner.into_iter())
    }

    fn multi_cartesian_product(self) -> MultiProduct<<Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
    {
        MultiProduct::of(self.map(IntoIterator::into_iter).collect())
    }
}

impl<I: Iterator> Itertools for I {}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    Itertools::join(&mut items.into_iter(), separator)
}

pub fn enumerate<I: IntoIterator>(items: I) -> std::iter::Enumerate<I::IntoIter> {
    items.into_iter().enumerate()
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> std::vec::IntoIter<T> {
    Itertools::sorted(items.into_iter())
}
