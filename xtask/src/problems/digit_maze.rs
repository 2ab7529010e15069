//! The input format of SCAU's mazes: counted cases of `0` and `1`, each ending in a start and an end.

use crate::format::{Format, Point};
use crate::problems::model::{EachCase, case_of_maze};
use anyhow::Result;
use grid_bfs::grid::Grid;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Ends, Maze, Sides};
use proconio::input;

pub const WALL: u8 = b'1';

/// `lists` reads whatever lists of points come between a maze and its start.
pub fn read(
    format: &Format,
    judge: &mut Judge,
    lists: fn(&mut Judge, &Grid<u8>) -> Vec<Vec<Point>>,
    each: EachCase,
) -> Result<()> {
    input! { from &mut *judge, cases: with Cases }
    for _ in 0..cases {
        input! { from &mut *judge, size: with Sides, maze: with Maze(size, "01") }
        let mut points = lists(judge, &maze);
        input! { from &mut *judge, (start, end): with Ends(&maze, WALL) }
        points.extend([vec![start.into()], vec![end.into()]]);
        each(case_of_maze(format, &maze, points))?;
    }
    Ok(())
}
