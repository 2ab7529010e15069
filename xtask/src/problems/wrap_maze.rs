use super::digit_maze;
use crate::problems::model::{
    Comparison, Facts, Instance, LinkKind, Move, Moves, Point, Problem, Reached, Scope, shapes,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;

pub struct WrapMaze;

impl Problem for WrapMaze {
    fn facts(&self) -> Facts {
        // No limit on the cases is known, so the count stays as small as the sides.
        Facts {
            name: "wrap_maze",
            sides: 1..=10,
            most_cases: 10,
            memory_in_mib: Some(64),
            comparison: Comparison::Lines,
            wall: "wall",
            goal: "end",
            links: LinkKind::None,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()> {
        digit_maze::read(judge, |_, _| Vec::new(), each)
    }

    fn write(&self, cases: &[Instance]) -> String {
        digit_maze::write(cases, |_| String::new())
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, _: Scope) -> Instance {
        shapes::maze(rng, rows, cols)
    }

    fn allows(&self, _: &Instance, _: Scope) -> bool {
        true
    }

    fn moves<'a>(&self, instance: &'a Instance) -> Moves<'a> {
        let &Instance { rows, cols, .. } = instance;
        Box::new(move |from| {
            // On a ring, one back is all but one forward.
            let forward = [(1, 0), (rows - 1, 0), (0, 1), (0, cols - 1)];
            let around = forward.map(|(down, right)| Point {
                row: (from.row + down) % rows,
                col: (from.col + right) % cols,
            });
            around
                .into_iter()
                .filter(|&to| !instance.is_wall(to))
                .map(|to| Move::walk(from, to))
                .collect()
        })
    }

    fn answer(&self, _: &Instance, reached: &Reached) -> String {
        reached.length_or("die")
    }
}
