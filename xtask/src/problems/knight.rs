use crate::compare;
use crate::model::{
    Board, Facts, Links, Mistake, Move, Moves, Point, Problem, Scope, Solution, shapes,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Position, Sides};
use itertools::{Itertools, iproduct};
use proconio::input;

pub struct Knight;

impl Problem for Knight {
    fn facts(&self) -> Facts {
        Facts {
            name: "knight",
            sides: 1..=400,
            most_cases: 1,
            wall: "wall",
            goal: "square",
            links: Links::None,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Board) -> Result<()>) -> Result<()> {
        input! {
            from judge,
            size: with Sides,
            knight: with Position { of: "the knight", board: size, from: 1 },
        }
        let mut board = shapes::open(size.rows(), size.cols());
        board.start = knight.into();
        each(board)
    }

    fn write(&self, cases: &[Board]) -> String {
        let Board { rows, cols, start, .. } = cases[0];
        format!("{rows} {cols} {} {}\n", start.row + 1, start.col + 1)
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, _: Scope) -> Board {
        let mut board = shapes::open(rows, cols);
        board.start = match rng.u8(0..6) {
            0 => Point::default(),
            1 => board.last_point(),
            _ => shapes::any_point(rng, &board),
        };
        board
    }

    fn allows(&self, _: &Board, _: Scope) -> bool {
        true
    }

    fn moves<'a>(&self, board: &'a Board) -> Moves<'a> {
        // Worked out, not listed, so that no slip in a table can be shared with a solution.
        let leaps =
            iproduct!(-2..=2_isize, -2..=2).filter(|(down, right)| (down * right).abs() == 2);
        let leaps = leaps.collect_vec();
        Box::new(move |from| {
            let squares = leaps.iter().filter_map(|&leap| board.offset(from, leap));
            squares.map(|to| Move::walk(from, to)).collect()
        })
    }

    fn answer(&self, board: &Board, solution: &Solution) -> String {
        let field = |square: Point| {
            let steps = solution.steps.get(&square).map_or(-1, |&steps| steps as isize);
            format!("{steps:<5}{}", if square.col + 1 == board.cols { "\n" } else { "" })
        };
        board.points().map(field).collect()
    }

    /// Any spacing will do.
    fn check(&self, _: &[u8], expected: &str, found: &str) -> Option<Mistake> {
        let (index, difference) =
            compare::first_difference(expected.split_whitespace(), found.split_whitespace())?;
        if index >= expected.split_whitespace().count() {
            return Some(format!("after the last square: {difference}").into());
        }
        let cols = compare::lines(expected.trim_start()).next()?.split_whitespace().count();
        let square = Point { row: index / cols, col: index % cols };
        let text = format!("row {}, column {}: {difference}", square.row + 1, square.col + 1);
        Some(Mistake { text, square: Some(square) })
    }
}
