//! The model of `elixir`: a plain maze, with several cases.

use crate::problems::model::{Facts, Instance, LinkKind, Mistake, Model, Reached, mistakes};
use anyhow::Result;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, SidesOrEnd};
use itertools::chain;
use proconio::{input, read_value};

const FORMAT: &str = r#"
cases until 0 0:
rows cols
grid rows cols ".#@*"
where
1 <= rows, cols <= 20
one "@", "*"
points from 0"#;

pub struct Elixir;

impl Model for Elixir {
    fn facts(&self) -> Facts {
        Facts {
            name: "elixir",
            official_input: include_str!("../../../samples/elixir/statement.in"),
            always_has_route: false,
            format: FORMAT,
            open_promises: "",
            own_promise: None,
            memory_in_mib: Some(64),
            wall: "monster",
            goal: "goal",
            links: LinkKind::None,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()> {
        while let Some(size) = read_value!(from &mut *judge, with SidesOrEnd) {
            input! {
                from &mut *judge,
                (maze, [start, goal]): with Maze(size, ".#").marked([('@', "start"), ('*', "goal")]),
            }
            each(Instance::from_maze(&maze, b'#', start, goal))?;
        }
        Ok(())
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let swaps = chain(mistakes::swapped_bounds(&Elixir), [mistakes::swapped_sides(&Elixir)]);
        chain(mistakes::in_walking(&Elixir), swaps).collect()
    }

    fn answer(&self, _: &Instance, reached: &Reached) -> String {
        reached.length_or("-1")
    }
}
