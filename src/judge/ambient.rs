//! The only state outside a `Judge`.
//!
//! proconio shows a reader nothing but words, and `fail` is handed no `Judge` at all.

use super::words::{Place, NOWHERE};
use super::CHUNK;
use std::cell::{Cell, RefCell};
use std::io::{self, BufWriter, Stdout};

pub type Answers = BufWriter<Stdout>;

thread_local! {
    static LAST_PLACE: Cell<Place> = const { Cell::new(NOWHERE) };
    // Linux drops this even at `process::exit`, and that sends what it holds.
    static ANSWERS: RefCell<Answers> = RefCell::new(BufWriter::with_capacity(CHUNK, io::stdout()));
}

/// A copy of the place of whichever `Judge` was last read from.
pub fn last_place() -> Place {
    LAST_PLACE.with(Cell::get)
}

pub fn set_last_place(place: Place) {
    LAST_PLACE.with(|last| last.set(place));
}

pub fn with_answers<T>(action: impl FnOnce(&mut Answers) -> T) -> T {
    ANSWERS.with(|answers| action(&mut answers.borrow_mut()))
}
