//! Everyday proconio in `std` alone.
//!
//! A `tt` rule goes before each `ty` rule, because a matched type cannot be taken apart again.

pub mod marker;
pub mod source;

use self::source::{Source, line::LineSource};
use std::io::{self, BufReader, Stdin};
use std::sync::{Mutex, MutexGuard};

#[macro_export]
macro_rules! input {
    (@ $s:ident $(,)?) => {};
    (@ $s:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@ $s [mut $name] $($rest)*) };
    (@ $s:ident $name:tt: $($rest:tt)*) => { $crate::input!(@ $s [$name] $($rest)*) };
    (@ $s:ident [$($name:tt)+] with $reader:expr, $($rest:tt)*) => {
        let $($name)+ = $crate::source::RuntimeReadable::read($reader, &mut $s);
        $crate::input!(@ $s $($rest)*);
    };
    (@ $s:ident [$($name:tt)+] $kind:tt, $($rest:tt)*) => {
        let $($name)+ = $crate::kind!($s, $kind);
        $crate::input!(@ $s $($rest)*);
    };
    (@ $s:ident [$($name:tt)+] $kind:ty, $($rest:tt)*) => {
        $crate::input!(@ $s [$($name)+] $kind, $($rest)*)
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        $crate::input!(@ source $($rest)*,);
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

#[macro_export]
macro_rules! kind {
    ($s:ident, @[$($done:tt)*]) => { ($($crate::kind!($s, $done),)*) };
    ($s:ident, @[$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::kind!($s, @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident, @[$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::kind!($s, @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident, ($($kinds:tt)*)) => { $crate::kind!($s, @[] $($kinds)*) };
    ($s:ident, [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::kind!($s, $kind)).collect::<Vec<_>>()
    };
    ($s:ident, [$kind:ty; $len:expr]) => { $crate::kind!($s, [$kind; $len]) };
    ($s:ident, [$($kind:tt)+]) => {
        $crate::kind!($s, [$($kind)+; $crate::kind!($s, usize)])
    };
    ($s:ident, $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $s) };
}

/// Never `None`.
///
/// It is an `Option` because a `static` cannot open stdin.
pub fn lock_stdin() -> MutexGuard<'static, Option<LineSource<BufReader<Stdin>>>> {
    static STDIN: Mutex<Option<LineSource<BufReader<Stdin>>>> = Mutex::new(None);
    let mut stdin = STDIN.lock().unwrap();
    stdin.get_or_insert_with(|| LineSource::new(BufReader::new(io::stdin())));
    stdin
}

pub fn is_stdin_empty() -> bool {
    lock_stdin().as_mut().unwrap().is_empty()
}
