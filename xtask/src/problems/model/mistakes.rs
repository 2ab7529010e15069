//! Classic mistakes as small changes to a problem's rules, and those that problems have in common.

use super::{AROUND, Maze, Model, Moves, Offset, Point, solve, solve_towards};
use itertools::{Itertools, iproduct};

pub const SWAPPED: &str = "rows and columns are swapped";

/// Several may share an explanation, as variants of one mistake.
pub struct Mistake {
    /// Follows "Likely cause:".
    pub explanation: String,
    pub predict: Box<dyn Fn(&Maze) -> Prediction>,
}

/// What a program with a mistake does on one board.
#[derive(PartialEq)]
pub enum Prediction {
    Output(String),
    /// It may step off the board, which crashes a program whose indexes are checked.
    OutputOrCrash(String),
    /// It prints one of several routes, of this many lines.
    Lines(usize),
    /// It meets what it was promised not to, such as no way out, and fails in a way of its own.
    Lost,
}

impl Prediction {
    pub fn is(&self, answer: &str) -> bool {
        match self {
            Prediction::Output(text) | Prediction::OutputOrCrash(text) => {
                text.split_whitespace().eq(answer.split_whitespace())
            }
            Prediction::Lines(count) => answer.lines().count() == *count,
            Prediction::Lost => false,
        }
    }
}

impl Mistake {
    pub fn new(
        explanation: impl Into<String>,
        predict: impl Fn(&Maze) -> Prediction + 'static,
    ) -> Mistake {
        Mistake { explanation: explanation.into(), predict: Box::new(predict) }
    }

    /// A right search by the wrong `moves`.
    pub fn in_moves(
        model: &'static dyn Model,
        explanation: impl Into<String>,
        moves: impl Fn(&Maze) -> Moves + 'static,
    ) -> Mistake {
        Mistake::new(explanation, move |maze| searched(model, maze, moves(maze)))
    }

    pub fn in_offsets(
        model: &'static dyn Model,
        explanation: impl Into<String>,
        offsets: Vec<Offset>,
    ) -> Mistake {
        Mistake::in_moves(model, explanation, move |maze| model.moves(maze, offsets.clone()))
    }

    /// A right search of the board as it was misread.
    pub fn in_reading(
        model: &'static dyn Model,
        explanation: impl Into<String>,
        misread: impl Fn(&Maze) -> Maze + 'static,
    ) -> Mistake {
        Mistake::new(explanation, move |maze| {
            let maze = &misread(maze);
            searched(model, maze, model.moves(maze, model.offsets()))
        })
    }
}

pub fn searched(model: &dyn Model, maze: &Maze, moves: Moves) -> Prediction {
    let reached = solve_towards(maze, moves, |_| maze.goal);
    match reached.route.is_none() && model.facts().always_has_route {
        true => Prediction::Lost,
        false => Prediction::Output(model.answer(maze, &reached)),
    }
}

/// Such as "(2, -1), 2 down and 1 left".
pub fn describe((down, right): Offset) -> String {
    let parts = [(down, "up", "down"), (right, "left", "right")].into_iter().filter(|it| it.0 != 0);
    let mut words =
        parts.map(|(by, back, on)| format!("{} {}", by.abs(), if by < 0 { back } else { on }));
    format!("({down}, {right}), {}", words.join(" and "))
}

pub fn missing_moves(model: &'static dyn Model) -> impl Iterator<Item = Mistake> {
    model.offsets().into_iter().map(move |lost| {
        let others = model.offsets().into_iter().filter(|&offset| offset != lost).collect();
        let explanation =
            format!("the move {}, is missing, or mistyped as a copy of another", describe(lost));
        Mistake::in_offsets(model, explanation, others)
    })
}

pub const DIAGONAL: &str =
    "it also moves diagonally, but only up, down, left and right are allowed";

pub fn with_diagonals() -> Vec<Offset> {
    AROUND.into_iter().chain(iproduct!([-1, 1], [-1, 1])).collect()
}

pub fn too_few_directions(model: &'static dyn Model) -> impl Iterator<Item = Mistake> {
    let explanation = "it moves only right and down, but a route may need to go up or left";
    missing_moves(model).chain([Mistake::in_offsets(model, explanation, vec![(1, 0), (0, 1)])])
}

/// For a problem whose answer is the length of a walk.
pub fn in_walking(model: &'static dyn Model) -> Vec<Mistake> {
    let explanation =
        "it counts the cells of the route instead of the moves, which is one too many";
    let counts_cells = Mistake::new(explanation, move |maze| {
        let reached = solve(model, maze);
        let cells = reached.route.as_ref().map(|route| format!("{}\n", route.len() + 1));
        Prediction::Output(cells.unwrap_or_else(|| model.answer(maze, &reached)))
    });
    let diagonal = Mistake::in_offsets(model, DIAGONAL, with_diagonals());
    too_few_directions(model).chain([counts_cells, diagonal]).collect()
}

/// The tiles are read one by one, into rows of the wrong length.
pub fn swapped_sides(model: &'static dyn Model) -> Mistake {
    Mistake::in_reading(model, SWAPPED, |real| {
        let reflow = |at: Point, from_width: usize, to_width: usize| {
            let index = at.row * from_width + at.col;
            Point { row: index / to_width, col: index % to_width }
        };
        let mut misread = real
            .with_walls(real.cols, real.rows, |at| real.is_wall(reflow(at, real.rows, real.cols)));
        misread.move_named_points(|at| reflow(at, real.cols, real.rows));
        misread
    })
}

/// The goal is tested only on a push. The start is then never found, or is found by coming back.
pub fn start_is_end(model: &'static dyn Model) -> [Mistake; 2] {
    [false, true].map(|comes_back| {
        Mistake::new("the start may equal the end, and then the answer is 0", move |maze| {
            if maze.goal != Some(maze.start) {
                return Prediction::Output(model.answer_to(maze));
            }
            let back_from = |start| {
                let mut onward = maze.clone();
                onward.start = start;
                Some(1 + solve(model, &onward).route?.len())
            };
            let first_steps = model.moves(maze, model.offsets())(maze.start);
            let round_trip = first_steps.iter().filter_map(|step| back_from(step.to)).min();
            match round_trip {
                Some(steps) if comes_back => Prediction::Output(format!("{steps}\n")),
                _ => Prediction::Output("die\n".into()),
            }
        })
    })
}
