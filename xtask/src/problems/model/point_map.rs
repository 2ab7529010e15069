//! A value for some of a maze's points. Hashing them would take most of `stress`'s time.

use super::{Maze, Point};

pub struct PointMap<T> {
    cols: usize,
    values: Vec<Option<T>>,
}

impl<T: Copy> PointMap<T> {
    /// Of two entries for one point, the later counts.
    pub fn of(maze: &Maze, entries: impl IntoIterator<Item = (Point, T)>) -> Self {
        let mut map = PointMap { cols: maze.cols, values: vec![None; maze.rows * maze.cols] };
        entries.into_iter().for_each(|(point, value)| map.set(point, value));
        map
    }

    pub fn get(&self, point: Point) -> Option<T> {
        self.values[point.row * self.cols + point.col]
    }

    pub fn set(&mut self, point: Point, value: T) {
        self.values[point.row * self.cols + point.col] = Some(value);
    }
}
