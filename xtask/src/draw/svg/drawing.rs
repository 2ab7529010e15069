//! One board: the wave, the walls, the links, the route and the numbers, from the bottom up.

use super::pen::*;
use crate::draw::Picture;
use crate::problems::model::{LinkKind, Move, Point};
use itertools::Itertools;
use std::collections::{BTreeMap, HashSet};
use svg::Node;
use svg::node::element::{Group, Rectangle};

/// A board is scaled to fit this, but never below a pixel a cell.
const LARGEST_BOARD: f64 = 1600.0;
/// Below this many pixels a cell, numbers could not be read.
const LEAST_NUMBERED_CELL: f64 = 19.0;
/// More would hide the board. Those on the route are always drawn.
pub const MOST_LINKS: usize = 200;

pub struct Drawing<'a> {
    picture: &'a Picture,
    is_animated: bool,
    /// Pixels a unit.
    pub scale: f64,
}

impl<'a> Drawing<'a> {
    pub fn new(picture: &'a Picture, is_animated: bool) -> Self {
        let side = picture.instance.rows.max(picture.instance.cols) as f64;
        Drawing {
            picture,
            is_animated,
            scale: (LARGEST_BOARD / side).floor().clamp(1.0, CELL) / CELL,
        }
    }

    pub fn size_in_pixels(&self) -> (f64, f64) {
        let instance = &self.picture.instance;
        (instance.cols as f64 * CELL * self.scale, instance.rows as f64 * CELL * self.scale)
    }

    fn is_numbered(&self) -> bool {
        CELL * self.scale >= LEAST_NUMBERED_CELL
    }

    /// `units`, or more if that would come to fewer than `pixels`.
    fn at_least(&self, units: f64, pixels: f64) -> f64 {
        units.max(pixels / self.scale)
    }

    /// A group that, in an animation, appears with the wave's `level`.
    fn group_at(&self, level: usize) -> Group {
        let delay = level as f64 * self.picture.seconds_a_level();
        match self.is_animated {
            true => Group::new()
                .set("class", "wave")
                .set("style", format!("animation-delay:{delay:.2}s")),
            false => Group::new(),
        }
    }

    pub fn board(&self) -> Group {
        let Picture { instance, steps, most_steps, .. } = self.picture;
        // A long corridor has a level for each cell, so levels too close to tell apart are merged.
        let levels_a_band = most_steps / 256 + 1;
        let mut bands = BTreeMap::<usize, Vec<Point>>::new();
        for at in instance.points() {
            if let Some(steps) = steps.get(&at) {
                bands.entry(steps - steps % levels_a_band).or_default().push(at);
            }
        }
        let (width, height) = (instance.cols as f64 * CELL, instance.rows as f64 * CELL);
        let mut group = Group::new()
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", UNREACHED));
        for (&level, points) in &bands {
            group.append(
                self.group_at(level).add(cells(points, &wave_colour(self.picture.phase(level)))),
            );
        }
        group.append(cells(
            &instance.points().filter(|&at| instance.is_wall(at)).collect_vec(),
            WALL,
        ));
        if self.is_numbered() {
            let across = (0..=instance.rows).map(|row| format!("M0 {}h{width}", row as f64 * CELL));
            let down = (0..=instance.cols).map(|col| format!("M{} 0v{height}", col as f64 * CELL));
            group.append(line(across.chain(down).join(""), PAPER, 1.0).set("stroke-opacity", 0.35));
        }
        group = group.add(self.links()).add(self.route()).add(self.ends());
        if self.is_numbered() { group.add(self.labels(&bands)) } else { group }
    }

    fn route(&self) -> Group {
        let mut path = String::new();
        let mut pen = None;
        for &Move { from, onto, .. } in
            self.picture.route.iter().filter(|step| step.from != step.onto)
        {
            let ((x, y), (to_x, to_y)) = (centre(from), centre(onto));
            if pen.replace(onto) != Some(from) {
                path += &format!("M{x} {y}");
            }
            let (right, down) = (to_x - x, to_y - y);
            if right * down == 0.0 && (right + down).abs() > CELL {
                // Only a step round the edge is straight and long. It leaves one side and enters the other.
                let (right, down) = (
                    (right / CELL).clamp(-1.0, 1.0) * CELL / 2.0,
                    (down / CELL).clamp(-1.0, 1.0) * CELL / 2.0,
                );
                path += &format!(
                    "L{} {}M{} {}L{to_x} {to_y}",
                    x - right,
                    y - down,
                    to_x + right,
                    to_y + down
                );
            } else {
                path += &format!("l{right} {down}");
            }
        }
        let mut group = self.group_at(self.picture.most_steps + 1).add(line(
            path,
            ROUTE,
            self.at_least(6.0, 2.5),
        ));
        for at in self.picture.route_points().into_iter().filter(|_| self.is_numbered()) {
            group.append(
                disc(centre(at), 13.0, PAPER).set("stroke", ROUTE).set("stroke-width", 2.5),
            );
        }
        group
    }

    fn links(&self) -> Group {
        let is_one_way = self.picture.facts.links == LinkKind::Portals;
        let rides: HashSet<_> =
            self.picture.route.iter().map(|step| (step.onto, step.to)).collect();
        let mut group = Group::new();
        for (index, link) in self.picture.instance.links.iter().enumerate() {
            let is_ridden = rides.contains(&(link.from, link.to))
                || !is_one_way && rides.contains(&(link.to, link.from));
            if link.from == link.to || !is_ridden && index >= MOST_LINKS {
                continue;
            }
            let mut arc = line(
                self.arc(link.from, link.to),
                LINK,
                if is_ridden { self.at_least(3.5, 3.0) } else { self.at_least(2.0, 1.5) },
            );
            if !is_ridden {
                arc = arc.set("stroke-dasharray", self.at_least(5.0, 4.0)).set("opacity", 0.7);
            }
            if is_one_way {
                arc = arc.set("marker-end", "url(#arrow)");
            }
            // A pale rim keeps the arc in view where it crosses walls.
            group.append(
                line(self.arc(link.from, link.to), PAPER, self.at_least(6.0, 5.0))
                    .set("opacity", if is_ridden { 0.8 } else { 0.45 }),
            );
            group.append(arc);
        }
        group
    }

    /// Bowed, so that it is not taken for a walk, and short of both numbers.
    fn arc(&self, from: Point, to: Point) -> String {
        let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
        let (width, height) =
            (self.picture.instance.cols as f64 * CELL, self.picture.instance.rows as f64 * CELL);
        let bend_x = ((x + to_x) / 2.0 + (to_y - y) / 4.0).clamp(0.0, width);
        let bend_y = ((y + to_y) / 2.0 - (to_x - x) / 4.0).clamp(0.0, height);
        let end = |x: f64, y: f64| {
            let share = 14.0 / (bend_x - x).hypot(bend_y - y);
            format!("{:.1} {:.1}", x + (bend_x - x) * share, y + (bend_y - y) * share)
        };
        format!("M{}Q{bend_x} {bend_y} {}", end(x, y), end(to_x, to_y))
    }

    fn ends(&self) -> Group {
        let (instance, radius, rim) =
            (&self.picture.instance, self.at_least(15.0, 9.0), self.at_least(2.0, 2.0));
        let mut group = Group::new().set("stroke", PAPER).set("stroke-width", rim);
        instance.goal.iter().for_each(|&goal| group.append(square(centre(goal), radius, GOAL)));
        group.add(disc(centre(instance.start), radius, START))
    }

    /// Each cell's steps, and a badge at each end of a link.
    fn labels(&self, bands: &BTreeMap<usize, Vec<Point>>) -> Group {
        let Picture { instance, steps, most_steps, .. } = self.picture;
        let size = if *most_steps < 100 {
            16
        } else if *most_steps < 1000 {
            14
        } else {
            11
        };
        let mut group = Group::new().set("text-anchor", "middle").set("font-size", size);
        let on_discs: HashSet<_> =
            self.picture.route_points().into_iter().chain(instance.start_and_goal()).collect();
        for (&level, points) in bands {
            let mut band = self.group_at(level);
            if !instance.links.is_empty() {
                // A halo in the cell's own colour keeps a number clear of an arc beneath it.
                let halo = wave_colour(self.picture.phase(level));
                band = band.set("stroke", halo).set("stroke-width", 4).set("paint-order", "stroke");
            }
            for &at in points {
                let number = text(steps[&at], centre(at).0, centre(at).1);
                let number =
                    if on_discs.contains(&at) { number.set("stroke", "none") } else { number };
                let is_end = at == instance.start || Some(at) == instance.goal;
                band.append(if is_end {
                    number.set("fill", PAPER).set("font-weight", "bold")
                } else {
                    number
                });
            }
            group.append(band);
        }
        for (link, letter) in self.picture.lettered_links().take(MOST_LINKS) {
            // A portal's exit may be another's entrance, so they use different corners.
            let far_side = if self.picture.facts.links == LinkKind::Portals { 12.0 } else { -12.0 };
            for (at, letter, side) in [
                (link.from, letter, -12.0),
                (link.to, self.picture.letter_at_far_end(letter), far_side),
            ] {
                let (x, y) = (centre(at).0 + side, centre(at).1 - 12.0);
                group.append(disc((x, y), 8.0, LINK));
                group.append(
                    text(letter, x, y)
                        .set("fill", PAPER)
                        .set("font-size", 11)
                        .set("font-weight", "bold"),
                );
            }
        }
        group
    }
}
