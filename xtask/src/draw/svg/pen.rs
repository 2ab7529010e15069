//! The colours and the plain shapes that an SVG is drawn with.

use crate::format::Point;
use itertools::Itertools;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

pub const INK: &str = "#1f2430";
pub const FAINT_INK: &str = "#6b7280";
pub const PAPER: &str = "#ffffff";
pub const ROUTE: &str = "#e8590c";
pub const START: &str = "#1b7a3d";
pub const GOAL: &str = "#c2183c";
pub const LINK: &str = "#7b2fbe";

/// A cell's side, in the units that a board is drawn in.
pub const CELL: f64 = 40.0;

pub fn moved(group: Group, x: f64, y: f64) -> Group {
    group.set("transform", format!("translate({x} {y})"))
}

/// Centred vertically on `y`.
pub fn text(content: impl ToString, x: f64, y: f64) -> Text {
    Text::new(content.to_string()).set("x", x).set("y", y).set("dy", "0.35em")
}

pub fn centre(at: Point) -> (f64, f64) {
    ((at.col as f64 + 0.5) * CELL, (at.row as f64 + 0.5) * CELL)
}

pub fn disc((x, y): (f64, f64), radius: f64, fill: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill)
}

pub fn square((x, y): (f64, f64), radius: f64, fill: &str) -> Rectangle {
    let square = Rectangle::new().set("x", x - radius).set("y", y - radius).set("fill", fill);
    square.set("width", 2.0 * radius).set("height", 2.0 * radius).set("rx", radius / 4.0)
}

pub fn line(path: impl Into<String>, colour: &str, width: f64) -> Path {
    let line = Path::new().set("d", path.into()).set("fill", "none").set("stroke", colour);
    line.set("stroke-width", width).set("stroke-linecap", "round").set("stroke-linejoin", "round")
}

pub fn hex(colour: colorous::Color) -> String {
    format!("#{colour:x}")
}

/// The light part of a sequential scale, so that dark text reads on all of it.
pub fn wave_colour(phase: f64) -> String {
    hex(colorous::YELLOW_GREEN_BLUE.eval_continuous(0.03 + 0.55 * phase))
}

/// One path for many cells, with neighbours in a row joined, keeps a large board's file small.
pub fn cells(points: &[Point], fill: &str) -> Path {
    let runs = points.iter().map(|&at| (at, 1)).coalesce(|(first, length), (at, _)| {
        let continues = at == Point { col: first.col + length, ..first };
        if continues { Ok((first, length + 1)) } else { Err(((first, length), (at, 1))) }
    });
    let path =
        runs.map(|(at, length)| format!("M{} {}h{length}v1h-{length}z", at.col, at.row)).join("");
    let cells = Path::new().set("d", path).set("fill", fill).set("shape-rendering", "crispEdges");
    cells.set("transform", format!("scale({CELL})"))
}
