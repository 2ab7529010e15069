//! A model is what the tool knows of one of the six problems: its format, its rules and its classic mistakes.

mod instance;
mod knot;
pub mod mistakes;
mod point_map;
pub mod rides;
mod solve;

pub use crate::format::{AROUND, Offset, Point};
pub use instance::{Instance, Link};
pub use knot::knot_ground;
pub use mistakes::{Mistake, Prediction};
pub use point_map::PointMap;
pub use solve::{Move, Moves, Reached, solve, solve_towards, walks};

use crate::format::Format;
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use std::io::Cursor;

pub trait Model: Sync {
    fn facts(&self) -> Facts;

    /// Hands over each case as it is read. Bad input ends the process as it ends the binary's.
    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()>;

    /// An input with a small knot of links and then a long way to go, where the problem has links.
    ///
    /// A search that does not mark them as seen doubles its queue at every turn round the knot.
    fn knot(&self, _rng: &mut Rng, _side: usize) -> Option<String> {
        None
    }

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
    pub official_input: &'static str,
    /// Whether the statement promises that there is a route.
    pub always_has_route: bool,
    /// In the notation of a `format.txt`: the layout, the judge's limits, and all that `read` insists on.
    pub format: &'static str,
    /// More lines of it, which `--corners` may break.
    pub open_promises: &'static str,
    /// One more of those, which the notation cannot state.
    pub own_promise: Option<OwnPromise>,
    pub memory_in_mib: Option<u32>,
    /// The statement's words.
    pub wall: &'static str,
    pub goal: &'static str,
    pub links: LinkKind,
}

#[derive(Clone, Copy)]
pub struct OwnPromise {
    pub text: &'static str,
    pub holds: fn(&Instance) -> bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkKind {
    None,
    /// Two-way, and named by letters.
    Slides,
    /// One-way.
    Portals,
}

impl dyn Model + '_ {
    pub fn format(&self) -> Result<Format> {
        let Facts { format, open_promises, .. } = self.facts();
        Format::parse(&format!("{format}\n{open_promises}"))
    }

    pub fn read_all(&self, judge: &mut Judge) -> Result<Vec<Instance>> {
        let mut cases = Vec::new();
        self.read(judge, &mut |case| {
            cases.push(case);
            Ok(())
        })?;
        Ok(cases)
    }

    /// `input` must keep the problem's `format`, or the process ends.
    pub fn instances(&self, input: &str) -> Vec<Instance> {
        self.read_all(&mut Judge::reading(Cursor::new(input.to_string()))).unwrap_or_default()
    }

    /// As for [`instances`](Self::instances).
    pub fn answer_to(&self, input: &str) -> String {
        self.answers(&self.instances(input))
    }

    pub fn answers(&self, cases: &[Instance]) -> String {
        cases.iter().map(|instance| self.answer(instance, &solve(self, instance))).collect()
    }
}
