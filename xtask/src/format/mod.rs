//! Any problem's input, from one description. Nothing here knows a problem's rule for a move.
//!
//! Read `board` and `definition` first: a [`Format`] is a `layout` and some of `promise`, as plain data.
//! Each public module is one job on it, as in `shrink::boards(&format, ..)`. Several rest on `ranges`.

mod board;
pub mod check;
mod definition;
pub mod features;
pub mod guess;
mod layout;
pub mod make;
pub mod measure;
pub mod notation;
mod promise;
mod ranges;
pub mod read;
mod repair;
pub mod shrink;
mod spacing;
mod span;
pub mod write;

pub use board::{AROUND, Board, Dimensions, Offset, Point, cells_in};
pub use definition::Format;
pub use layout::{PLAIN, Tile};
pub use promise::Promise;
pub use ranges::Ranges;
pub use span::Span;

use layout::{
    Amount, Blanks, CountId, GridLayout, Item, Line, Name, NumberId, PointId, Repeat, Tiles,
    written_tiles,
};
use promise::{Bound, Factor, Place, Product, Rule};
use span::Wide;
