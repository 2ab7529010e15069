//! What the tools need to know of a problem, and the parts that all problems' models share.

mod instance;
pub mod mistakes;
mod point_map;
pub mod rides;
pub mod rounds;
pub mod shapes;
mod solve;

pub use instance::{Instance, Link, Point, Role};
pub use mistakes::{Mistake, Prediction};
pub use point_map::PointMap;
pub use solve::{AROUND, Move, Moves, Offset, Reached, solve, solve_towards, walks};

use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use std::io::Cursor;
use std::ops::RangeInclusive;

pub trait Problem: Sync {
    fn facts(&self) -> Facts;

    /// Hands over each case as it is read. Bad input ends the process as it ends the binary's.
    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()>;

    /// The input that holds `cases`.
    fn write(&self, cases: &[Instance]) -> String;

    /// A random case. One that [`allows`](Self::allows) refuses is thrown away.
    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, scope: Scope) -> Instance;

    /// A small knot of links, then a long way to go, where the problem has links.
    ///
    /// A search that does not mark them as seen doubles its queue at every turn round the knot.
    fn knot(&self, _rng: &mut Rng, _rows: usize, _cols: usize) -> Option<Instance> {
        None
    }

    /// The problem's own conditions on a case. This steers both generating and shrinking.
    fn allows(&self, instance: &Instance, scope: Scope) -> bool;

    /// The ways that one can step.
    fn offsets(&self) -> Vec<Offset> {
        AROUND.into()
    }

    /// The rule for a move by `offsets`, which is all that the reference search needs.
    fn moves<'a>(&self, instance: &'a Instance, offsets: Vec<Offset>) -> Moves<'a> {
        Box::new(move |from| walks(instance, from, &offsets).collect())
    }

    /// The classic ways to get the problem wrong.
    fn mistakes(&self) -> Vec<Mistake>;

    /// The right output for one case.
    fn answer(&self, instance: &Instance, reached: &Reached) -> String;
}

pub struct Facts {
    pub name: &'static str,
    /// Its title and its judges' numbers.
    pub aliases: &'static [&'static str],
    pub official_input: &'static str,
    /// Whether the statement promises one.
    pub always_has_route: bool,
    /// The judge's limits.
    pub sides: RangeInclusive<usize>,
    pub most_cases: usize,
    pub memory_in_mib: Option<u32>,
    pub comparison: Comparison,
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

/// How the judge compares an output with a right one.
#[derive(Clone, Copy)]
pub enum Comparison {
    Lines,
    /// A number for each square, with any spacing.
    Table,
    /// Any shortest route will do. The function says why the lines `found` are not one.
    AnyRoute(fn(input: &str, shortest: usize, found: &[&str]) -> Option<String>),
}

impl dyn Problem {
    pub fn is_valid(&self, instance: &Instance, scope: Scope) -> bool {
        let sides = self.facts().sides;
        sides.contains(&instance.rows)
            && sides.contains(&instance.cols)
            && instance.named_points().all(|point| !instance.is_wall(point))
            && self.allows(instance, scope)
    }

    /// Whether `input`, which holds `cases`, keeps every promise in the statement, its format too.
    pub fn is_legal(&self, input: &str, cases: &[Instance]) -> bool {
        cases.iter().all(|case| self.is_valid(case, Scope::Statement))
            && self.write(cases).split_whitespace().eq(input.split_whitespace())
    }

    pub fn read_all(&self, judge: &mut Judge) -> Result<Vec<Instance>> {
        let mut cases = Vec::new();
        self.read(judge, &mut |case| {
            cases.push(case);
            Ok(())
        })?;
        Ok(cases)
    }

    pub fn official_cases(&self) -> Result<Vec<Instance>> {
        self.read_all(&mut Judge::reading(Cursor::new(self.facts().official_input)))
    }

    pub fn answers(&self, cases: &[Instance]) -> String {
        cases.iter().map(|instance| self.answer(instance, &solve(self, instance))).collect()
    }
}
