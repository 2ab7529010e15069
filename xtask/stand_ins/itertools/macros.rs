// Each round of these adds one more `item`, which hygiene keeps apart from the earlier ones.

#[macro_export]
macro_rules! iproduct {
    (@ [$($item:ident)*] $tuples:expr) => { $tuples };
    (@ [$($item:ident)*] $tuples:expr, $next:expr $(, $rest:expr)*) => {
        $crate::iproduct!(@ [$($item)* item]
            $crate::Itertools::cartesian_product($tuples, $next).map(|(($($item,)*), item)| ($($item,)* item,))
            $(, $rest)*)
    };
    () => { std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::iproduct!(@ [item] IntoIterator::into_iter($first).map(|item| (item,)) $(, $rest)*)
    };
}

#[macro_export]
macro_rules! izip {
    (@ [$($item:ident)*] $tuples:expr) => { $tuples };
    (@ [$($item:ident)*] $tuples:expr, $next:expr $(, $rest:expr)*) => {
        $crate::izip!(@ [$($item)* item]
            $tuples.zip($next).map(|(($($item,)*), item)| ($($item,)* item,))
            $(, $rest)*)
    };
    ($only:expr $(,)?) => { IntoIterator::into_iter($only) };
    ($first:expr $(, $rest:expr)+ $(,)?) => {
        $crate::izip!(@ [item] IntoIterator::into_iter($first).map(|item| (item,)) $(, $rest)+)
    };
}

#[macro_export]
macro_rules! chain {
    () => { std::iter::empty() };
    ($first:expr $(, $rest:expr)* $(,)?) => { IntoIterator::into_iter($first)$(.chain($rest))* };
}
