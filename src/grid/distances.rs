//! How far?
//!
//! `distances`, `distance` and `explore` all answer with a number of steps.

use super::board::{Cell, Grid, Slot};
use super::free_moves::MaybeFree;
use super::{Bfs, Next, State, Steps};

impl<Free: MaybeFree<Cell>> Bfs<Cell, Free> {
    /// The fewest steps to every cell, or `unreached` where there is no way.
    ///
    /// A narrow `D` saves memory and time.
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Size, KNIGHT};
    /// let board = Size::new(3, 3);
    /// let corner = board.cell(0, 0);
    /// let steps = Bfs::on_board(board).distances([corner], |at, next| next.step(at, KNIGHT), -1);
    /// assert!(steps.rows().eq([[0, 3, 2], [3, -1, 1], [2, 1, 4]]));
    /// ```
    ///
    /// # Panics
    /// If a distance does not fit in `D`.
    #[track_caller]
    pub fn distances<D: Clone + std::convert::TryFrom<Steps>>(
        mut self,
        starts: impl IntoIterator<Item = Cell>,
        moves: impl FnMut(Cell, &mut Next),
        unreached: D,
    ) -> Grid<D> {
        let mut distances = Grid::new(self.next.size, unreached);
        let mut too_far = None;
        let slots = &mut distances.slots[..];
        let record = |states: &[Slot], steps| match D::try_from(steps) {
            Ok(steps) => states.iter().for_each(|&slot| slots[slot as usize] = steps.clone()),
            Err(_) => too_far = Some(steps),
        };
        self.search_by_levels(starts, moves, record);
        if let Some(steps) = too_far {
            panic!("{} steps is too far for the type {}", steps, std::any::type_name::<D>());
        }
        distances
    }
}

impl<S: State, Free: MaybeFree<S>> Bfs<S, Free> {
    /// The fewest steps to a goal, or `None` if there is no way.
    ///
    /// Stops at the nearest one.
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Size, EIGHT_WAY};
    /// let board = Size::new(8, 8);
    /// let steps = Bfs::on_board(board).distance(
    ///     [board.cell(0, 0)],
    ///     |cell, next| next.step(cell, EIGHT_WAY),
    ///     |cell| cell == board.cell(3, 5),
    /// );
    /// assert_eq!(steps, Some(5));
    /// ```
    #[track_caller]
    pub fn distance(
        mut self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S, &mut Next<S>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Steps> {
        let (_, steps) = self.free_moves.search(&mut self.next, starts, moves, is_goal)?;
        Some(steps)
    }

    /// Tells `visit` each state that can be reached and its distance, nearest first.
    ///
    /// All the states at one distance are visited before `moves` is asked about any of them.
    ///
    /// What one call reaches, later questions treat as walls, so any number of calls take linear
    /// time altogether.
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Size, FOUR_WAY};
    /// let board = Size::new(1, 3);
    /// let mut seen = Vec::new();
    /// Bfs::on_board(board).explore(
    ///     [board.cell(0, 2)],
    ///     |cell, next| next.step(cell, FOUR_WAY),
    ///     |cell, steps| seen.push((cell.col(), steps)),
    /// );
    /// assert_eq!(seen, [(2, 0), (1, 1), (0, 2)]);
    /// ```
    #[track_caller]
    pub fn explore(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S, &mut Next<S>),
        mut visit: impl FnMut(S, Steps),
    ) {
        let size = self.next.size;
        self.search_by_levels(starts, moves, |states, steps| {
            for &slot in states {
                visit(S::at(slot, size), steps);
            }
        });
    }

    /// Shows `visit` all the states at one distance before any of them is expanded.
    #[inline(always)]
    #[track_caller]
    fn search_by_levels(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(S, &mut Next<S>),
        mut visit: impl FnMut(&[Slot], Steps),
    ) {
        let mut levels_visited = 0;
        let visit_then_move = |from, next: &mut Next<S>| {
            // When the first state of a level is popped, the queue holds just the rest of it.
            if next.steps == levels_visited {
                visit(next.queue.last_popped_and_waiting(), next.steps);
                levels_visited += 1;
            }
            moves(from, next);
        };
        self.free_moves.search(&mut self.next, starts, visit_then_move, |_| false);
    }
}
