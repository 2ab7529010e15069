//! A maze for a workload, and its text for each problem.

use fastrand::Rng;
use itertools::Itertools;
use xtask::{Dimensions, Point, make};

const WALL_CHANCE: f64 = 0.25;

#[derive(Clone)]
pub struct MazeText {
    pub size: Dimensions,
    is_wall: Vec<bool>,
    start: Point,
    goal: Point,
    /// Slides or portals.
    links: Vec<[Point; 2]>,
}

impl MazeText {
    /// From corner to corner.
    fn new(rows: usize, cols: usize, is_wall: impl FnMut(Point) -> bool) -> MazeText {
        let size = Dimensions::flat(rows, cols);
        MazeText {
            size,
            is_wall: size.points().map(is_wall).collect(),
            start: Point::default(),
            goal: size.last(),
            links: Vec::new(),
        }
    }

    pub fn open(rows: usize, cols: usize) -> MazeText {
        MazeText::new(rows, cols, |_| false)
    }

    pub fn corridor(rows: usize, cols: usize) -> MazeText {
        MazeText::new(rows, cols, |at| make::is_corridor_wall(at, cols))
    }

    /// Scattered walls, with a start, a goal and links anywhere.
    pub fn scattered(rng: &mut Rng, side: usize, links: usize) -> MazeText {
        let mut maze = MazeText::new(side, side, |_| rng.f64() < WALL_CHANCE);
        let mut pairs = std::iter::repeat_with(|| {
            [(); 2].map(|()| Point { row: rng.usize(..side), col: rng.usize(..side) })
        })
        .filter(|[from, to]| from != to);
        [maze.start, maze.goal] = pairs.next().unwrap_or_default();
        maze.links = pairs.take(links).collect();
        maze
    }

    /// The same from corner to corner, with the corners cleared lest a few walls end the search at once.
    pub fn crossing(rng: &mut Rng, side: usize, links: usize) -> MazeText {
        let mut maze = MazeText::scattered(rng, side, links);
        (maze.start, maze.goal) = (Point::default(), maze.size.last());
        for (row, col) in (0..4).cartesian_product(0..4) {
            let index = maze.size.index(Point { row, col });
            maze.is_wall[index] = false;
            maze.is_wall[maze.size.cells() - 1 - index] = false;
        }
        maze
    }

    /// Whether the start, the goal and the links' ends are all different cells.
    pub fn has_no_overlap(&self) -> bool {
        self.links.iter().flatten().chain([&self.start, &self.goal]).all_unique()
    }

    /// The sides and the rows. `ends` are the start's and the goal's tiles, and `letters` the links'.
    fn rows(
        &self,
        [floor, wall]: [u8; 2],
        ends: [u8; 2],
        letters: impl Iterator<Item = u8>,
    ) -> String {
        let mut tiles =
            self.is_wall.iter().map(|&is_wall| if is_wall { wall } else { floor }).collect_vec();
        let links =
            self.links.iter().zip(letters).flat_map(|(ends, letter)| ends.map(|at| (at, letter)));
        for (at, tile) in links.chain([self.start, self.goal].into_iter().zip(ends)) {
            tiles[self.size.index(at)] = tile;
        }
        let rows = tiles.chunks(self.size.cols).map(String::from_utf8_lossy).join("\n");
        format!("{} {}\n{rows}\n", self.size.rows, self.size.cols)
    }

    pub fn for_elixir(&self) -> String {
        self.rows(*b".#", *b"@*", [].into_iter())
    }

    pub fn for_corn_maze(&self) -> String {
        self.rows(*b".#", *b"@=", b'A'..=b'Z')
    }

    pub fn for_portal_maze(&self) -> String {
        let line =
            |[from, to]: &[Point; 2]| format!("{} {} {} {}\n", from.row, from.col, to.row, to.col);
        let (rows, portals) = (
            self.rows(*b"01", *b"00", std::iter::repeat(b'0')),
            self.links.iter().map(line).join(""),
        );
        format!("{rows}{}\n{portals}{}", self.links.len(), line(&[self.start, self.goal]))
    }
}
