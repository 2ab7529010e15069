//! One case of any of the problems, in plain coordinates.

use grid_bfs::grid::{Cell, Grid};
use itertools::iproduct;
use std::fmt;

/// From 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: usize,
    pub col: usize,
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Point {
        Point { row: cell.row(), col: cell.col() }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A slide or a portal. A letter with no twin is a slide from a point to itself.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Point,
    pub to: Point,
    /// Only a slide has one.
    pub letter: Option<char>,
}

/// What a point of an instance is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Start,
    Goal,
    LinkFrom { link: usize },
    LinkTo { link: usize },
}

#[derive(Clone)]
pub struct Instance {
    pub rows: usize,
    pub cols: usize,
    walls: Vec<bool>,
    pub start: Point,
    pub goal: Option<Point>,
    pub links: Vec<Link>,
}

impl Instance {
    /// With its start at the top left, and no goal or links.
    pub fn new(rows: usize, cols: usize, is_wall: impl FnMut(Point) -> bool) -> Instance {
        let (start, goal) = (Point::default(), None);
        let mut instance =
            Instance { rows, cols, walls: Vec::new(), start, goal, links: Vec::new() };
        instance.walls = instance.points().map(is_wall).collect();
        instance
    }

    pub fn from_maze(maze: &Grid<u8>, wall: u8, start: Cell, goal: Cell) -> Instance {
        let size = maze.size();
        let instance =
            Instance::new(size.rows(), size.cols(), |at| maze[size.cell(at.row, at.col)] == wall);
        Instance { start: start.into(), goal: Some(goal.into()), ..instance }
    }

    /// The same start, goal and links on another board.
    pub fn with_walls(
        &self,
        rows: usize,
        cols: usize,
        is_wall: impl FnMut(Point) -> bool,
    ) -> Instance {
        let (start, goal, links) = (self.start, self.goal, self.links.clone());
        Instance { start, goal, links, ..Instance::new(rows, cols, is_wall) }
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        iproduct!(0..self.rows, 0..self.cols).map(|(row, col)| Point { row, col })
    }

    pub fn last_point(&self) -> Point {
        Point { row: self.rows - 1, col: self.cols - 1 }
    }

    pub fn is_on_edge(&self, point: Point) -> bool {
        [0, self.rows - 1].contains(&point.row) || [0, self.cols - 1].contains(&point.col)
    }

    pub fn is_wall(&self, point: Point) -> bool {
        self.walls[point.row * self.cols + point.col]
    }

    pub fn has_walls(&self) -> bool {
        self.walls.contains(&true)
    }

    pub fn set_wall(&mut self, point: Point, is_wall: bool) {
        self.walls[point.row * self.cols + point.col] = is_wall;
    }

    /// `None` off the board.
    pub fn offset(&self, from: Point, (down, right): (isize, isize)) -> Option<Point> {
        let row = from.row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let col = from.col.checked_add_signed(right).filter(|&col| col < self.cols)?;
        Some(Point { row, col })
    }

    pub fn roles(&self) -> impl Iterator<Item = (Role, Point)> {
        let ends = self.links.iter().enumerate().flat_map(|(link, it)| {
            [(Role::LinkFrom { link }, it.from), (Role::LinkTo { link }, it.to)]
        });
        let goal = self.goal.map(|goal| (Role::Goal, goal));
        [(Role::Start, self.start)].into_iter().chain(goal).chain(ends)
    }

    pub fn place(&mut self, role: Role, at: Point) {
        match role {
            Role::Start => self.start = at,
            Role::Goal => self.goal = Some(at),
            Role::LinkFrom { link } => self.links[link].from = at,
            Role::LinkTo { link } => self.links[link].to = at,
        }
    }

    /// The points that have a role.
    pub fn named_points(&self) -> impl Iterator<Item = Point> {
        self.roles().map(|(_, point)| point)
    }

    pub fn move_named_points(&mut self, to: impl Fn(Point) -> Point) {
        for (role, point) in Vec::from_iter(self.roles()) {
            self.place(role, to(point));
        }
    }

    pub fn start_and_goal(&self) -> impl Iterator<Item = Point> {
        [self.start].into_iter().chain(self.goal)
    }

    pub fn clear_named_points(&mut self) {
        for point in Vec::from_iter(self.named_points()) {
            self.set_wall(point, false);
        }
    }

    /// `rows cols` and the rows, with each role's `mark` written over the floor.
    pub fn text(&self, floor: char, wall: char, mark: impl Fn(Role) -> Option<char>) -> String {
        let mut tiles: Vec<char> =
            self.walls.iter().map(|&it| if it { wall } else { floor }).collect();
        for (role, point) in self.roles() {
            if let Some(mark) = mark(role) {
                tiles[point.row * self.cols + point.col] = mark;
            }
        }
        let rows = tiles.chunks(self.cols).flat_map(|row| row.iter().chain(&['\n']));
        format!("{} {}\n{}", self.rows, self.cols, String::from_iter(rows))
    }
}
