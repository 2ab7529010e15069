//! Pictures as one SVG. It paints its own background, so it reads the same on any page.
//!
//! Here are the page and the legends. `board` and `wave` draw a picture, at a `scale` and with the `pen`.

mod board;
mod pen;
mod scale;
mod wave;

use super::picture::Picture;
use super::search::SearchLayer;
use pen::*;
use scale::ScaledPicture;
use std::collections::BTreeSet;
use svg::node::element::{Group, Marker, Path, Rectangle, Style, Title};
use svg::{Document, Node};
use wave::MOST_LINKS;

const MARGIN: f64 = 20.0;
/// For the title and the numbers of the columns.
const ABOVE_BOARD: f64 = 44.0;
/// Of the points in a legend.
const MOST_LISTED: usize = 30;
const LEGEND_COLUMN: f64 = 140.0;
const LEAST_WIDTH: f64 = 3.0 * LEGEND_COLUMN;

pub fn document(pictures: &[Picture], is_animated: bool) -> String {
    let (mut width, mut top) = (LEAST_WIDTH, MARGIN);
    let mut content = Group::new();
    for picture in pictures {
        let board = ScaledPicture::new(picture);
        let (board_width, board_height) = board.size_in_units();
        let left = 6.0 + 7.0 * (picture.size.rows + picture.origin).to_string().len() as f64;
        let title = text(&picture.title, 0.0, 8.0).set("font-size", 16).set("font-weight", "bold");
        let own_width = (left + board_width * board.scale)
            .max(LEAST_WIDTH)
            .max(9.6 * picture.title.chars().count() as f64);
        let (legend, legend_height) = legend(picture, own_width);
        let legend_top = ABOVE_BOARD + board_height * board.scale + 14.0;
        let parts = Group::new().add(title).add(moved(board.drawn(is_animated), left, ABOVE_BOARD));
        content.append(moved(parts.add(moved(legend, 0.0, legend_top)), MARGIN, top));
        width = width.max(own_width);
        top += legend_top + legend_height + MARGIN;
    }
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), top.ceil());
    let card =
        Rectangle::new().set("width", width).set("height", height).set("rx", 10).set("fill", PAPER);
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height);
    document = document
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("font-size", 13)
        .set("fill", INK);
    document.append(Title::new(pictures.first().map_or("No cases", |picture| &picture.title)));
    if is_animated {
        document.append(Style::new(
            ".wave { animation: appear 0.2s backwards } @keyframes appear { from { opacity: 0 } }",
        ));
    }
    let tip = Path::new().set("d", "M0 0L6 3L0 6z").set("fill", LINK);
    let arrow =
        Marker::new().set("id", "arrow").set("viewBox", (0, 0, 6, 6)).set("refX", 5).set("refY", 3);
    let arrow = arrow.set("markerWidth", 4).set("markerHeight", 4).set("orient", "auto").add(tip);
    document.add(arrow).add(card).add(content).to_string() + "\n"
}

/// A symbol, and what it means.
type LegendItem = (Box<dyn Node>, String);

/// Of an entry's symbol.
const MIDDLE: (f64, f64) = (12.0, 10.0);

/// The legend, and its height.
fn legend(picture: &Picture, width: f64) -> (Group, f64) {
    let entries = picture
        .search
        .as_ref()
        .map_or_else(|| plain_entries(picture), |search| search_entries(picture, search));
    let columns = (width / LEGEND_COLUMN) as usize;
    let height = 24.0 * entries.len().div_ceil(columns) as f64;
    let mut legend = Group::new();
    for (index, (symbol, name)) in entries.into_iter().enumerate() {
        let entry = Group::new().add(symbol).add(text(name, 30.0, 10.0));
        legend.append(moved(
            entry,
            (index % columns) as f64 * LEGEND_COLUMN,
            (index / columns) as f64 * 24.0,
        ));
    }
    (legend, height)
}

/// The points, and on a board too large for letters, the tiles.
fn plain_entries(picture: &Picture) -> Vec<LegendItem> {
    let mut tiles = BTreeSet::new();
    if !ScaledPicture::new(picture).is_lettered() {
        tiles.extend(picture.size.points().map(|at| picture.tile(at)));
    }
    let kinds = tiles.into_iter().map(|tile| &picture.kinds[tile]);
    let kinds =
        kinds.map(|kind| (square(MIDDLE, 8.0, &hex(kind.colour)).into(), kind.symbol.clone()));
    let ring = || disc(MIDDLE, 7.0, "none").set("stroke", LINK).set("stroke-width", 2).into();
    let points = picture
        .points
        .iter()
        .map(|(name, at)| (ring(), format!("{name} {}", at.counted_from(picture.origin))));
    kinds.take(MOST_LISTED).chain(points.take(MOST_LISTED)).collect()
}

fn search_entries(picture: &Picture, search: &SearchLayer) -> Vec<LegendItem> {
    let SearchLayer { facts, maze, most_steps, .. } = search;
    let [floor, wall] = [0, 1].map(|kind| hex(picture.kinds[kind].colour));
    let stripe = |at: u8| {
        let stripe =
            Rectangle::new().set("x", at * 4).set("y", 2).set("width", 4).set("height", 16);
        stripe.set("fill", wave_colour(f64::from(at) / 5.0))
    };
    let mut entries: Vec<LegendItem> = vec![
        (disc(MIDDLE, 8.0, START).into(), "start".into()),
        (square(MIDDLE, 8.0, GOAL).into(), facts.goal.into()),
        (line("M2 10h20", ROUTE, 4.0).into(), "shortest route".into()),
        (
            (0..6).map(stripe).fold(Group::new(), Group::add).into(),
            format!("0 to {most_steps} steps"),
        ),
        (square(MIDDLE, 8.0, &floor).into(), "not reached".into()),
    ];
    if maze.has_walls() {
        entries.push((square(MIDDLE, 8.0, &wall).into(), facts.wall.into()));
    }
    if !maze.links.is_empty() {
        let (name, arc) = (search.link_name(), "M2 14Q12 2 22 14");
        let count = if maze.links.len() > MOST_LINKS {
            format!("first {MOST_LINKS}")
        } else {
            "not taken".into()
        };
        entries.push((line(arc, LINK, 3.0).into(), format!("{name} taken")));
        entries.push((
            line(arc, LINK, 1.5).set("stroke-dasharray", 4).into(),
            format!("{name}, {count}"),
        ));
    }
    entries
}
