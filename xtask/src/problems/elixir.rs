use crate::model::{Board, Facts, Links, Moves, Problem, Scope, Solution, shapes, walks};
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
            wall: "monster",
            goal: "goal",
            links: Links::None,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Board) -> Result<()>) -> Result<()> {
        while let Some(size) = read_value!(from &mut *judge, with SidesOrEnd) {
            input! {
                from &mut *judge,
                (maze, [start, goal]): with Maze(size, ".#").marked([('@', "start"), ('*', "goal")]),
            }
            each(Board::from_maze(&maze, b'#', start, goal))?;
        }
        Ok(())
    }

    fn write(&self, cases: &[Board]) -> String {
        let text = |board: &Board| board.text('.', '#', board.named_points().zip(['@', '*']));
        cases.iter().map(text).collect::<String>() + "0 0\n"
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, _: Scope) -> Board {
        shapes::maze(rng, rows, cols)
    }

    fn allows(&self, board: &Board, _: Scope) -> bool {
        board.goal != Some(board.start)
    }

    fn moves<'a>(&self, board: &'a Board) -> Moves<'a> {
        Box::new(|from| walks(board, from).collect())
    }

    fn answer(&self, _: &Board, solution: &Solution) -> String {
        solution.length_or("-1")
    }
}
