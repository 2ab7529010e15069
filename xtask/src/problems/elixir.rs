//! The model of `elixir`: a plain maze, with several boards.

use crate::format::{Board, Tile};
use crate::problems::model::{Facts, LinkKind, Maze, Mistake, Model, Reached, bounds, mistakes};
use itertools::chain;

const FORMAT: &str = r#"
cases until 0 0:
rows cols
grid rows cols ".#@*"
where
one "@", "*"
points from 0"#;

/// Places in the format's list of tiles.
const START: Tile = 2;
const GOAL: Tile = 3;

pub struct Elixir;

impl Model for Elixir {
    fn facts(&self) -> Facts {
        Facts {
            name: "elixir",
            official_input: include_str!("../../../samples/elixir/statement.in"),
            always_has_route: false,
            format: FORMAT,
            limits: "1 <= rows, cols <= 20",
            open_promises: "",
            own_promise: None,
            memory_in_mib: Some(64),
            wall: "monster",
            goal: "goal",
            links: LinkKind::None,
        }
    }

    fn maze(&self, board: &Board) -> Maze {
        let cell_of = |mark| board.cells_where(|tile| tile == mark)[0];
        Maze::of_board(board, cell_of(START), cell_of(GOAL))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let swaps = chain(bounds::in_walking(&Elixir), [mistakes::swapped_sides(&Elixir)]);
        chain(mistakes::in_walking(&Elixir), swaps).collect()
    }

    fn answer(&self, _: &Maze, reached: &Reached) -> String {
        reached.length_or("-1")
    }
}
