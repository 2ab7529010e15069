//! What the tools need to know of a problem, and the parts that all problems' models share.

mod instance;
pub mod shapes;
mod solve;

pub use instance::{Instance, Link, Point, Role};
pub use solve::{Move, Moves, Reached, solve, solve_towards, walks};

use crate::judging::compare;
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use std::ops::RangeInclusive;

pub trait Problem {
    fn facts(&self) -> Facts;

    /// Hands over each case as it is read. Bad input ends the process as it ends the binary's.
    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()>;

    /// The input that holds `cases`.
    fn write(&self, cases: &[Instance]) -> String;

    /// A random case. One that [`allows`](Self::allows) refuses is thrown away.
    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, scope: Scope) -> Instance;

    /// The problem's own conditions on a case. This steers both generating and shrinking.
    fn allows(&self, instance: &Instance, scope: Scope) -> bool;

    /// The rule for a move, which is all that the reference search needs.
    fn moves<'a>(&self, instance: &'a Instance) -> Moves<'a>;

    /// The right output for one case.
    fn answer(&self, instance: &Instance, reached: &Reached) -> String;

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
    pub links: LinkKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkKind {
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
    pub fn is_valid(&self, instance: &Instance, scope: Scope) -> bool {
        let sides = self.facts().sides;
        sides.contains(&instance.rows)
            && sides.contains(&instance.cols)
            && instance.named_points().all(|point| !instance.is_wall(point))
            && self.allows(instance, scope)
    }

    pub fn answers(&self, cases: &[Instance]) -> String {
        cases.iter().map(|instance| self.answer(instance, &solve(self, instance))).collect()
    }
}
