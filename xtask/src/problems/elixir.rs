use crate::problems::model::{
    Comparison, Facts, Instance, LinkKind, Moves, Problem, Reached, Role, Scope, shapes, walks,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, SidesOrEnd};
use proconio::{input, read_value};

pub struct Elixir;

impl Problem for Elixir {
    fn facts(&self) -> Facts {
        // The statement sets no limit on the cases.
        Facts {
            name: "elixir",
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

    fn moves<'a>(&self, instance: &'a Instance) -> Moves<'a> {
        Box::new(|from| walks(instance, from).collect())
    }

    fn answer(&self, _: &Instance, reached: &Reached) -> String {
        reached.length_or("-1")
    }
}
