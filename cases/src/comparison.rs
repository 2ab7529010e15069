//! Which outputs a problem's judge accepts.

use super::ours::one_of_ours;
use super::text::{is_answer, lines, tidied, words};

/// Of the maze in `maze_path`.
const SIDE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Lines,
    /// A number for each square, with any spacing.
    Table,
    /// Any shortest route through a 5×5 maze.
    AnyRoute,
}

impl Comparison {
    pub fn of(problem: &str) -> Comparison {
        match one_of_ours(problem) {
            Some("knight") => Comparison::Table,
            Some("maze_path") => Comparison::AnyRoute,
            _ => Comparison::Lines,
        }
    }

    /// `answer` is as it was saved.
    pub fn accepts(self, input: &[u8], answer: &[u8], output: &[u8]) -> bool {
        if is_answer(output, answer) {
            return true;
        }
        match self {
            Comparison::Lines => false,
            Comparison::Table => words(output).eq(words(&tidied(answer))),
            Comparison::AnyRoute => flaw_in_route(input, &tidied(answer), output).is_none(),
        }
    }
}

/// Why `output` is not a route through the maze in `input` that is as short as `answer`.
pub fn flaw_in_route(input: &[u8], answer: &[u8], output: &[u8]) -> Option<String> {
    let tiles: Vec<u8> = input.iter().copied().filter(|tile| b"01".contains(tile)).collect();
    if tiles.len() != SIDE * SIDE {
        return Some("the input is not a 5×5 maze".into());
    }
    let written = |&(row, col): &(usize, usize)| format!("({row}, {col})");
    let (mut allowed, mut last) = (vec![(0, 0)], None);
    for (line, number) in lines(output).zip(1..) {
        last = allowed.iter().copied().find(|cell| written(cell).as_bytes() == line);
        let (row, col) = match last {
            Some(cell) => cell,
            None => {
                let choices: Vec<String> = allowed.iter().map(written).collect();
                return Some(format!("line {number} must be {}", choices.join(" or ")));
            }
        };
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        allowed = vec![(up, col), (row + 1, col), (row, left), (row, col + 1)];
        allowed.retain(|&(r, c)| r < SIDE && c < SIDE && tiles[r * SIDE + c] == b'0');
    }
    let goal = (SIDE - 1, SIDE - 1);
    let (length, shortest) = (lines(output).count(), lines(answer).count());
    if last != Some(goal) {
        Some(format!("it does not end at {}", written(&goal)))
    } else if length != shortest {
        Some(format!("it has {length} cells, not {shortest}"))
    } else {
        None
    }
}
