//! Guesses the promises: those that statements often make, less those that some sample breaks.

use super::roles::Roles;
use crate::format::{
    Amount, Board, Format, GridLayout, PLAIN, Place, Point, PointId, Repeat, Rule, Tile, Tiles,
    check,
};
use itertools::Itertools;

/// Sides go up to this, or to the largest sample's.
const USUAL_MOST_SIDE: i64 = 10;

/// A format that counts its boards surely allows this many.
const USUAL_MOST_BOARDS: i64 = 3;

/// The first cell inside a border.
const INNER_CORNER: Point = Point { row: 1, col: 1 };

struct Guesser<'a> {
    format: &'a Format,
    boards: &'a [Board],
    /// In the notation.
    kept: Vec<String>,
}

/// The lines to add to a `format` that has only a layout: the bounds, and the other promises.
pub fn kept_by(format: &Format, boards: &[Board]) -> (Vec<String>, Vec<String>) {
    let mut guesser = Guesser { format, boards, kept: Vec::new() };
    let mut has_border = false;
    if let Some(grid) = &format.grid {
        let roles = Roles::of(format, grid, boards);
        let wall = roles.wall;
        guesser.promise_counts(grid, &roles);
        has_border = guesser.guess_border(&roles, wall);
        let ends = guesser.guess_ends(&roles, has_border);
        if let Some(wall) = wall {
            guesser.guess_routes(wall, &ends);
        }
    }
    guesser.guess_distinct_points();
    (bounds(format, boards, has_border), guesser.kept)
}

fn bounds(format: &Format, boards: &[Board], has_border: bool) -> Vec<String> {
    let (mut lines, mut ranges) = (Vec::new(), Vec::new());
    for (id, name) in format.numbers.iter().enumerate() {
        let seen = boards.iter().flat_map(|board| board.numbers[id].iter().copied());
        let Some((least, most)) = seen.minmax().into_option() else { continue };
        let range = if format.is_side(Amount::Number(id)) {
            (least.min(if has_border { 3 } else { 2 }), most.max(USUAL_MOST_SIDE))
        } else if format.repeat == Repeat::Counted(id) {
            (1, most.max(USUAL_MOST_BOARDS))
        } else if format.is_structural(id) {
            (least.min(1), most)
        } else {
            (least, most)
        };
        ranges.push((range, &name.text));
    }
    for group in ranges.chunk_by(|one, next| one.0 == next.0) {
        let (least, most) = group[0].0;
        lines.push(format!("{least} <= {} <= {most}", group.iter().map(|it| it.1).join(", ")));
    }
    lines
}

impl Guesser<'_> {
    /// Adds the promise, which `text` states, if every board keeps it.
    fn offer(&mut self, rule: Rule, text: String) -> bool {
        let format = self.format;
        let holds = self
            .boards
            .iter()
            .all(|board| check::holds(format, &rule, board, &format.tile_counts(board)));
        if holds {
            self.kept.push(text);
        }
        holds
    }

    fn promise_counts(&mut self, grid: &GridLayout, roles: &Roles) {
        if !roles.once.is_empty() {
            let each = roles.once.iter().map(|&tile| grid.quoted(tile)).join(", ");
            self.kept.push(format!("one {each}"));
        }
        if !roles.paired.is_empty() {
            self.kept.push(format!("pairs {}", self.tiles_text(&self.set_of(&roles.paired))));
        }
    }

    /// Returns whether there is one: walls all round, but for a mark such as an exit.
    fn guess_border(&mut self, roles: &Roles, wall: Option<Tile>) -> bool {
        let on_edge = self.tiles_on(|board| board.size.edge().collect());
        let is_fence = on_edge.iter().all(|tile| Some(tile) == wall || roles.once.contains(&tile));
        if !is_fence || self.boards.iter().any(|board| board.size.rows.min(board.size.cols) < 3) {
            return false;
        }
        self.kept.push(format!("border {}", self.tiles_text(&on_edge)));
        for &mark in &roles.once {
            let place = Place::Tiles(self.set_of(&[mark]));
            let text = format!("{} on edge", self.place_text(&place));
            self.offer(Rule::OnEdge(place), text);
        }
        true
    }

    /// Promises which tiles lie under the points, and returns the places that may end a route.
    fn guess_ends(&mut self, roles: &Roles, has_border: bool) -> Vec<Place> {
        let format = self.format;
        let single = format.points.iter().positions(|name| !name.is_listed()).map(Place::Named);
        let marks = roles.once.iter().map(|&mark| Place::Tiles(self.set_of(&[mark])));
        let mut ends = single.chain(marks).collect_vec();
        let mut places = (0..format.points.len()).map(Place::Named).collect_vec();

        // Where the input names no start or no goal, the statement usually means a corner.
        if places.is_empty() && ends.len() < 2 {
            places = match has_border {
                true => vec![Place::Fixed(INNER_CORNER)],
                false => vec![Place::Fixed(Point::default()), Place::Last],
            };
            if !ends.is_empty() {
                places.retain(|place| self.tiles_on(|board| place.cells(board)).iter().eq([PLAIN]));
            }
            if ends.is_empty() || has_border {
                ends.extend(places.clone());
            }
        }
        for place in places {
            let under = self.tiles_on(|board| place.cells(board));
            if under.iter().next().is_some() && under.others().iter().next().is_some() {
                self.kept.push(format!(
                    "{} on {}",
                    self.place_text(&place),
                    self.tiles_text(&under)
                ));
            }
        }
        ends
    }

    /// That all but the walls is one region, or else that there is a route between two ends.
    fn guess_routes(&mut self, wall: Tile, ends: &[Place]) {
        let avoiding = self.set_of(&[wall]);
        let open = avoiding.others();
        let text = format!("connected {}", self.tiles_text(&open));
        if !self.offer(Rule::Connected(open), text)
            && let [from, to] = ends
        {
            let (start, goal) = (self.place_text(from), self.place_text(to));
            let text =
                format!("route from {start} to {goal} avoiding {}", self.tiles_text(&avoiding));
            self.offer(Rule::Route { from: from.clone(), to: to.clone(), avoiding }, text);
        }
    }

    /// That all points differ, or else those of each list, and those in no list.
    fn guess_distinct_points(&mut self) {
        let points = &self.format.points;
        let all = (0..points.len()).collect_vec();
        if all.len() >= 2 && self.offer_distinct(&all) {
            return;
        }
        let (listed, single): (Vec<_>, Vec<_>) =
            all.iter().partition(|&&id| points[id].is_listed());
        for &id in &listed {
            self.offer_distinct(&[id]);
        }
        if single.len() >= 2 && !listed.is_empty() {
            self.offer_distinct(&single);
        }
    }

    fn offer_distinct(&mut self, ids: &[PointId]) -> bool {
        let places = ids.iter().copied().map(Place::Named).collect_vec();
        let text = format!("{} differ", places.iter().map(|it| self.place_text(it)).join(", "));
        self.offer(Rule::Differ(places), text)
    }

    /// The tiles that any board has on its `cells`.
    fn tiles_on(&self, cells: impl Fn(&Board) -> Vec<Point>) -> Tiles {
        let tiles =
            self.boards.iter().flat_map(|board| cells(board).into_iter().map(|at| board.tile(at)));
        self.set_of(&tiles.unique().collect_vec())
    }

    fn set_of(&self, tiles: &[Tile]) -> Tiles {
        self.format.tiles_where(|tile| tiles.contains(&tile))
    }

    fn tiles_text(&self, tiles: &Tiles) -> String {
        self.format.grid.as_ref().map_or(String::new(), |grid| grid.written(tiles))
    }

    fn place_text(&self, place: &Place) -> String {
        match place {
            Place::Named(id) => self.format.points[*id].text.clone(),
            Place::Tiles(tiles) => self.tiles_text(tiles),
            Place::Fixed(Point { row: 0, col: 0 }) => "first".into(),
            Place::Fixed(at) => format!("({} {})", at.row + 1, at.col + 1),
            Place::Last => "last".into(),
        }
    }
}
