//! Where a random board has its points, and the tiles whose number is promised.

use super::caps::MOST_CELLS;
use super::rounds::WantedSize;
use super::worst_boards::WorstBoard;
use crate::format::{
    AROUND, Board, Dimensions, Format, Place, Point, PointId, Rule, Tile, Tiles, repair,
};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// After this many random cells that do not fit, the board is searched in order.
const RANDOM_TRIES: usize = 8;

/// After so many special placements the rest go anywhere, or a long list would crowd in one spot.
const MOST_SPECIAL: usize = 12;

/// How to choose a cell.
#[derive(Clone, Copy, PartialEq)]
enum Placement {
    Anywhere,
    /// Where a mistake is likely to show, such as in a corner or beside an earlier point.
    Special,
    Edge,
}

/// The places that one promise says are all different, and the cells that they have so far.
struct DistinctPlaces<'a> {
    places: &'a [Place],
    cells: HashSet<Point>,
}

struct Placer<'a> {
    format: &'a Format,
    rng: &'a mut Rng,
    board: &'a mut Board,
    /// The tiles that another may go over.
    free: &'a Tiles,
    /// The top left part of the board that is used. It is all of a grid.
    window: Dimensions,
    /// The cells for the first two special placements, taken from the back.
    ends: Vec<Point>,
    /// The cells of the special placements so far.
    placed: Vec<Point>,
    /// The cells under points, whose tiles stay as they are.
    occupied: HashSet<Point>,
    /// Where the last search in order stopped, so that a crowded board is passed over only once.
    cursor: usize,
}

/// `quotas` say how many cells each of the format's counted sets may have.
pub fn fill(
    format: &Format,
    rng: &mut Rng,
    quotas: &[RangeInclusive<usize>],
    free: &Tiles,
    wanted: WantedSize,
    board: &mut Board,
) {
    let window = match format.grid {
        Some(_) => board.size,
        None => Dimensions::flat(
            board.size.rows.min(wanted.size.rows),
            board.size.cols.min(wanted.size.cols),
        ),
    };
    repair::ground(format, board);
    let ends =
        special_ends(rng, window, format.inside_border(window), wanted.round_size.worst_board);
    let (placed, occupied) = (Vec::new(), HashSet::new());
    let mut placer = Placer { format, rng, board, free, window, ends, placed, occupied, cursor: 0 };

    // What is promised goes first, while there is room.
    let mut tile_counts = format.tile_counts(placer.board);
    // A tile that occurs once is the likeliest start or goal, so those get the special ends.
    for (tiles, quota) in format.counted.iter().zip(quotas).sorted_by_key(|it| *it.1 != (1..=1)) {
        placer.top_up(tiles, *quota.start(), &mut tile_counts);
    }
    let (listed, single): (Vec<_>, Vec<_>) =
        (0..format.points.len()).partition(|&id| format.points[id].is_listed());
    placer.place_points(&single);
    placer.place_points(&listed);
    if wanted.round_size.worst_board.is_none() {
        placer.add_scarce_tiles(quotas, &mut tile_counts);
    }
    repair::tiles(format, board);
}

/// The cells for the goal and the start, in that order.
fn special_ends(
    rng: &mut Rng,
    window: Dimensions,
    inside: Dimensions,
    worst_board: Option<WorstBoard>,
) -> Vec<Point> {
    let [first, last] =
        [Point::default(), inside.last()].map(|at| window.point_of_inner(inside, at));
    if let Some(board) = worst_board {
        return vec![window.point_of_inner(inside, (board.shape.goal)(inside)), first];
    }
    let [any, other] = [(); 2].map(|()| window.random_point(rng));
    match rng.u8(0..12) {
        // The longest way, which fills a queue or overflows a counter.
        0..=2 => vec![last, first],
        3 => vec![first, last],
        4 => vec![any, any],
        _ => vec![any, other],
    }
}

impl<'a> Placer<'a> {
    /// Adds tiles of the set until there are `count`, or no room is left.
    fn top_up(&mut self, tiles: &Tiles, count: usize, tile_counts: &mut [usize]) {
        let kinds = tiles.iter().collect_vec();
        for _ in tiles.cells_in(tile_counts)..count {
            let tile = kinds[self.rng.usize(..kinds.len())];
            let edge =
                |rule: &Rule| matches!(rule, Rule::OnEdge(Place::Tiles(set)) if set.has(tile));
            let usual = if self.free.has(tile) { Placement::Anywhere } else { Placement::Special };
            let placement = if self.format.rules().any(edge) { Placement::Edge } else { usual };
            let fits =
                |placer: &Self, at| !tiles.has(placer.board.tile(at)) && placer.may_lay(at, tile);
            let Some(at) = self.find(placement, fits) else { return };
            tile_counts[usize::from(self.board.tile(at))] -= 1;
            tile_counts[usize::from(tile)] += 1;
            self.board.set_tile(at, tile);
        }
    }

    /// Adds tiles that are limited but need not occur: usually a few kinds, and sometimes every one.
    fn add_scarce_tiles(&mut self, quotas: &[RangeInclusive<usize>], tile_counts: &mut [usize]) {
        let format = self.format;
        let pairs = format.tiles_where(|tile| format.is_paired(tile));
        let pairs = pairs.iter().map(|tile| (format.tiles_where(|it| it == tile), 2..=2));
        let counted = format.counted.iter().cloned().zip(quotas.iter().cloned());
        let on_edge = format.rules().filter_map(|rule| match rule {
            Rule::OnEdge(Place::Tiles(tiles)) if !format.counted.contains(tiles) => {
                Some((tiles.clone(), 0..=usize::MAX))
            }
            _ => None,
        });
        let optional = counted.chain(on_edge).filter(|(tiles, quota)| {
            quota.start() < quota.end()
                && tiles.iter().all(|tile| !self.free.has(tile) && !format.is_paired(tile))
        });
        let mut sets = optional.chain(pairs).collect_vec();
        self.rng.shuffle(&mut sets);
        let is_crowded = self.rng.u8(0..5) == 0;
        sets.truncate(if is_crowded { sets.len() } else { self.rng.usize(0..=3) });
        for (tiles, quota) in sets {
            let (least, most) = quota.into_inner();
            let more = if is_crowded { self.window.cells() / 3 } else { self.rng.usize(1..=3) };
            self.top_up(&tiles, least.saturating_add(more).min(most), tile_counts);
        }
    }

    /// An entry at a time, so that the two ends of a portal are placed one after the other.
    fn place_points(&mut self, ids: &[PointId]) {
        let format = self.format;
        let mut groups = self.distinct_places();
        let mut entries = Vec::new();
        for &id in ids {
            let length = format.points[id].list.map_or(1, |length| self.board.amount(length));
            entries.extend((0..length).map(|entry| (entry, id)));
        }
        let grounds = Vec::from_iter((0..format.points.len()).map(|id| self.ground_for(id)));
        let mut is_full = false;
        for (_, id) in entries.into_iter().sorted() {
            let (place, ground) = (Place::Named(id), &grounds[id]);
            let mut own_groups =
                groups.iter_mut().filter(|it| it.places.contains(&place)).collect_vec();
            let fits = |placer: &Self, at| {
                let is_taken = own_groups.iter().any(|group| group.cells.contains(&at));
                !is_taken
                    && (placer.has_ground(at, ground) || placer.ground_to_lay(at, ground).is_some())
            };
            // With no room, any cell will do: the board is then refused for the promise that it breaks.
            let found = if is_full { None } else { self.find(self.placement_of(&place), fits) };
            is_full = found.is_none();
            if let Some(at) = found.filter(|&at| !self.has_ground(at, ground))
                && let Some(tile) = self.ground_to_lay(at, ground)
            {
                self.board.set_tile(at, tile);
            }
            let at = found.unwrap_or_default();
            own_groups.iter_mut().for_each(|group| _ = group.cells.insert(at));
            self.occupied.insert(at);
            self.board.points[id].push(at);
        }
    }

    fn distinct_places(&self) -> Vec<DistinctPlaces<'a>> {
        let mut groups = Vec::new();
        for rule in self.format.rules() {
            if let Rule::Differ(places) = rule {
                let cells = places.iter().flat_map(|place| place.cells(self.board)).collect();
                groups.push(DistinctPlaces { places, cells });
            }
        }
        groups
    }

    fn placement_of(&self, place: &Place) -> Placement {
        let is_on_edge =
            self.format.rules().any(|it| matches!(it, Rule::OnEdge(own) if own == place));
        if is_on_edge { Placement::Edge } else { Placement::Special }
    }

    fn has_ground(&self, at: Point, ground: &Tiles) -> bool {
        self.board.tiles.is_empty() || ground.has(self.board.tile(at))
    }

    /// A tile of `ground` that may go over the one in this cell.
    fn ground_to_lay(&self, at: Point, ground: &Tiles) -> Option<Tile> {
        ground.iter().find(|&tile| self.free.has(tile)).filter(|&tile| self.may_lay(at, tile))
    }

    fn may_lay(&self, at: Point, tile: Tile) -> bool {
        let is_spare = self.free.has(self.board.tile(at)) && !self.occupied.contains(&at);
        is_spare && self.format.border_allows(self.board, at, tile)
    }

    /// The tiles that the point may stand on.
    fn ground_for(&self, id: PointId) -> Tiles {
        let own = Place::Named(id);
        self.format.tiles_where(|tile| {
            self.format.rules().all(|rule| match rule {
                Rule::On(place, tiles) if *place == own => tiles.has(tile),
                Rule::Route { from, to, avoiding } if [from, to].contains(&&own) => {
                    !avoiding.has(tile)
                }
                _ => true,
            })
        })
    }

    /// A cell that `fits`: the next of the ends, or a random one, or failing those the next in order.
    fn find(&mut self, placement: Placement, fits: impl Fn(&Self, Point) -> bool) -> Option<Point> {
        let (size, cells) = (self.board.size, self.window.cells().min(MOST_CELLS));
        for tries in 0..RANDOM_TRIES + cells {
            let mut at = if tries == 0
                && placement != Placement::Anywhere
                && let Some(end) = self.ends.pop()
            {
                end
            } else if tries < RANDOM_TRIES {
                self.random_cell(placement)
            } else {
                self.cursor = (self.cursor + 1) % cells;
                self.window.point(self.cursor)
            };
            if placement == Placement::Edge && !size.is_on_edge(at) {
                let edges = edges_in_line_with(at, size);
                let distance = |edge: &Point| edge.row.abs_diff(at.row) + edge.col.abs_diff(at.col);
                // One that is next to the edge may be the end of a corridor, and must stay there.
                let beside = edges.into_iter().find(|edge| tries == 0 && distance(edge) == 1);
                at = beside.unwrap_or_else(|| edges[self.rng.usize(..edges.len())]);
            }
            if fits(self, at) {
                if placement != Placement::Anywhere {
                    self.placed.push(at);
                }
                return Some(at);
            }
        }
        None
    }

    /// Half of the time, a special one: one that has something to do with those before it.
    fn random_cell(&mut self, placement: Placement) -> Point {
        let any = self.window.random_point(self.rng);
        let Some(&last) = self.placed.last() else { return any };
        if placement == Placement::Anywhere || self.placed.len() >= MOST_SPECIAL {
            return any;
        }
        let end = self.placed[self.rng.usize(..self.placed.len().min(2))];
        let way = AROUND[self.rng.usize(..AROUND.len())];
        match self.rng.u8(0..14) {
            // Beside the start or the goal, a slide is in the way, and may have to be ridden back.
            0..=2 => self.board.size.offset(end, way).unwrap_or(any),
            // A program may look for a slide's twin only in another row and another column.
            3 => Point { row: last.row, ..any },
            4 => Point { col: last.col, ..any },
            5 => self.board.size.offset(last, way).unwrap_or(any),
            6 => self.placed[self.rng.usize(..self.placed.len())],
            _ => any,
        }
    }
}

/// The cells on the edge of its floor that are straight above, below, left and right of `at`.
fn edges_in_line_with(at: Point, size: Dimensions) -> [Point; 4] {
    let top = at.row - at.row % size.rows;
    let (above, below) = (Point { row: top, ..at }, Point { row: top + size.rows - 1, ..at });
    [above, below, Point { col: 0, ..at }, Point { col: size.cols - 1, ..at }]
}
