//! A board as a picture. Read `picture` and `search`, what there is to draw; then `terminal` or `svg`.

mod picture;
mod search;
pub mod svg;
pub mod terminal;

pub use picture::{MOST_CELLS, Picture};
