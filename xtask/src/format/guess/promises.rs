//! The promises that a statement might make, less those that some sample breaks.

use crate::format::promise::Place;
use crate::format::{Amount, Case, Format, GridLayout, PLAIN, Point, Repeat, Tile};
use itertools::Itertools;

/// Sides go up to this, or to the largest sample's.
const USUAL_MOST_SIDE: i64 = 10;

/// A format that counts its cases surely allows this many.
const USUAL_MOST_CASES: i64 = 3;

/// With more kinds, the tiles are values such as heights, and no one of them is promised.
const MOST_KINDS: usize = 64;

struct Guesser<'a> {
    format: &'a Format,
    /// Of the format so far.
    layout: &'a str,
    cases: &'a [Case],
    kept: Vec<String>,
}

/// The lines to add to `layout`, which is the text of `format`.
pub fn kept_by(format: &Format, layout: &str, cases: &[Case]) -> Vec<String> {
    let mut guesser = Guesser { format, layout, cases, kept: Vec::new() };
    let has_border = format.grid.as_ref().is_some_and(|grid| guesser.guess_tiles(grid));
    let names = format.points.iter().map(|name| &name.text).collect_vec();
    if names.len() < 2 || !guesser.keep(format!("{} differ", names.iter().join(", "))) {
        for name in format.points.iter().filter(|name| name.is_listed()) {
            guesser.keep(format!("{} differ", name.text));
        }
        let single = format.points.iter().filter(|name| !name.is_listed()).collect_vec();
        if (2..names.len()).contains(&single.len()) {
            guesser.keep(format!("{} differ", single.iter().map(|name| &name.text).join(", ")));
        }
    }
    [bounds(format, cases, has_border), guesser.kept].concat()
}

fn bounds(format: &Format, cases: &[Case], has_border: bool) -> Vec<String> {
    let bounded = format.numbers.iter().enumerate().filter_map(|(id, name)| {
        let seen = cases.iter().flat_map(|case| case.numbers[id].iter().copied());
        let (least, most) = seen.minmax().into_option()?;
        let range = match format.is_side(Amount::Number(id)) {
            true => (least.min(if has_border { 3 } else { 2 }), most.max(USUAL_MOST_SIDE)),
            false if format.repeat == Repeat::Counted(id) => (1, most.max(USUAL_MOST_CASES)),
            false if format.is_structural(id) => (least.min(1), most),
            false => (least, most),
        };
        Some((range, &name.text))
    });
    let groups = bounded.chunk_by(|(range, _)| *range);
    let lines = groups.into_iter().map(|((least, most), names)| {
        format!("{least} <= {} <= {most}", names.map(|it| it.1).join(", "))
    });
    let mut lines = lines.collect_vec();
    if let Some([_, rows, cols]) = format.sides
        && rows != cols
        && cases.iter().all(|case| case.size.rows == case.size.cols)
        && matches!(rows, Amount::Number(_))
    {
        lines.push(
            "# Every sample is square, so check that H counts the rows and W the columns.".into(),
        );
    }
    lines
}

impl Guesser<'_> {
    /// Adds the promise if every case keeps it.
    fn keep(&mut self, promise: String) -> bool {
        // A route between tiles can be stated only along with their `one`.
        let once =
            self.kept.iter().find(|line| line.starts_with("one ")).map_or("", String::as_str);
        let format = Format::parse(&format!("{}{once}\n{promise}", self.layout));
        let holds = format.is_ok_and(|format| self.cases.iter().all(|case| format.allows(case)));
        self.kept.extend(holds.then_some(promise));
        holds
    }

    /// Returns whether there is a border.
    fn guess_tiles(&mut self, grid: &GridLayout) -> bool {
        let (format, cases) = (self.format, self.cases);
        let censuses = cases.iter().map(|case| case.census(format)).collect_vec();
        let kinds = if grid.tiles.len() > MOST_KINDS { 0..0 } else { 0..grid.tiles.len() as Tile };
        let always = |tile: Tile, test: fn(usize) -> bool| {
            censuses.iter().all(|it| test(it[usize::from(tile)]))
        };
        let (once, rest): (Vec<_>, Vec<_>) =
            kinds.partition(|&tile| tile != PLAIN && always(tile, |count| count == 1));
        let is_letter = |tile: Tile| {
            grid.tiles.len() > 2
                && !grid.is_numeric
                && grid.tiles[usize::from(tile)].starts_with(char::is_alphanumeric)
        };
        let (paired, ground): (Vec<_>, Vec<_>) = rest.into_iter().partition(|&tile| {
            tile != PLAIN && is_letter(tile) && always(tile, |count| count == 0 || count == 2)
        });
        let each = |tiles: &[Tile]| tiles.iter().map(|&tile| grid.quoted(tile)).join(", ");
        let set = |tiles: &[Tile]| {
            let tiles =
                tiles.iter().sorted().dedup().map(|&tile| grid.tiles[usize::from(tile)].clone());
            super::reading::written(tiles.collect(), grid.is_numeric)
        };
        // A promise about no tiles does not parse, and so is not kept.
        self.keep(format!("one {}", each(&once)));
        self.keep(format!("pairs {}", set(&paired)));
        let present =
            ground.iter().copied().filter(|&tile| always(tile, |count| count > 0)).collect_vec();
        self.keep(format!("1 <= {}", each(&present)));

        let is_hash = |tile: &Tile| grid.tiles[usize::from(*tile)] == "#";
        let mut walls = ground.iter().copied().filter(|&tile| tile != PLAIN);
        let wall = Vec::from_iter(walls.clone().find(is_hash).or(walls.next()));
        let on_edge = cases
            .iter()
            .flat_map(|case| case.size.edge().map(|at| case.tile(at)))
            .unique()
            .collect_vec();
        let has_border = on_edge.iter().all(|tile| wall.contains(tile) || once.contains(tile))
            && cases.iter().all(|case| case.size.rows.min(case.size.cols) >= 3)
            && self.keep(format!("border {}", set(&on_edge)));
        for &mark in once.iter().filter(|_| has_border) {
            self.keep(format!("{} on edge", grid.quoted(mark)));
        }

        let single =
            format.points.iter().filter(|name| !name.is_listed()).map(|name| name.text.clone());
        let mut ends = single.chain(once.iter().map(|&mark| grid.quoted(mark))).collect_vec();
        let mut places = format
            .points
            .iter()
            .enumerate()
            .map(|(id, name)| (name.text.clone(), Place::Named(id)))
            .collect_vec();
        if ends.len() < 2 && format.points.is_empty() {
            let corners = match has_border {
                true => vec![("(2 2)".into(), Place::Fixed(Point { row: 1, col: 1 }))],
                false => vec![
                    ("first".into(), Place::Fixed(Point::default())),
                    ("last".into(), Place::Last),
                ],
            };
            let is_plain =
                |place: &Place| cases.iter().all(|case| case.tile(place.cells(case)[0]) == PLAIN);
            places = corners
                .into_iter()
                .filter(|(_, place)| ends.is_empty() || is_plain(place))
                .collect();
            if ends.is_empty() || has_border {
                ends.extend(places.iter().map(|(name, _)| name.clone()));
            }
        }
        for (name, place) in places {
            let under = cases
                .iter()
                .flat_map(|case| place.cells(case).into_iter().map(|at| case.tile(at)))
                .unique()
                .collect_vec();
            if under.len() < grid.tiles.len() {
                self.keep(format!("{name} on {}", set(&under)));
            }
        }
        let open = (0..grid.tiles.len() as Tile).filter(|tile| !wall.contains(tile)).collect_vec();
        let is_connected = !wall.is_empty() && self.keep(format!("connected {}", set(&open)));
        if let (false, [from, to]) = (is_connected, &ends[..]) {
            self.keep(format!("route from {from} to {to} avoiding {}", set(&wall)));
        }
        has_border
    }
}
