//! Two sorted sequences as one.

use std::iter::Peekable;

pub struct Merge<I: Iterator, J: Iterator>(pub Peekable<I>, pub Peekable<J>);

impl<T: Clone, I: Clone + Iterator<Item = T>, J: Clone + Iterator<Item = T>> Clone for Merge<I, J> {
    fn clone(&self) -> Self {
        Merge(self.0.clone(), self.1.clone())
    }
}

impl<T: PartialOrd, I: Iterator<Item = T>, J: Iterator<Item = T>> Iterator for Merge<I, J> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let takes_left = match (self.0.peek(), self.1.peek()) {
            (Some(left), Some(right)) => left <= right,
            (left, _) => left.is_some(),
        };
        if takes_left { self.0.next() } else { self.1.next() }
    }
}
