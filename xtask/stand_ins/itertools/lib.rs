//! Everyday itertools in `std` alone, for Rust 1.63 in any edition.
//!
//! A submission gets only the items and methods it names.

use std::fmt::Display;

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn sorted(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort();
        items.into_iter()
    }

    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            text += if index > 0 { separator } else { "" };
            text += &item.to_string();
        }
        text
    }
}

impl<I: Iterator> Itertools for I {}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    Itertools::join(&mut items.into_iter(), separator)
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> std::vec::IntoIter<T> {
    Itertools::sorted(items.into_iter())
}

// Each round adds one more `item`, which hygiene keeps apart from the earlier ones.
#[macro_export]
macro_rules! iproduct {
    (@ [$($item:ident)*] $tuples:expr) => { $tuples };
    (@ [$($item:ident)*] $tuples:expr, $next:expr $(, $rest:expr)*) => {
        $crate::iproduct!(@ [$($item)* item] {
            let (tuples, next) = ($tuples, IntoIterator::into_iter($next));
            tuples.flat_map(move |tuple| next.clone().map(move |item| {
                let ($($item,)*) = Clone::clone(&tuple);
                ($($item,)* item,)
            }))
        } $(, $rest)*)
    };
    () => { std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::iproduct!(@ [item] IntoIterator::into_iter($first).map(|item| (item,)) $(, $rest)*)
    };
}
