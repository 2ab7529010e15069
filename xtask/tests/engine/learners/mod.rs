//! The solutions that learners write, each with any one named slip in it.

mod links;
mod plain;

pub use plain::stranger;

use crate::fake::{Output, Stop};
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

type Point = (i32, i32);

/// Right and down come first, and the diagonals last.
const AROUND: [Point; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A search that pops more has gone wrong.
const MOST_POPS: usize = 200_000;

/// The program for one of our six. With the `slip` "none", it is right.
pub fn learner(problem: &str, slip: &str) -> impl Fn(&str) -> Output {
    let solve = match problem {
        "elixir" => plain::elixir,
        "knight" => plain::knight,
        "maze_path" => plain::maze_path,
        "wrap_maze" => plain::wrap_maze,
        "corn_maze" => links::corn_maze,
        _ => links::portal_maze,
    };
    move |input| solve(&mut Input::of(input), slip)
}

/// What a row and a column are checked against.
fn bounds(slip: &str, (rows, cols): Point) -> Point {
    match slip {
        "swapped_bounds" => (cols, rows),
        "rows_twice" | "rows_twice_and_checks_indexes" => (rows, rows),
        "cols_twice" => (cols, cols),
        _ => (rows, cols),
    }
}

struct Input<'a>(VecDeque<&'a str>);

impl Input<'_> {
    fn of(text: &str) -> Input<'_> {
        Input(text.split_whitespace().collect())
    }

    fn number(&mut self) -> i32 {
        self.0.pop_front().unwrap().parse().unwrap()
    }

    fn point(&mut self) -> Point {
        (self.number(), self.number())
    }

    /// Tile by tile, as `scanf(" %c")` reads them.
    fn maze(&mut self, (rows, cols): Point) -> Maze {
        let mut tiles = Vec::new();
        while tiles.len() < (rows * cols) as usize {
            tiles.extend(self.0.pop_front().unwrap().bytes());
        }
        Maze { rows, cols, tiles }
    }
}

struct Maze {
    rows: i32,
    cols: i32,
    tiles: Vec<u8>,
}

impl Maze {
    /// Off the board is a wall.
    fn tile(&self, (row, col): Point) -> u8 {
        let is_inside = (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
        if is_inside { self.tiles[(row * self.cols + col) as usize] } else { b'#' }
    }

    fn is_open(&self, at: Point) -> bool {
        !b"#1".contains(&self.tile(at))
    }

    fn find_all(&self, tile: u8) -> impl Iterator<Item = Point> {
        let indexes = (0..).zip(&self.tiles).filter(move |it| *it.1 == tile);
        indexes.map(|(index, _)| (index / self.cols, index % self.cols))
    }

    fn find(&self, tile: u8) -> Point {
        self.find_all(tile).next().unwrap()
    }

    fn walks(&self, (row, col): Point, slip: &str) -> Vec<Point> {
        let ways = match slip {
            "only_right_and_down" => &AROUND[..2],
            "diagonals" => &AROUND[..],
            _ => &AROUND[..4],
        };
        let around = ways.iter().map(|(down, right)| (row + down, col + right));
        let (rows, cols) = bounds(slip, (self.rows, self.cols));
        around.filter(|&to| to.0 < rows && to.1 < cols && self.is_open(to)).collect()
    }
}

/// The steps to each cell that has been seen.
#[derive(Default)]
struct Steps(HashMap<Point, i32>);

impl Steps {
    fn search(
        &mut self,
        start: Point,
        slip: &str,
        mut moves: impl FnMut(&mut Steps, Point) -> Vec<Point>,
    ) -> Result<(), Stop> {
        let mut queue = VecDeque::from([(start, 0)]);
        if slip != "start_is_never_marked" {
            self.0.insert(start, 0);
        }
        for _ in 0..MOST_POPS {
            let next = if slip == "depth_first" { queue.pop_back() } else { queue.pop_front() };
            let Some((from, steps)) = next else { return Ok(()) };
            if slip == "marks_on_pop" {
                self.0.insert(from, steps);
            }
            for to in moves(self, from) {
                if let Entry::Vacant(unseen) = self.0.entry(to) {
                    if slip != "marks_on_pop" {
                        unseen.insert(steps + 1);
                    }
                    queue.push_back((to, steps + 1));
                }
            }
        }
        Err(Stop::Spin)
    }

    /// The answer's line, with the problem's word for no way.
    fn line(&self, goal: Point, no_way: &str) -> String {
        self.0.get(&goal).map_or(format!("{no_way}\n"), |steps| format!("{steps}\n"))
    }
}
