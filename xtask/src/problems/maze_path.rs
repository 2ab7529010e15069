//! The model of `maze_path`: a 5×5 maze, whose answer is the route itself.

use crate::format::Board;
use crate::problems::model::{
    AROUND, Facts, LinkKind, Maze, Mistake, Model, Move, OwnPromise, Point, Prediction, Reached,
    mistakes, solve, solve_towards, walks,
};

const SIDE: usize = 5;
const GOAL: Point = Point { row: SIDE - 1, col: SIDE - 1 };

const FORMAT: &str = r"
grid 5 5 {0 1}
where
route from first to last avoiding {1}
points from 0";

pub struct MazePath;

impl Model for MazePath {
    fn facts(&self) -> Facts {
        Facts {
            name: "maze_path",
            official_input: include_str!("../../../samples/maze_path/statement.in"),
            always_has_route: true,
            format: FORMAT,
            limits: "",
            open_promises: "",
            own_promise: Some(OwnPromise {
                text: "there is only one shortest route",
                holds: has_one_route,
            }),
            memory_in_mib: Some(64),
            wall: "wall",
            goal: "goal",
            links: LinkKind::None,
        }
    }

    fn maze(&self, board: &Board) -> Maze {
        Maze::of_board(board, Point::default(), GOAL)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let diagonal = Mistake::new(mistakes::DIAGONAL, |maze| {
            let moves = MazePath.moves(maze, mistakes::with_diagonals());
            let route = solve_towards(maze, moves, |_| Some(GOAL)).route;
            Prediction::Lines(route.map_or(0, |route| route.len() + 1))
        });
        let swapped = Mistake::in_reading(&MazePath, mistakes::SWAPPED, |real| {
            real.with_walls(SIDE, SIDE, |at| real.is_wall(Point { row: at.col, col: at.row }))
        });
        mistakes::too_few_directions(&MazePath).chain([diagonal, swapped]).collect()
    }

    fn answer(&self, maze: &Maze, reached: &Reached) -> String {
        let later = reached.route.iter().flatten().map(|step| step.to);
        [maze.start].into_iter().chain(later).map(|point| point.counted_from(0) + "\n").collect()
    }
}

fn has_one_route(board: &Board) -> bool {
    let maze = &MazePath.maze(board);
    let Reached { steps, route, .. } = solve(&MazePath, maze);
    // A second shortest route would join this one somewhere, from a cell that is as near.
    let ways_in = |step: &Move| {
        walks(maze, step.to, &AROUND)
            .filter(|back| steps.get(back.to) == steps.get(step.from))
            .count()
    };
    route.is_some_and(|route| route.iter().all(|step| ways_in(step) == 1))
}
