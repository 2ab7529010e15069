//! One board: its tiles, its lines, the numbers of its rows and columns, and its named points.

use super::pen::*;
use super::scale::ScaledPicture;
use super::wave::Wave;
use crate::draw::Picture;
use crate::format::{Dimensions, PLAIN, Point};
use itertools::Itertools;
use svg::Node;
use svg::node::element::{Group, Rectangle};

/// In pixels, between two numbers of rows or columns.
const LEAST_RULER_GAP: f64 = 30.0;

impl ScaledPicture<'_> {
    /// In pixels, with the top left cell at the origin.
    pub fn drawn(self, is_animated: bool) -> Group {
        let Picture { size, kinds, search, .. } = self.picture;
        let (width, height) = self.size_in_units();
        let wave = search.as_ref().map(|search| Wave::new(self, search, is_animated));
        let plain = Rectangle::new()
            .set("width", width)
            .set("height", height)
            .set("fill", hex(kinds[0].colour));
        let mut group = Group::new().set("transform", format!("scale({})", self.scale)).add(plain);
        wave.iter().for_each(|wave| group.append(wave.bands()));
        let others = size.points().filter(|&at| self.picture.tile(at) != usize::from(PLAIN));
        let by_colour = others.into_group_map_by(|&at| self.picture.kind(at).colour.as_tuple());
        for (_, points) in by_colour.into_iter().sorted_by_key(|it| it.0) {
            group.append(cells(&points, &hex(self.picture.kind(points[0]).colour)));
        }
        if self.is_lettered() {
            let across = (0..=size.rows).map(|row| format!("M0 {}h{width}", row as f64 * CELL));
            let down = (0..=size.cols).map(|col| format!("M{} 0v{height}", col as f64 * CELL));
            group.append(line(across.chain(down).join(""), PAPER, 1.0).set("stroke-opacity", 0.5));
        }
        let top = wave.map_or_else(|| self.symbols().add(self.points()), |wave| wave.marks());
        Group::new().add(group.add(top)).add(self.rulers())
    }

    fn symbols(self) -> Group {
        let mut group = Group::new().set("text-anchor", "middle").set("font-size", 16);
        if !self.is_lettered() {
            return group;
        }
        for at in self.picture.size.points() {
            let kind = self.picture.kind(at);
            let mut symbol = text(&kind.symbol, centre(at).0, centre(at).1);
            // Four digits fill a cell at the usual size.
            if let length @ 5.. = kind.symbol.chars().count() {
                symbol = symbol.set("font-size", 64 / length);
            }
            group.append(if kind.is_dark() { symbol.set("fill", PAPER) } else { symbol });
        }
        group
    }

    /// Each is a ring round its cell's tile, with its name on a tag.
    fn points(self) -> Group {
        let (font, mut group) = (self.at_least(11.0, 10.0), Group::new());
        for (at, label) in
            self.picture.labels().into_iter().sorted_by_key(|it| (it.0.row, it.0.col))
        {
            let (x, y) = centre(at);
            group.append(
                disc((x, y), self.at_least(14.0, 4.0), "none")
                    .set("stroke", LINK)
                    .set("stroke-width", self.at_least(2.5, 2.0)),
            );
            let (width, middle) =
                (font * (0.6 * label.chars().count() as f64 + 0.7), y - self.at_least(12.0, 10.0));
            let tag = Rectangle::new()
                .set("x", x - width / 2.0)
                .set("y", middle - 0.65 * font)
                .set("rx", font / 3.0);
            group.append(tag.set("width", width).set("height", 1.3 * font).set("fill", LINK));
            group.append(
                text(label, x, middle)
                    .set("fill", PAPER)
                    .set("font-size", font)
                    .set("font-weight", "bold"),
            );
        }
        group
    }

    /// On a large board, only every fifth, tenth or so is numbered.
    fn rulers(self) -> Group {
        let (Dimensions { rows, cols, .. }, origin) = (self.picture.size, self.picture.origin);
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|&it| it as f64 * CELL * self.scale >= LEAST_RULER_GAP)
            .unwrap_or(50);
        let numbered = |count: usize| {
            (0..count)
                .filter(move |at| *at == 0 && every > 2 || (at + origin).is_multiple_of(every))
        };
        let middle = |at: usize| centre(Point { row: at, col: at }).0 * self.scale;
        let mut group = Group::new().set("font-size", 11).set("fill", FAINT_INK);
        numbered(cols).for_each(|col| {
            group.append(text(col + origin, middle(col), -9.0).set("text-anchor", "middle"))
        });
        numbered(rows).for_each(|row| {
            group.append(text(row + origin, -6.0, middle(row)).set("text-anchor", "end"))
        });
        group
    }
}
