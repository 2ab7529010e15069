//! The model of `wrap_maze`: a maze whose edges wrap round.

use crate::format::Board;
use crate::problems::model::bounds::Bounds;
use crate::problems::model::{
    AROUND, Facts, LinkKind, Maze, Mistake, Model, Move, Moves, Offset, Point, Reached, mistakes,
};
use itertools::{Itertools, chain, iproduct};

const FORMAT: &str = r#"
T cases:
rows cols
grid rows cols "01"
start(row col) end(row col)
where
points from 0
start, end on "0""#;

pub struct WrapMaze;

impl Model for WrapMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "wrap_maze",
            official_input: include_str!("../../../samples/wrap_maze/statement.in"),
            always_has_route: false,
            format: FORMAT,
            // No limit on the boards is known, so the count stays as small as the sides.
            limits: "1 <= T, rows, cols <= 10",
            open_promises: "",
            own_promise: None,
            memory_in_mib: Some(64),
            wall: "wall",
            goal: "end",
            links: LinkKind::None,
        }
    }

    fn maze(&self, board: &Board) -> Maze {
        let [start, end] = [0, 1].map(|id| board.points[id][0]);
        Maze::of_board(board, start, end)
    }

    fn moves<'a>(&self, maze: &'a Maze, offsets: Vec<Offset>) -> Moves<'a> {
        Box::new(move |from| {
            offsets.iter().filter_map(|&it| round_the_edge(maze, from, it)).collect()
        })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let edges = ["top", "bottom", "left", "right"].into_iter().zip(AROUND);
        let unwrapped = edges.powerset().filter(|edges| !edges.is_empty()).map(|edges| {
            let (names, closed): (Vec<_>, Vec<_>) = edges.into_iter().unzip();
            let explanation = match names[..] {
                ["top", "left"] => {
                    "the top and left edges do not wrap: -1 % n is still -1, so add n first".into()
                }
                [_, _, _, _] => {
                    "the edges do not wrap, but walking off one comes back in at the opposite one"
                        .into()
                }
                [name] => format!("the {name} edge does not wrap"),
                _ => format!("the {} edges do not wrap", names.join(" and ")),
            };
            Mistake::in_moves(&WrapMaze, explanation, move |maze| {
                let closed = closed.clone();
                Box::new(move |from| {
                    let is_open =
                        |it: &Offset| !closed.contains(it) || maze.offset(from, *it).is_some();
                    AROUND
                        .into_iter()
                        .filter(is_open)
                        .filter_map(|it| round_the_edge(maze, from, it))
                        .collect()
                })
            })
        });
        chain!(
            mistakes::in_walking(&WrapMaze),
            mistakes::start_is_end(&WrapMaze),
            unwrapped,
            wrong_bounds()
        )
        .collect()
    }

    fn answer(&self, _: &Maze, reached: &Reached) -> String {
        reached.length_or("die")
    }
}

/// The ways to write a wrap. They differ only where a side is wrong.
#[derive(Clone, Copy)]
enum Wrap {
    Remainder,
    IfEqual,
    IfNotLess,
    ElseIfEqual,
    ElseIfNotLess,
}

impl Wrap {
    const ALL: [Wrap; 5] =
        [Wrap::Remainder, Wrap::IfEqual, Wrap::IfNotLess, Wrap::ElseIfEqual, Wrap::ElseIfNotLess];

    /// One side is added to an index below 0, and one sends an index back to 0.
    fn apply(self, index: isize, added: usize, limit: usize) -> isize {
        let (added, limit) = (added as isize, limit as isize);
        let raised = if index < 0 { index + added } else { index };
        match self {
            Wrap::Remainder => (index + added) % limit,
            Wrap::IfEqual if raised == limit => 0,
            Wrap::IfNotLess if raised >= limit => 0,
            Wrap::ElseIfEqual if index == limit => 0,
            Wrap::ElseIfNotLess if index >= limit => 0,
            _ => raised,
        }
    }
}

/// It wraps at the wrong side, at either edge or at both.
fn wrong_bounds() -> Vec<Mistake> {
    let mut found = Vec::new();
    for (wrong, wrap, is_wall_outside) in iproduct!(Bounds::WRONG, Wrap::ALL, [true, false]) {
        for (added, limit) in [(wrong, wrong), (wrong, Bounds::Right), (Bounds::Right, wrong)] {
            found.push(wrong.mistake(move |real| {
                let array = &real.padded(is_wall_outside);
                let (added, limit) = (added.of(real), limit.of(real));
                let step = |from: Point, (down, right): Offset| {
                    let row = wrap.apply(from.row as isize + down, added.rows, limit.rows);
                    let col = wrap.apply(from.col as isize + right, added.cols, limit.cols);
                    let to = array.offset(Point::default(), (row, col))?;
                    (!array.is_wall(to)).then_some(Move::walk(from, to))
                };
                let moves = |from| AROUND.iter().filter_map(|&it| step(from, it)).collect();
                mistakes::searched(&WrapMaze, array, Box::new(moves))
            }));
        }
    }
    found
}

fn round_the_edge(maze: &Maze, from: Point, (down, right): Offset) -> Option<Move> {
    let wrap = |at: usize, by, side: usize| (at + side).saturating_add_signed(by) % side;
    let to = Point { row: wrap(from.row, down, maze.rows), col: wrap(from.col, right, maze.cols) };
    (!maze.is_wall(to)).then_some(Move::walk(from, to))
}
