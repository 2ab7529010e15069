//! Cartesian products, with the last factor turning fastest.

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    outer: I,
    /// `None` before the first.
    current: Option<I::Item>,
    inner: J,
    whole_inner: J,
}

impl<I: Iterator, J: Clone> Product<I, J> {
    pub fn of(outer: I, inner: J) -> Self {
        Product { outer, current: None, whole_inner: inner.clone(), inner }
    }
}

impl<T: Clone, I: Iterator<Item = T>, J: Clone + Iterator> Iterator for Product<I, J> {
    type Item = (T, J::Item);

    fn next(&mut self) -> Option<Self::Item> {
        // The inner one is asked first: if it is empty, the outer one may be endless.
        let mut second = self.inner.next();
        if second.is_none() {
            self.inner = self.whole_inner.clone();
            second = Some(self.inner.next()?);
            self.current = None;
        }
        if self.current.is_none() {
            self.current = self.outer.next();
        }
        self.current.clone().zip(second)
    }
}

#[derive(Clone)]
pub struct MultiProduct<I: Iterator> {
    whole: Vec<I>,
    /// For each factor, its current item and those after it.
    wheels: Vec<(I::Item, I)>,
    has_begun: bool,
}

impl<I: Iterator> MultiProduct<I> {
    pub fn of(whole: Vec<I>) -> Self {
        MultiProduct { whole, wheels: Vec::new(), has_begun: false }
    }
}

impl<T: Clone, I: Clone + Iterator<Item = T>> Iterator for MultiProduct<I> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        // As on an odometer, turn the last wheel that can, and start those after it again.
        if std::mem::replace(&mut self.has_begun, true) {
            loop {
                let (_, mut rest) = self.wheels.pop()?;
                if let Some(item) = rest.next() {
                    self.wheels.push((item, rest));
                    break;
                }
            }
        }
        for mut factor in self.whole[self.wheels.len()..].iter().cloned() {
            match factor.next() {
                Some(item) => self.wheels.push((item, factor)),
                None => {
                    self.wheels.clear();
                    return None;
                }
            }
        }
        Some(self.wheels.iter().map(|wheel| wheel.0.clone()).collect())
    }
}
