//! A search on a board: the wave under the walls, and the links, the route and the numbers over them.

use super::pen::*;
use super::scale::ScaledPicture;
use crate::draw::search::SearchLayer;
use crate::format::Point;
use crate::problems::{LinkKind, Move};
use std::collections::{BTreeMap, HashSet};
use svg::Node;
use svg::node::element::Group;

/// More would hide the board. Those on the route are always drawn.
pub const MOST_LINKS: usize = 200;

pub struct Wave<'a> {
    board: ScaledPicture<'a>,
    search: &'a SearchLayer,
    is_animated: bool,
    /// The cells of each level.
    bands: BTreeMap<usize, Vec<Point>>,
}

impl<'a> Wave<'a> {
    pub fn new(board: ScaledPicture<'a>, search: &'a SearchLayer, is_animated: bool) -> Self {
        // A long corridor has a level for each cell, so levels too close to tell apart are merged.
        let levels_a_band = search.most_steps / 256 + 1;
        let mut bands = BTreeMap::<usize, Vec<Point>>::new();
        for at in search.maze.points() {
            if let Some(steps) = search.steps.get(&at) {
                bands.entry(steps - steps % levels_a_band).or_default().push(at);
            }
        }
        Wave { board, search, is_animated, bands }
    }

    /// A group that, in an animation, appears with the wave's `level`.
    fn group_at(&self, level: usize) -> Group {
        let delay = level as f64 * self.search.seconds_a_level();
        match self.is_animated {
            true => Group::new()
                .set("class", "wave")
                .set("style", format!("animation-delay:{delay:.2}s")),
            false => Group::new(),
        }
    }

    pub fn bands(&self) -> Group {
        let band = |(&level, points): (&usize, &Vec<Point>)| {
            self.group_at(level).add(cells(points, &wave_colour(self.search.phase(level))))
        };
        self.bands.iter().map(band).fold(Group::new(), Group::add)
    }

    pub fn marks(&self) -> Group {
        let group = Group::new().add(self.links()).add(self.route()).add(self.ends());
        if self.board.is_lettered() { group.add(self.labels()) } else { group }
    }

    fn route(&self) -> Group {
        let mut path = String::new();
        let mut pen = None;
        for &Move { from, onto, .. } in
            self.search.route.iter().filter(|step| step.from != step.onto)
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
        let mut group = self.group_at(self.search.most_steps + 1).add(line(
            path,
            ROUTE,
            self.board.at_least(6.0, 2.5),
        ));
        if !self.board.is_lettered() {
            return group;
        }
        for at in self.search.route_points() {
            group.append(
                disc(centre(at), 13.0, PAPER).set("stroke", ROUTE).set("stroke-width", 2.5),
            );
        }
        group
    }

    fn links(&self) -> Group {
        let is_one_way = self.search.facts.links == LinkKind::Portals;
        let rides: HashSet<_> = self.search.route.iter().map(|step| (step.onto, step.to)).collect();
        let mut group = Group::new();
        for (index, link) in self.search.maze.links.iter().enumerate() {
            let is_ridden = rides.contains(&(link.from, link.to))
                || !is_one_way && rides.contains(&(link.to, link.from));
            if link.from == link.to || !is_ridden && index >= MOST_LINKS {
                continue;
            }
            let mut arc = line(
                self.arc(link.from, link.to),
                LINK,
                if is_ridden {
                    self.board.at_least(3.5, 3.0)
                } else {
                    self.board.at_least(2.0, 1.5)
                },
            );
            if !is_ridden {
                arc =
                    arc.set("stroke-dasharray", self.board.at_least(5.0, 4.0)).set("opacity", 0.7);
            }
            if is_one_way {
                arc = arc.set("marker-end", "url(#arrow)");
            }
            // A pale rim keeps the arc in view where it crosses walls.
            group.append(
                line(self.arc(link.from, link.to), PAPER, self.board.at_least(6.0, 5.0))
                    .set("opacity", if is_ridden { 0.8 } else { 0.45 }),
            );
            group.append(arc);
        }
        group
    }

    /// Bowed, so that it is not taken for a walk, and short of both numbers.
    fn arc(&self, from: Point, to: Point) -> String {
        let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
        let (width, height) = self.board.size_in_units();
        let bend_x = ((x + to_x) / 2.0 + (to_y - y) / 4.0).clamp(0.0, width);
        let bend_y = ((y + to_y) / 2.0 - (to_x - x) / 4.0).clamp(0.0, height);
        let end = |x: f64, y: f64| {
            let share = 14.0 / (bend_x - x).hypot(bend_y - y);
            format!("{:.1} {:.1}", x + (bend_x - x) * share, y + (bend_y - y) * share)
        };
        format!("M{}Q{bend_x} {bend_y} {}", end(x, y), end(to_x, to_y))
    }

    fn ends(&self) -> Group {
        let (maze, radius, rim) =
            (&self.search.maze, self.board.at_least(15.0, 9.0), self.board.at_least(2.0, 2.0));
        let mut group = Group::new().set("stroke", PAPER).set("stroke-width", rim);
        maze.goal.iter().for_each(|&goal| group.append(square(centre(goal), radius, GOAL)));
        group.add(disc(centre(maze.start), radius, START))
    }

    /// Each cell's steps, and a badge at each end of a link.
    fn labels(&self) -> Group {
        let SearchLayer { maze, steps, most_steps, .. } = self.search;
        let size = if *most_steps < 100 {
            16
        } else if *most_steps < 1000 {
            14
        } else {
            11
        };
        let mut group = Group::new().set("text-anchor", "middle").set("font-size", size);
        let on_discs: HashSet<_> =
            self.search.route_points().into_iter().chain(maze.start_and_goal()).collect();
        for (&level, points) in &self.bands {
            let mut band = self.group_at(level);
            if !maze.links.is_empty() {
                // A halo in the cell's own colour keeps a number clear of an arc beneath it.
                let halo = wave_colour(self.search.phase(level));
                band = band.set("stroke", halo).set("stroke-width", 4).set("paint-order", "stroke");
            }
            for &at in points {
                let number = text(steps[&at], centre(at).0, centre(at).1);
                let number =
                    if on_discs.contains(&at) { number.set("stroke", "none") } else { number };
                let is_end = at == maze.start || Some(at) == maze.goal;
                band.append(if is_end {
                    number.set("fill", PAPER).set("font-weight", "bold")
                } else {
                    number
                });
            }
            group.append(band);
        }
        for (link, letter) in self.search.lettered_links().take(MOST_LINKS) {
            // A portal's exit may be another's entrance, so they use different corners.
            let far_side = if self.search.facts.links == LinkKind::Portals { 12.0 } else { -12.0 };
            for (at, letter, side) in [
                (link.from, letter, -12.0),
                (link.to, self.search.letter_at_far_end(letter), far_side),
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
