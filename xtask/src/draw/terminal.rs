//! A picture as text. Colour only repeats what the characters say.

use super::picture::{Picture, heading};
use crate::problems::model::{Instance, LinkKind, Point, Problem};
use anyhow::Result;
use console::{Style, Term, style};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::time::Duration;

/// From pale yellow through green to blue, in the 256-colour palette. Black text reads on all.
const WAVE: [u8; 9] = [230, 229, 193, 157, 121, 122, 123, 117, 111];
const WIDTH_OF_A_PIPE: usize = 120;
const MOST_LISTED: usize = 30;
const LONGEST_LISTED_ROUTE: usize = 12;

fn width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    Term::stdout()
        .size_checked()
        .map(|(_, columns)| columns.into())
        .or(asked)
        .unwrap_or(WIDTH_OF_A_PIPE)
}

/// The finished picture, or a pointer to `--svg`.
pub fn in_terminal(problem: &dyn Problem, instance: &Instance, number: usize) -> String {
    if instance.cols > width() {
        let heading = heading(&problem.facts(), instance, number);
        return format!("{heading}: too wide for the terminal; `show` draws it with --svg FILE\n");
    }
    let picture = Picture::of(problem, instance, number);
    let canvas = Canvas::new(&picture);
    format!("{}\n{}{}", style(&picture.title).bold(), canvas.board(None), canvas.key())
}

/// Plays the wave, and leaves the screen as it was for the finished picture.
pub fn play(problem: &dyn Problem, instance: &Instance, number: usize) -> Result<()> {
    let mut terminal = Term::buffered_stdout();
    let fits = |(lines, _)| instance.rows + 3 <= usize::from(lines) && instance.cols <= width();
    if !terminal.size_checked().is_some_and(fits) {
        eprintln!(
            "note: --animate needs a terminal that the board fits; with --svg it always works"
        );
        return Ok(());
    }
    let picture = Picture::of(problem, instance, number);
    let canvas = Canvas::new(&picture);
    let pause = Duration::from_secs_f64(picture.seconds_a_level());
    for level in 0..=picture.most_steps {
        let frame = format!("step {level}\n{}", canvas.board(Some(level)));
        terminal.write_all(frame.as_bytes())?;
        terminal.flush()?;
        std::thread::sleep(pause);
        terminal.clear_last_lines(frame.lines().count())?;
    }
    Ok(terminal.flush()?)
}

struct Canvas<'a> {
    picture: &'a Picture,
    marks: HashMap<Point, char>,
    on_route: HashSet<Point>,
    /// `None` if there is room for only one character a cell.
    digits: Option<usize>,
    /// A blank on each side of a cell, if there is room.
    padding: &'static str,
}

impl<'a> Canvas<'a> {
    fn new(picture: &'a Picture) -> Self {
        let instance = &picture.instance;
        let exits = picture
            .lettered_links()
            .map(|(link, letter)| (link.to, picture.letter_at_far_end(letter)));
        let entrances = picture.lettered_links().map(|(link, letter)| (link.from, letter));
        let ends = instance.goal.map(|goal| (goal, '=')).into_iter().chain([(instance.start, '@')]);
        let digits = picture.most_steps.to_string().len();
        Canvas {
            picture,
            marks: exits.chain(entrances).chain(ends).collect(),
            on_route: picture.route_points().into_iter().collect(),
            padding: if instance.cols * (digits + 4) <= width() { " " } else { "" },
            digits: Some(digits).filter(|digits| instance.cols * (digits + 2) <= width()),
        }
    }

    /// With the wave up to `level`, or else whole and with the route.
    fn board(&self, level: Option<usize>) -> String {
        let instance = &self.picture.instance;
        let line_end = |at: Point| if at.col + 1 == instance.cols { "\n" } else { "" };
        instance.points().map(|at| self.cell(at, level) + line_end(at)).collect()
    }

    fn cell(&self, at: Point, level: Option<usize>) -> String {
        if self.picture.instance.is_wall(at) {
            let wall =
                "#".repeat(self.digits.map_or(1, |digits| digits + 2 + 2 * self.padding.len()));
            return style(wall).color256(242).on_color256(238).to_string();
        }
        let steps = self
            .picture
            .steps
            .get(&at)
            .copied()
            .filter(|&steps| level.is_none_or(|it| steps <= it));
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
                let shade = self.picture.phase(steps) * (WAVE.len() - 1) as f64;
                Style::new().color256(16).on_color256(WAVE[shade.round() as usize])
            }
            None => Style::new(),
        };
        colours.apply_to(format!("{0}{text}{0}", self.padding)).to_string()
    }

    fn key(&self) -> String {
        let Picture { facts, instance, route, .. } = self.picture;
        let mut symbols = vec!["@ start".into(), format!("= {}", facts.goal), "* route".into()];
        if instance.has_walls() {
            symbols.push(format!("# {}", facts.wall));
        }
        symbols.push(
            if self.digits.is_some() { "3 steps from the start" } else { "o reached" }.into(),
        );
        symbols.push(". not reached".into());
        let mut lines = vec![symbols.join("   ")];
        if self.digits.is_none() {
            lines.push("The steps are too wide for the terminal; --svg FILE has more room.".into());
        }
        let name = self.picture.link_name();
        lines.extend(self.picture.lettered_links().take(MOST_LISTED).map(|(link, letter)| {
            match facts.links {
                LinkKind::Slides if link.from == link.to => {
                    format!("{letter} at {} has no twin", link.from)
                }
                LinkKind::Slides => format!("{name} {letter}: {} <=> {}", link.from, link.to),
                _ => format!(
                    "{name} {letter} to {}: {} => {}",
                    self.picture.letter_at_far_end(letter),
                    link.from,
                    link.to
                ),
            }
        }));
        if instance.links.len() > MOST_LISTED {
            lines.push(format!("... and {} more", instance.links.len() - MOST_LISTED));
        }
        if (1..=LONGEST_LISTED_ROUTE).contains(&route.len()) {
            let leg =
                |arrow, from, to| if from == to { String::new() } else { format!(" {arrow} {to}") };
            let legs = route
                .iter()
                .map(|it| leg("->", it.from, it.onto) + &leg("=>", it.onto, it.to))
                .join("");
            lines.push(format!("route, from 0: {}{legs}", instance.start));
        }
        lines.join("\n") + "\n"
    }
}
