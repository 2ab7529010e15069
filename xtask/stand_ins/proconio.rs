//! Everyday proconio in `std` alone, for Rust 1.63 in any edition.
//!
//! A submission gets only the items it names. If it reads nothing but `from` a source and `with`
//! a reader, it also loses the macro rules that call `lock_stdin` or `read_kind`.

use self::source::{Source, line::LineSource};
use std::io::{self, BufReader, Stdin};
use std::sync::{Mutex, MutexGuard};

#[macro_export]
macro_rules! input {
    (@ $s:ident) => {};
    (@ $s:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@ $s [mut $name] $($rest)*) };
    (@ $s:ident $name:tt: $($rest:tt)*) => { $crate::input!(@ $s [$name] $($rest)*) };
    (@ $s:ident [$($name:tt)+] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($name)+ = $crate::source::RuntimeReadable::read($reader, &mut $s);
        $crate::input!(@ $s $($($rest)*)?);
    };
    (@ $s:ident [$($name:tt)+] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)+ = $crate::read_kind!($s, $kind);
        $crate::input!(@ $s $($($rest)*)?);
    };
    (@ $s:ident [$($name:tt)+] $kind:ty $(, $($rest:tt)*)?) => {
        let $($name)+ = $crate::read_kind!($s, $kind);
        $crate::input!(@ $s $($($rest)*)?);
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        $crate::input!(@ source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::lock_stdin();
        $crate::input!(from stdin.as_mut().unwrap(), $($rest)*);
        drop(stdin);
    };
}

#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*) };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{
        $crate::input!(from $source, value: $($kind)*);
        value
    }};
    ($($kind:tt)*) => {{
        let mut stdin = $crate::lock_stdin();
        $crate::input!(from stdin.as_mut().unwrap(), value: $($kind)*);
        value
    }};
}

// A `tt` rule goes before each `ty` rule, because a matched type cannot be taken apart again.
#[macro_export]
macro_rules! read_kind {
    ($s:ident, @[$($done:tt)*]) => { ($($crate::read_kind!($s, $done),)*) };
    ($s:ident, @[$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::read_kind!($s, @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident, @[$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read_kind!($s, @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident, ($($kinds:tt)*)) => { $crate::read_kind!($s, @[] $($kinds)*) };
    ($s:ident, [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::read_kind!($s, $kind)).collect::<Vec<_>>()
    };
    ($s:ident, [$kind:ty; $len:expr]) => { $crate::read_kind!($s, [$kind; $len]) };
    ($s:ident, [$($kind:tt)+]) => {
        $crate::read_kind!($s, [$($kind)+; $crate::read_kind!($s, usize)])
    };
    ($s:ident, $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $s) };
}

/// Always holds a source. It is an `Option` because a `static` cannot open stdin.
pub fn lock_stdin() -> MutexGuard<'static, Option<LineSource<BufReader<Stdin>>>> {
    static STDIN: Mutex<Option<LineSource<BufReader<Stdin>>>> = Mutex::new(None);
    let mut stdin = STDIN.lock().unwrap();
    stdin.get_or_insert_with(|| LineSource::new(BufReader::new(io::stdin())));
    stdin
}

pub fn is_stdin_empty() -> bool {
    lock_stdin().as_mut().unwrap().is_empty()
}

pub mod source {
    use std::fmt::Debug;
    use std::io::BufRead;
    use std::str::FromStr;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;

        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input ended early")
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }

        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    #[allow(clippy::uninlined_format_args)] // `panic!` captures nothing before edition 2021.
    impl<T: FromStr> Readable for T
    where
        T::Err: Debug,
    {
        type Output = T;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let word = source.next_token_unwrap();
            word.parse().unwrap_or_else(|error| panic!("cannot read {:?}: {:?}", word, error))
        }
    }

    pub mod line {
        use super::Source;
        use std::io::{BufRead, BufReader};

        pub struct LineSource<R> {
            reader: R,
            line: String,
            at: usize,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self {
                LineSource { reader, line: String::new(), at: 0 }
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                LineSource::new(BufReader::new(text.as_bytes()))
            }
        }

        impl<R: BufRead> Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                if self.is_empty() {
                    return None;
                }
                let word = self.line[self.at..].split(char::is_whitespace).next()?;
                self.at += word.len();
                Some(word)
            }

            fn is_empty(&mut self) -> bool {
                loop {
                    self.at = self.line.len() - self.line[self.at..].trim_start().len();
                    if self.at < self.line.len() {
                        return false;
                    }
                    self.line.clear();
                    self.at = 0;
                    if self.reader.read_line(&mut self.line).expect("cannot read the input") == 0 {
                        return true;
                    }
                }
            }
        }
    }

    // Reading a line at a time gives the same words as reading everything at once.
    pub mod once {
        pub use super::line::LineSource as OnceSource;
    }

    pub mod auto {
        pub use super::line::LineSource as AutoSource;
    }
}

pub mod marker {
    use super::source::{Readable, Source};
    use std::io::BufRead;

    pub enum Chars {}

    impl Readable for Chars {
        type Output = Vec<char>;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            String::read(source).chars().collect()
        }
    }

    pub enum Bytes {}

    impl Readable for Bytes {
        type Output = Vec<u8>;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            String::read(source).into_bytes()
        }
    }

    pub enum Usize1 {}

    impl Readable for Usize1 {
        type Output = usize;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("a Usize1 cannot be 0")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("an Isize1 cannot be isize::MIN")
        }
    }
}
