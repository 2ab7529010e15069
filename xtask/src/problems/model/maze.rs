//! A board as a search sees it: walls, a start, a goal and links. A mistake may misread it.

use crate::format::{Board, Dimensions, Point, Tile};
use itertools::iproduct;

/// Each model's format lists the wall second among its tiles.
const WALL: Tile = 1;

/// A slide or a portal. A letter with no twin is a slide from a point to itself.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Point,
    pub to: Point,
    /// Only a slide has one.
    pub letter: Option<char>,
}

#[derive(Clone)]
pub struct Maze {
    pub rows: usize,
    pub cols: usize,
    walls: Vec<bool>,
    pub start: Point,
    pub goal: Option<Point>,
    pub links: Vec<Link>,
}

impl Maze {
    /// With its start at the top left, and no goal or links.
    pub fn new(rows: usize, cols: usize, is_wall: impl FnMut(Point) -> bool) -> Maze {
        let (start, goal) = (Point::default(), None);
        let mut maze = Maze { rows, cols, walls: Vec::new(), start, goal, links: Vec::new() };
        maze.walls = maze.points().map(is_wall).collect();
        maze
    }

    /// With no links yet.
    pub fn of_board(board: &Board, start: Point, goal: Point) -> Maze {
        let walls = board.tiles.iter().map(|&tile| tile == WALL).collect();
        let Dimensions { rows, cols, .. } = board.size;
        Maze { rows, cols, walls, start, goal: Some(goal), links: Vec::new() }
    }

    /// The same start, goal and links on another board.
    pub fn with_walls(&self, rows: usize, cols: usize, is_wall: impl FnMut(Point) -> bool) -> Maze {
        let (start, goal, links) = (self.start, self.goal, self.links.clone());
        Maze { start, goal, links, ..Maze::new(rows, cols, is_wall) }
    }

    /// In the corner of a square array, as a program holds it. The rest looks like walls, or like floor.
    pub fn padded(&self, is_wall_outside: bool) -> Maze {
        let side = self.rows.max(self.cols);
        let is_inside = |at: Point| at.row < self.rows && at.col < self.cols;
        self.with_walls(
            side,
            side,
            |at| if is_inside(at) { self.is_wall(at) } else { is_wall_outside },
        )
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        iproduct!(0..self.rows, 0..self.cols).map(|(row, col)| Point { row, col })
    }

    pub fn is_wall(&self, point: Point) -> bool {
        self.walls[point.row * self.cols + point.col]
    }

    pub fn has_walls(&self) -> bool {
        self.walls.contains(&true)
    }

    /// `None` off the board.
    pub fn offset(&self, from: Point, (down, right): (isize, isize)) -> Option<Point> {
        let row = from.row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let col = from.col.checked_add_signed(right).filter(|&col| col < self.cols)?;
        Some(Point { row, col })
    }

    pub fn move_named_points(&mut self, to: impl Fn(Point) -> Point) {
        let ends = self.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]);
        ends.chain([&mut self.start]).chain(&mut self.goal).for_each(|at| *at = to(*at));
    }

    pub fn start_and_goal(&self) -> impl Iterator<Item = Point> {
        [self.start].into_iter().chain(self.goal)
    }
}
