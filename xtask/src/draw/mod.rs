//! A board as a picture, in the terminal or as SVG.

mod picture;
mod search;
pub mod svg;
pub mod terminal;

pub use picture::{MOST_CELLS, Picture};
