//! What the tools need to know of a problem, and the parts that all problems' models share.

mod board;
pub mod shapes;
mod solve;

pub use board::{Board, Link, Point};
pub use solve::{Move, Moves, Solution, solve, solve_towards, walks};

use crate::compare;
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use std::ops::RangeInclusive;

pub trait Problem {
    fn facts(&self) -> Facts;

    /// Hands over each case as it is read. Bad input ends the process as it ends the binary's.
    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Board) -> Result<()>) -> Result<()>;

    /// The input that holds `cases`.
    fn write(&self, cases: &[Board]) -> String;

    /// A random case. One that [`allows`](Self::allows) refuses is thrown away.
    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, scope: Scope) -> Board;

    /// The problem's own conditions on a case. This steers both generating and shrinking.
    fn allows(&self, board: &Board, scope: Scope) -> bool;

    /// The rule for a move, which is all that the reference search needs.
    fn moves<'a>(&self, board: &'a Board) -> Moves<'a>;

    /// The right output for one case.
    fn answer(&self, board: &Board, solution: &Solution) -> String;

    /// Compares an output with a right one, as the judge does.
    fn check(&self, _input: &[u8], expected: &str, found: &str) -> Option<Mistake> {
        compare::by_line(expected, found).map(Mistake::from)
    }
}

pub struct Facts {
    pub name: &'static str,
    /// The judge's limits.
    pub sides: RangeInclusive<usize>,
    pub most_cases: usize,
    /// The statement's words.
    pub wall: &'static str,
    pub goal: &'static str,
    pub links: Links,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    None,
    /// Two-way, and named by letters.
    Slides,
    /// One-way.
    Portals,
}

/// Which inputs count.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Those that keep every promise in the statement.
    Statement,
    /// Also those that turn on a rule it leaves open.
    Corners,
}

pub struct Mistake {
    pub text: String,
    /// The square whose answer is wrong, where there is one answer a square.
    pub square: Option<Point>,
}

impl From<String> for Mistake {
    fn from(text: String) -> Mistake {
        Mistake { text, square: None }
    }
}

impl dyn Problem {
    pub fn is_valid(&self, board: &Board, scope: Scope) -> bool {
        let sides = self.facts().sides;
        sides.contains(&board.rows)
            && sides.contains(&board.cols)
            && board.named_points().all(|point| !board.is_wall(point))
            && self.allows(board, scope)
    }

    pub fn answers(&self, cases: &[Board]) -> String {
        cases.iter().map(|board| self.answer(board, &solve(self, board))).collect()
    }
}
