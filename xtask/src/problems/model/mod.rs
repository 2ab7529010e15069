//! A model is what the tool knows of one of our six: its format, its rules and its classic mistakes.
//!
//! Read `maze` and `solve`, the reference. `mistakes`, `bounds` and `rides` act out wrong programs.

pub mod bounds;
mod link_cluster;
mod maze;
pub mod mistakes;
mod point_map;
pub mod rides;
mod solve;

pub use crate::format::{AROUND, Offset, Point};
pub use link_cluster::LinkCluster;
pub use maze::{Link, Maze};
pub use mistakes::{Mistake, Prediction};
pub use point_map::PointMap;
pub use solve::{Move, Moves, Reached, solve, solve_towards, walks};

use crate::format::{Board, Format, notation, read};
use crate::wording::text_of;
use anyhow::Result;
use cases::{Case, Comparison};
use fastrand::Rng;

pub trait Model: Sync {
    fn facts(&self) -> Facts;

    /// What a search sees in a board, which must keep the promises in [`Facts::format`].
    fn maze(&self, board: &Board) -> Maze;

    /// An input with a small cluster of links and then a long way to go, where the problem has links.
    ///
    /// A search that does not mark them as seen doubles its queue at every turn round the cluster.
    fn link_cluster(&self, _rng: &mut Rng, _side: usize) -> Option<String> {
        None
    }

    /// The ways that one can step.
    fn offsets(&self) -> Vec<Offset> {
        AROUND.into()
    }

    /// The rule for a move by `offsets`, which is all that the reference search needs.
    fn moves<'a>(&self, maze: &'a Maze, offsets: Vec<Offset>) -> Moves<'a> {
        Box::new(move |from| walks(maze, from, &offsets).collect())
    }

    /// The classic ways to get the problem wrong.
    fn mistakes(&self) -> Vec<Mistake>;

    /// The right output for one board.
    fn answer(&self, maze: &Maze, reached: &Reached) -> String;
}

pub struct Facts {
    pub name: &'static str,
    pub official_input: &'static str,
    /// Whether the statement promises that there is a route.
    pub always_has_route: bool,
    /// In the notation of a `format.txt`: the layout, and the promises that the binary insists on.
    pub format: &'static str,
    /// One more line of it: the judge's limits, past which an input can still be solved.
    pub limits: &'static str,
    /// And more, which `--corners` may break.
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
    pub holds: fn(&Board) -> bool,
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
        let Facts { format, limits, open_promises, own_promise, .. } = self.facts();
        let mut format = notation::parse(&format!("{format}\n{limits}\n{open_promises}"))?;
        if let Some(OwnPromise { text, holds }) = own_promise {
            format.promise_in_code(text, holds);
        }
        Ok(format)
    }

    /// The promises of [`format`](Self::format) that come after this line may be broken.
    pub fn last_firm_line(&self) -> usize {
        self.facts().format.lines().count() + 1
    }

    /// The boards of any input that the binary takes without a word.
    pub fn read(&self, input: &[u8]) -> Result<Vec<Board>> {
        let (boards, end) =
            read::by_words(&notation::parse(self.facts().format)?, &text_of(input))?;
        end.map(|()| boards)
    }

    pub fn official_sample(&self) -> Result<Case> {
        let input = Vec::from(self.facts().official_input);
        let answer = Some(self.answers(&self.read(&input)?).into());
        Ok(Case { name: "statement".into(), input, answer, files: Vec::new() })
    }

    /// Whether the case is of this problem. Another may have the same layout, but not the same answers.
    pub fn agrees_with(&self, case: &Case) -> bool {
        let Ok(boards) = self.read(&case.input) else { return false };
        let (comparison, own) = (Comparison::of(self.facts().name), self.answers(&boards));
        comparison.accepts(&case.input, case.answer.as_deref().unwrap_or_default(), own.as_bytes())
    }

    /// The right output for a whole input.
    pub fn answers(&self, boards: &[Board]) -> String {
        boards.iter().map(|board| self.answer_to(&self.maze(board))).collect()
    }

    pub fn answer_to(&self, maze: &Maze) -> String {
        self.answer(maze, &solve(self, maze))
    }
}
