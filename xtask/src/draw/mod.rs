//! A case with its distances and route, in the terminal or as SVG.

mod picture;
pub mod svg;
pub mod terminal;

pub use picture::Picture;
