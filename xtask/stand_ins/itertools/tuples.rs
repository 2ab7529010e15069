//! Adaptors whose items are tuples of one type.

use super::arrangements::Combinations;
use std::collections::VecDeque;
use std::marker::PhantomData;

pub trait Tuple<A>: Sized {
    const ARITY: usize;

    fn from_items<I: Iterator<Item = A>>(items: I) -> Option<Self>;
}

// Implements it for a tuple of all the `A`s, then of one fewer, and so on.
macro_rules! impl_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<A> Tuple<A> for ($first, $($rest,)*) {
            const ARITY: usize = [stringify!($first) $(, stringify!($rest))*].len();

            fn from_items<I: Iterator<Item = A>>(mut items: I) -> Option<Self> {
                Some((items.next()?, $(items.next().map(|item: $rest| item)?,)*))
            }
        }
        impl_tuples!($($rest)*);
    };
}

impl_tuples!(A A A A A A A A A A A A);

#[derive(Clone)]
pub struct TupleWindows<I: Iterator, T> {
    items: I,
    window: VecDeque<I::Item>,
    tuple: PhantomData<T>,
}

impl<I: Iterator, T> TupleWindows<I, T> {
    pub fn of(items: I) -> Self {
        TupleWindows { items, window: VecDeque::new(), tuple: PhantomData }
    }
}

impl<A: Clone, I: Iterator<Item = A>, T: Tuple<A>> Iterator for TupleWindows<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        while self.window.len() < T::ARITY {
            self.window.push_back(self.items.next()?);
        }
        let tuple = T::from_items(self.window.iter().cloned());
        self.window.pop_front();
        tuple
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let windows = |items: usize| items.saturating_sub(T::ARITY - 1 - self.window.len());
        let (fewest, most) = self.items.size_hint();
        (windows(fewest), most.map(windows))
    }
}

impl<A: Clone, I: ExactSizeIterator<Item = A>, T: Tuple<A>> ExactSizeIterator
    for TupleWindows<I, T>
{
}

pub struct TupleCombinations<I: Iterator, T>(Combinations<I>, PhantomData<T>);

impl<I: Iterator, T: Tuple<I::Item>> TupleCombinations<I, T> {
    pub fn of(items: I) -> Self {
        TupleCombinations(Combinations::of(items, T::ARITY), PhantomData)
    }
}

impl<A: Clone, I: Clone + Iterator<Item = A>, T> Clone for TupleCombinations<I, T> {
    fn clone(&self) -> Self {
        TupleCombinations(self.0.clone(), PhantomData)
    }
}

impl<A: Clone, I: Iterator<Item = A>, T: Tuple<A>> Iterator for TupleCombinations<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::from_items(self.0.next_items()?)
    }

    fn count(self) -> usize {
        self.0.count()
    }
}
