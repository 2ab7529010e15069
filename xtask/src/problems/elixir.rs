use crate::problems::model::{
    Comparison, Facts, Instance, LinkKind, Mistake, Problem, Reached, Role, Scope, mistakes, shapes,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, SidesOrEnd};
use itertools::chain;
use proconio::{input, read_value};

pub struct Elixir;

impl Problem for Elixir {
    fn facts(&self) -> Facts {
        // The statement sets no limit on the cases.
        Facts {
            name: "elixir",
            aliases: &["仙岛求药", "1251", "2727"],
            official_input: include_str!("../../../samples/elixir/statement.in"),
            always_has_route: false,
            sides: 1..=20,
            most_cases: 20,
            memory_in_mib: Some(64),
            comparison: Comparison::Lines,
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

    fn write(&self, cases: &[Instance]) -> String {
        let text = |instance: &Instance| {
            instance.text('.', '#', |role| Some(if role == Role::Start { '@' } else { '*' }))
        };
        cases.iter().map(text).collect::<String>() + "0 0\n"
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, _: Scope) -> Instance {
        shapes::maze(rng, rows, cols)
    }

    fn allows(&self, instance: &Instance, _: Scope) -> bool {
        instance.goal != Some(instance.start)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let swaps = chain(mistakes::swapped_bounds(&Elixir), [mistakes::swapped_sides(&Elixir)]);
        chain(mistakes::in_walking(&Elixir), swaps).collect()
    }

    fn answer(&self, _: &Instance, reached: &Reached) -> String {
        reached.length_or("-1")
    }
}
