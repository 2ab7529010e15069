//! A search as text: each cell's steps, the route and the links.

use super::{MOST_LISTED, rows, width};
use crate::draw::Picture;
use crate::draw::search::SearchLayer;
use crate::format::Point;
use crate::problems::LinkKind;
use console::{Style, style};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// From pale yellow through green to blue, in the 256-colour palette. Black text reads on all.
const WAVE: [u8; 9] = [230, 229, 193, 157, 121, 122, 123, 117, 111];
const LONGEST_LISTED_ROUTE: usize = 12;

pub struct Canvas<'a> {
    picture: &'a Picture,
    search: &'a SearchLayer,
    marks: HashMap<Point, char>,
    on_route: HashSet<Point>,
    /// `None` if there is room for only one character a cell.
    digits: Option<usize>,
    /// A blank on each side of a cell, if there is room.
    padding: &'static str,
}

impl<'a> Canvas<'a> {
    pub fn new(picture: &'a Picture, search: &'a SearchLayer) -> Self {
        let maze = &search.maze;
        let exits = search
            .lettered_links()
            .map(|(link, letter)| (link.to, search.letter_at_far_end(letter)));
        let entrances = search.lettered_links().map(|(link, letter)| (link.from, letter));
        let ends = maze.goal.map(|goal| (goal, '=')).into_iter().chain([(maze.start, '@')]);
        let digits = search.most_steps.to_string().len();
        Canvas {
            picture,
            search,
            marks: exits.chain(entrances).chain(ends).collect(),
            on_route: search.route_points().into_iter().collect(),
            padding: if maze.cols * (digits + 4) <= width() { " " } else { "" },
            digits: Some(digits).filter(|digits| maze.cols * (digits + 2) <= width()),
        }
    }

    /// With the wave up to `level`, or else whole and with the route.
    pub fn board(&self, level: Option<usize>) -> String {
        rows(self.picture, |_| String::new(), |at| self.cell(at, level))
    }

    fn cell(&self, at: Point, level: Option<usize>) -> String {
        if self.search.maze.is_wall(at) {
            let wall =
                "#".repeat(self.digits.map_or(1, |digits| digits + 2 + 2 * self.padding.len()));
            return style(wall).color256(242).on_color256(238).to_string();
        }
        let steps =
            self.search.steps.get(&at).copied().filter(|&steps| level.is_none_or(|it| steps <= it));
        let (mark, is_on_route) =
            (self.marks.get(&at), level.is_none() && self.on_route.contains(&at));
        let text = match self.digits {
            Some(digits) => {
                let number = steps.map_or(".".into(), |steps| steps.to_string());
                format!(
                    "{}{number:>digits$}{}",
                    mark.unwrap_or(&' '),
                    if is_on_route { '*' } else { ' ' }
                )
            }
            None if is_on_route => mark.unwrap_or(&'*').to_string(),
            None => mark.unwrap_or(if steps.is_some() { &'o' } else { &'.' }).to_string(),
        };
        let colours = match steps {
            _ if is_on_route => Style::new().color256(16).on_color256(214),
            Some(steps) => {
                let shade = self.search.phase(steps) * (WAVE.len() - 1) as f64;
                Style::new().color256(16).on_color256(WAVE[shade.round() as usize])
            }
            None => Style::new(),
        };
        colours.apply_to(format!("{0}{text}{0}", self.padding)).to_string()
    }

    pub fn key(&self) -> String {
        let SearchLayer { facts, maze, route, .. } = self.search;
        let mut symbols = vec!["@ start".into(), format!("= {}", facts.goal), "* route".into()];
        if maze.has_walls() {
            symbols.push(format!("# {}", facts.wall));
        }
        symbols.push(
            if self.digits.is_some() { "numbers: steps from the start" } else { "o reached" }
                .into(),
        );
        symbols.push(". not reached".into());
        let mut lines = vec![symbols.join("   ")];
        if self.digits.is_none() {
            lines.push("The steps are too wide for the terminal; --svg FILE has more room.".into());
        }
        let (name, origin) = (self.search.link_name(), self.picture.origin);
        lines.extend(self.search.lettered_links().take(MOST_LISTED).map(|(link, letter)| {
            let [from, to] = [link.from, link.to].map(|at| at.counted_from(origin));
            match facts.links {
                LinkKind::Slides if link.from == link.to => {
                    format!("{letter} at {from} has no twin")
                }
                LinkKind::Slides => format!("{name} {letter}: {from} <=> {to}"),
                _ => format!(
                    "{name} {letter} to {}: {from} => {to}",
                    self.search.letter_at_far_end(letter)
                ),
            }
        }));
        if maze.links.len() > MOST_LISTED {
            lines.push(format!("... and {} more", maze.links.len() - MOST_LISTED));
        }
        if (1..=LONGEST_LISTED_ROUTE).contains(&route.len()) {
            let leg = |arrow, from, to: Point| {
                if from == to {
                    String::new()
                } else {
                    format!(" {arrow} {}", to.counted_from(origin))
                }
            };
            let legs = route
                .iter()
                .map(|it| leg("->", it.from, it.onto) + &leg("=>", it.onto, it.to))
                .join("");
            lines.push(format!("route, from {origin}: {}{legs}", maze.start.counted_from(origin)));
        }
        lines.join("\n") + "\n"
    }
}
