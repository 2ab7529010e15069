//! The input format of SCAU's mazes: counted cases of `0` and `1`, each ending in a start and an end.

use crate::problems::model::{Instance, Link};
use anyhow::Result;
use grid_bfs::grid::Grid;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Cases, Ends, Maze, Sides};
use proconio::input;

pub const WALL: u8 = b'1';

/// `links` reads whatever comes between a maze and its start.
pub fn read(
    judge: &mut Judge,
    links: fn(&mut Judge, &Grid<u8>) -> Vec<Link>,
    each: &mut dyn FnMut(Instance) -> Result<()>,
) -> Result<()> {
    input! { from &mut *judge, cases: with Cases }
    for _ in 0..cases {
        input! { from &mut *judge, size: with Sides, maze: with Maze(size, "01") }
        let links = links(judge, &maze);
        input! { from &mut *judge, (start, end): with Ends(&maze, WALL) }
        let mut instance = Instance::from_maze(&maze, WALL, start, end);
        instance.links = links;
        each(instance)?;
    }
    Ok(())
}
