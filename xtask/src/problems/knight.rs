//! The model of `knight`: the moves to every square of an open board.

use crate::format::{Board, Dimensions};
use crate::problems::model::bounds::Bounds;
use crate::problems::model::{
    Facts, LinkKind, Maze, Mistake, Model, Offset, Point, Prediction, Reached, mistakes, solve,
};
use itertools::iproduct;

const FORMAT: &str = r"
rows cols knight(row col)
where
board rows cols
rows, cols <= 5000
points from 1";

pub struct Knight;

impl Model for Knight {
    fn facts(&self) -> Facts {
        Facts {
            name: "knight",
            official_input: include_str!("../../../samples/knight/statement.in"),
            always_has_route: false,
            format: FORMAT,
            limits: "1 <= rows, cols <= 400",
            open_promises: "",
            own_promise: None,
            memory_in_mib: Some(128),
            wall: "wall",
            goal: "square",
            links: LinkKind::None,
        }
    }

    fn maze(&self, board: &Board) -> Maze {
        let mut maze = Maze::new(board.size.rows, board.size.cols, |_| false);
        maze.start = board.points[0][0];
        maze
    }

    fn offsets(&self) -> Vec<Offset> {
        // Worked out, not listed, so that no typo in a table can be shared with a solution.
        iproduct!(-2..=2_isize, -2..=2).filter(|(down, right)| (down * right).abs() == 2).collect()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let leaps = self.offsets();
        let typos =
            iproduct!(-3..=3, -3..=3).filter(|typo| *typo != (0, 0) && !leaps.contains(typo));
        let mistyped = iproduct!(leaps.clone(), typos).map(|(leap, typo)| {
            let explanation =
                format!("the move {}, is mistyped as {typo:?}", mistakes::describe(leap));
            let offsets = leaps.iter().map(|&it| if it == leap { typo } else { it }).collect();
            Mistake::in_offsets(&Knight, explanation, offsets)
        });
        let either = [false, true];
        let swaps = iproduct!(either, [Bounds::Right, Bounds::Swapped], either, either).map(
            |(swaps_start, bounds, swaps_output, checks_index)| SwappedSides {
                swaps_start,
                bounds,
                swaps_output,
                checks_index,
            },
        );
        let swaps =
            swaps.filter(|it| it.swaps_start || it.bounds != Bounds::Right || it.swaps_output);
        let one_bound = [Bounds::RowsTwice, Bounds::ColsTwice]
            .map(|bounds| SwappedSides { bounds, ..SwappedSides::default() });
        let wrong_sides =
            swaps.chain(one_bound).map(|swap| swap.bounds.mistake(move |real| swap.predict(real)));
        mistakes::missing_moves(&Knight).chain(mistyped).chain(wrong_sides).collect()
    }

    fn answer(&self, maze: &Maze, reached: &Reached) -> String {
        let field = |square: Point| {
            let steps = reached.steps.get(square).map_or(-1, |steps| steps as isize);
            format!("{steps:<5}{}", if square.col + 1 == maze.cols { "\n" } else { "" })
        };
        maze.points().map(field).collect()
    }
}

/// Where a program takes rows for columns, or columns for rows.
#[derive(Clone, Copy, Default)]
struct SwappedSides {
    swaps_start: bool,
    bounds: Bounds,
    swaps_output: bool,
    /// A start off the board crashes Rust or Python, but fits in the large arrays of C++.
    checks_index: bool,
}

impl SwappedSides {
    fn predict(&self, real: &Maze) -> Prediction {
        let turned = |is_swapped, (a, b)| if is_swapped { (b, a) } else { (a, b) };
        let Dimensions { rows, cols, .. } = self.bounds.of(real);
        let (row, col) = turned(self.swaps_start, (real.start.row, real.start.col));
        if self.checks_index && (row >= rows || col >= cols) {
            return Prediction::Lost;
        }
        let side = real.rows.max(real.cols);
        let mut array = Maze::new(side, side, |at| at.row >= rows || at.col >= cols);
        array.start = Point { row, col };
        let (rows, cols) = turned(self.swaps_output, (real.rows, real.cols));
        Prediction::Output(
            Knight.answer(&Maze::new(rows, cols, |_| false), &solve(&Knight, &array)),
        )
    }
}
