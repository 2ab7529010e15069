//! Pictures as one SVG. It paints its own background, so it reads the same on any page.

mod drawing;
mod pen;

use super::picture::Picture;
use drawing::{Drawing, MOST_LINKS};
use pen::*;
use svg::node::element::{Group, Marker, Path, Rectangle, Style, Title};
use svg::{Document, Node};

const MARGIN: f64 = 20.0;
const LEGEND_COLUMN: f64 = 140.0;
const LEAST_WIDTH: f64 = 3.0 * LEGEND_COLUMN;

pub fn document(pictures: &[Picture], is_animated: bool) -> String {
    let (mut width, mut top) = (LEAST_WIDTH, MARGIN);
    let mut content = Group::new();
    for picture in pictures {
        let drawing = Drawing::new(picture, is_animated);
        let (board_width, board_height) = drawing.size_in_pixels();
        let title = text(&picture.title, 0.0, 8.0).set("font-size", 16).set("font-weight", "bold");
        let board =
            drawing.board().set("transform", format!("translate(0 30) scale({})", drawing.scale));
        let own_width =
            board_width.max(LEAST_WIDTH).max(9.6 * picture.title.chars().count() as f64);
        let (legend, legend_height) = legend(picture, own_width);
        let legend = moved(legend, 0.0, board_height + 44.0);
        content.append(moved(Group::new().add(title).add(board).add(legend), MARGIN, top));
        width = width.max(own_width);
        top += board_height + 44.0 + legend_height + MARGIN;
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

/// The legend, and its height.
fn legend(picture: &Picture, width: f64) -> (Group, f64) {
    let Picture { facts, instance, most_steps, .. } = picture;
    let middle = (12.0, 10.0);
    let stripe = |at: u8| {
        let stripe =
            Rectangle::new().set("x", at * 4).set("y", 2).set("width", 4).set("height", 16);
        stripe.set("fill", wave_colour(f64::from(at) / 5.0))
    };
    let mut entries: Vec<(Box<dyn Node>, String)> = vec![
        (disc(middle, 8.0, START).into(), "start".into()),
        (square(middle, 8.0, GOAL).into(), facts.goal.into()),
        (line("M2 10h20", ROUTE, 4.0).into(), "shortest route".into()),
        (
            (0..6).map(stripe).fold(Group::new(), Group::add).into(),
            format!("0 to {most_steps} steps"),
        ),
        (square(middle, 8.0, UNREACHED).into(), "not reached".into()),
    ];
    if instance.has_walls() {
        entries.push((square(middle, 8.0, WALL).into(), facts.wall.into()));
    }
    if !instance.links.is_empty() {
        let (name, arc) = (picture.link_name(), "M2 14Q12 2 22 14");
        let count = if instance.links.len() > MOST_LINKS {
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
