//! How large a board is drawn.

use super::pen::CELL;
use crate::draw::Picture;

/// A board is scaled to fit this, but never below a pixel a cell.
const LARGEST_BOARD: f64 = 1600.0;
/// Below this many pixels a cell, text could not be read.
const LEAST_LETTERED_CELL: f64 = 19.0;

/// A picture, at the scale that fits the page.
#[derive(Clone, Copy)]
pub struct ScaledPicture<'a> {
    pub picture: &'a Picture,
    /// Pixels a unit.
    pub scale: f64,
}

impl<'a> ScaledPicture<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let side = picture.size.rows.max(picture.size.cols) as f64;
        ScaledPicture { picture, scale: (LARGEST_BOARD / side).floor().clamp(1.0, CELL) / CELL }
    }

    pub fn size_in_units(self) -> (f64, f64) {
        (self.picture.size.cols as f64 * CELL, self.picture.size.rows as f64 * CELL)
    }

    pub fn is_lettered(self) -> bool {
        CELL * self.scale >= LEAST_LETTERED_CELL
    }

    /// `units`, or more if that would come to fewer than `pixels`.
    pub fn at_least(self, units: f64, pixels: f64) -> f64 {
        units.max(pixels / self.scale)
    }
}
