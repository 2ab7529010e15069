//! Items printed with a separator, each by the format's own width and precision.

use std::cell::Cell;
use std::fmt;

pub struct Format<'a, I> {
    /// Taken when it is printed, which can be done once.
    pub(super) items: Cell<Option<I>>,
    pub(super) separator: &'a str,
}

impl<I: Iterator> Format<'_, I> {
    fn write(
        &self,
        f: &mut fmt::Formatter,
        write_item: fn(&I::Item, &mut fmt::Formatter) -> fmt::Result,
    ) -> fmt::Result {
        let items = self.items.take().expect("a `format` can be printed only once");
        for (index, item) in items.enumerate() {
            f.write_str(if index > 0 { self.separator } else { "" })?;
            write_item(&item, f)?;
        }
        Ok(())
    }
}

macro_rules! print_as {
    ($($style:ident)*) => {$(
        impl<T: fmt::$style, I: Iterator<Item = T>> fmt::$style for Format<'_, I> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.write(f, fmt::$style::fmt)
            }
        }
    )*};
}
print_as!(Display Debug Binary LowerHex UpperHex LowerExp);
