//! What there is to draw of one board, whatever the medium.

use super::search::SearchLayer;
use crate::format::{Board, Dimensions, Format, PLAIN, Point, Tile};
use crate::problems::{Maze, Model};
use colorous::Color;
use itertools::Itertools;
use std::collections::HashMap;

const FLOOR: Color = Color { r: 0xe3, g: 0xe5, b: 0xea };
const WALL: Color = Color { r: 0x3d, g: 0x44, b: 0x54 };

/// Past this, a browser would hardly open the picture, and no terminal would show it.
pub const MOST_CELLS: usize = 2_000_000;

/// A larger board with no grid is cut down to the corner that has its points.
const MOST_EMPTY_CELLS: usize = 400;

pub struct Picture {
    pub title: String,
    /// Of one floor.
    pub size: Dimensions,
    /// What the problem calls the top row and the left column.
    pub origin: usize,
    pub kinds: Vec<TileKind>,
    /// Row by row, as places in `kinds`. Empty if all are plain.
    tiles: Vec<usize>,
    /// Each with its name.
    pub points: Vec<(String, Point)>,
    /// Only where the rule for a move is known.
    pub search: Option<SearchLayer>,
}

/// A kind of tile.
pub struct TileKind {
    pub symbol: String,
    pub colour: Color,
}

impl TileKind {
    pub fn is_dark(&self) -> bool {
        self.colour.as_tuple() == WALL.as_tuple()
    }
}

impl Picture {
    /// One for each floor. `number` is the board's, from 1.
    pub fn of_board(format: &Format, board: &Board, number: usize) -> Vec<Picture> {
        if !format.has_sides() {
            return Vec::new();
        }
        let points = format.points.iter().zip(&board.points).flat_map(|(name, points)| {
            let label = |entry: usize| {
                if name.is_listed() { format!("{}{entry}", name.text) } else { name.text.clone() }
            };
            points.iter().zip(1..).map(move |(&at, entry)| (label(entry), at))
        });
        let points = points.collect_vec();
        let Dimensions { floors, rows, cols } = board.size;
        let (mut size, mut part) = (Dimensions::flat(rows, cols), String::new());
        if board.tiles.is_empty() && size.cells() > MOST_EMPTY_CELLS {
            let reach =
                |of: fn(Point) -> usize| points.iter().map(|it| of(it.1) + 2).max().unwrap_or(1);
            size = Dimensions::flat(reach(|at| at.row).min(rows), reach(|at| at.col).min(cols));
        }
        if size != Dimensions::flat(rows, cols) {
            part = format!(", of which the top left {}×{}", size.rows, size.cols);
        }
        let of_floor = |floor: usize| {
            let (kinds, tiles) = kinds_and_tiles(format, board, floor);
            let which = if floors > 1 {
                format!("floor {} of {floors}, ", floor + 1)
            } else {
                String::new()
            };
            Picture {
                title: format!("{}{which}{rows}×{cols}{part}", board_in_title(format, number)),
                size,
                origin: format.origin(),
                kinds,
                tiles,
                points: points.clone(),
                search: None,
            }
        };
        (0..floors).map(of_floor).collect()
    }

    pub fn of_search(model: &dyn Model, format: &Format, maze: &Maze, number: usize) -> Picture {
        let (name, Maze { rows, cols, .. }) = (model.facts().name, maze);
        let search = (rows * cols <= MOST_CELLS).then(|| SearchLayer::of(model, maze));
        let result = search.as_ref().map_or(String::new(), |search| format!(": {}", search.result));
        Picture {
            title: format!("{name}, {}{rows}×{cols}{result}", board_in_title(format, number)),
            size: Dimensions::flat(*rows, *cols),
            origin: format.origin(),
            kinds: vec![
                TileKind { symbol: ".".into(), colour: FLOOR },
                TileKind { symbol: "#".into(), colour: WALL },
            ],
            tiles: maze.points().map(|at| usize::from(maze.is_wall(at))).collect(),
            points: Vec::new(),
            search,
        }
    }

    /// Its place in `kinds`.
    pub fn tile(&self, at: Point) -> usize {
        self.tiles.get(self.size.index(at)).copied().unwrap_or(PLAIN.into())
    }

    pub fn kind(&self, at: Point) -> &TileKind {
        &self.kinds[self.tile(at)]
    }

    /// The names of the points on each cell that has any.
    pub fn labels(&self) -> HashMap<Point, String> {
        let names = self.points.iter().map(|(name, at)| (*at, name)).into_group_map();
        let label = |names: Vec<&String>| {
            if names.len() > 2 { format!("{},…", names[0]) } else { names.iter().join(",") }
        };
        names.into_iter().map(|(at, names)| (at, label(names))).collect()
    }
}

fn board_in_title(format: &Format, number: usize) -> String {
    if format.has_many_boards() { format!("case {number}, ") } else { String::new() }
}

/// Those of one floor. Each value of a wide range is a kind of its own, coloured by its rank.
fn kinds_and_tiles(format: &Format, board: &Board, floor: usize) -> (Vec<TileKind>, Vec<usize>) {
    let mut kinds = kinds(format);
    let Some(grid) = &format.grid else { return (kinds, Vec::new()) };
    let area = board.size.rows * board.size.cols;
    let cells = floor * area..(floor + 1) * area;
    let value_in = |cell: usize| grid.range_of(board.tiles[cell]).map(|_| board.values[cell]);
    let values = cells.clone().filter_map(value_in).sorted().dedup().collect_vec();
    let tiles = cells.map(|cell| match value_in(cell) {
        Some(value) => kinds.len() + values.partition_point(|&other| other < value),
        None => usize::from(board.tiles[cell]),
    });
    let tiles = tiles.collect();
    for (rank, value) in values.iter().enumerate() {
        kinds.push(TileKind { symbol: value.to_string(), colour: shade(rank, values.len()) });
    }
    (kinds, tiles)
}

/// From the light part of a scale.
fn shade(rank: usize, count: usize) -> Color {
    colorous::YELLOW_ORANGE_BROWN.eval_continuous(0.6 * rank as f64 / count as f64)
}

/// Dark text reads on all but the wall's colour.
fn kinds(format: &Format) -> Vec<TileKind> {
    let Some(grid) = &format.grid else {
        return vec![TileKind { symbol: ".".into(), colour: FLOOR }];
    };
    let (count, marks) = (grid.tiles.len(), &format.marks);
    // So many kinds of ground are heights or costs, and get a scale.
    let is_scale = (0..count as Tile).filter(|&tile| !marks.has(tile)).count() > 8;
    let wall = format.wall().filter(|&wall| !is_scale || grid.tiles[usize::from(wall)] == "#");
    let mut palette =
        [6, 3, 4, 5, 7, 1, 9, 0, 2, 11].map(|index| colorous::SET3[index]).into_iter().cycle();
    let kind = |(symbol, tile): (&String, Tile)| {
        let colour = match tile {
            PLAIN => FLOOR,
            _ if Some(tile) == wall => WALL,
            _ if is_scale && !marks.has(tile) => shade(tile.into(), count),
            _ => palette.next().unwrap_or(FLOOR),
        };
        TileKind { symbol: symbol.clone(), colour }
    };
    grid.tiles.iter().zip(0..).map(kind).collect()
}
