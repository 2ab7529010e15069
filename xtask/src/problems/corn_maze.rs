use crate::model::{
    Board, Facts, Link, Links, Move, Moves, Point, Problem, Scope, Solution, shapes, solve, walks,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Maze, Sides};
use itertools::Itertools;
use proconio::input;
use std::collections::{HashMap, HashSet};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct CornMaze;

impl Problem for CornMaze {
    fn facts(&self) -> Facts {
        Facts {
            name: "corn_maze",
            sides: 2..=300,
            most_cases: 1,
            wall: "corn",
            goal: "exit",
            links: Links::Slides,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Board) -> Result<()>) -> Result<()> {
        let marks = [('@', "start"), ('=', "exit")];
        input! {
            from judge,
            size: with Sides,
            (maze, [start, exit]): with Maze(size, ".#").marked(marks).paired(LETTERS),
        }
        let mut board = Board::from_maze(&maze, b'#', start, exit);
        for letter in LETTERS.chars() {
            let ends = maze.cells_where(|&tile| char::from(tile) == letter);
            if let (Some(&from), Some(&to)) = (ends.first(), ends.last()) {
                board.links.push(Link { from: from.into(), to: to.into(), letter: Some(letter) });
            }
        }
        each(board)
    }

    fn write(&self, cases: &[Board]) -> String {
        let letters = cases[0].links.iter().flat_map(|link| [link.letter; 2]).flatten();
        cases[0].text('.', '#', cases[0].named_points().zip("@=".chars().chain(letters)))
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, scope: Scope) -> Board {
        let has_border = rows > 2 && cols > 2 && (scope == Scope::Statement || rng.bool());
        let margin = if has_border { 2 } else { 0 };
        let mut board = shapes::maze(rng, rows - margin, cols - margin);
        // Many will overlap and go, and there should still be one for every letter.
        board.links = shapes::links(rng, &board, 4 * LETTERS.len());
        if has_border {
            board = with_border(rng, &board);
        }
        let mut letters = LETTERS.chars().collect_vec();
        rng.shuffle(&mut letters);
        let mut taken: HashSet<Point> = board.named_points().take(2).collect();
        board.links.retain(|link| {
            let is_lone = link.from == link.to && scope == Scope::Corners;
            taken.insert(link.from) && (is_lone || taken.insert(link.to))
        });
        board.links.truncate(letters.len());
        board.links.iter_mut().for_each(|link| link.letter = letters.pop());
        board.clear_named_points();
        board
    }

    fn allows(&self, board: &Board, scope: Scope) -> bool {
        let lone_letters = board.links.iter().filter(|link| link.from == link.to).count();
        let is_fenced = |at| board.is_on_edge(at) == (board.goal == Some(at)) || board.is_wall(at);
        board.named_points().unique().count() + lone_letters == board.named_points().count()
            && board.links.iter().map(|link| link.letter).all_unique()
            && (scope == Scope::Corners
                || lone_letters == 0
                    && board.points().all(is_fenced)
                    && solve(self, board).route.is_some())
    }

    fn moves<'a>(&self, board: &'a Board) -> Moves<'a> {
        let both_ways = board.links.iter().flat_map(|it| [(it.from, it.to), (it.to, it.from)]);
        let twins: HashMap<_, _> = both_ways.collect();
        Box::new(move |from| {
            let slide =
                |step: Move| Move { to: *twins.get(&step.onto).unwrap_or(&step.onto), ..step };
            walks(board, from).map(slide).collect()
        })
    }

    fn answer(&self, _: &Board, solution: &Solution) -> String {
        solution.length_or("-1")
    }
}

/// `field` with corn all round, and its goal moved straight out to a side.
fn with_border(rng: &mut Rng, field: &Board) -> Board {
    let mut board = Board::new(field.rows + 2, field.cols + 2, |_| true);
    let inside = |at: Point| Point { row: at.row + 1, col: at.col + 1 };
    field.points().for_each(|at| board.set_wall(inside(at), field.is_wall(at)));
    (board.start, board.goal, board.links) = (field.start, field.goal, field.links.clone());
    board.named_points_mut().for_each(|point| *point = inside(*point));
    let last = board.last_point();
    board.goal = board.goal.map(|goal| match rng.u8(0..4) {
        0 => Point { row: 0, ..goal },
        1 => Point { col: 0, ..goal },
        2 => Point { row: last.row, ..goal },
        _ => Point { col: last.col, ..goal },
    });
    board
}
