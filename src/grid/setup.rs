//! A search's walls, layers and free moves.

use super::board::{Cell, Grid, Size, Slot};
use super::free_moves::FreeMoves;
use super::queue::Queue;
use super::{Layer, Next, State};
use std::marker::PhantomData;

/// A breadth-first search: say where the walls are, then ask one question.
///
/// | To learn | Ask |
/// |---|---|
/// | How far? | [`distance`](Bfs::distance), [`distances`](Bfs::distances), [`explore`](Bfs::explore) |
/// | Which way? | [`route`](Bfs::route), [`routes`](Bfs::routes) |
/// | Which region? | [`regions`](Bfs::regions) |
///
/// Every question takes `moves`, which tells [`Next`] where one step from a state can lead. All but
/// `regions` take the `starts`, which are at distance 0; one on a wall is skipped. Time is linear in
/// the board and the moves tried; memory is a byte a state, plus the queue.
pub struct Bfs<S = Cell, Free = ()> {
    pub(super) next: Next<S>,
    pub(super) free_moves: Free,
}

impl Bfs {
    /// A search on a board with no walls.
    pub fn on_board(size: Size) -> Bfs {
        Bfs::new(size, 1, size.flags(|unseen, _| unseen.fill(true)))
    }

    /// A search that never enters a cell of `maze` that holds `wall`.
    pub fn in_maze<T: PartialEq>(maze: &Grid<T>, wall: T) -> Bfs {
        let unseen = maze.size().flags(|unseen, slots| {
            for (is_unseen, tile) in unseen.iter_mut().zip(&maze.slots[slots]) {
                *is_unseen = *tile != wall;
            }
        });
        Bfs::new(maze.size(), 1, unseen)
    }

    /// Makes the states `(Cell, Layer)`, with layers `0..layers`.
    ///
    /// Each layer has the same walls.
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Size, FOUR_WAY};
    /// // The layer is the number of steps so far, modulo 2: come back after an odd number.
    /// let board = Size::new(3, 3);
    /// let home = board.cell(0, 0);
    /// let steps = Bfs::on_board(board).with_layers(2).distance(
    ///     [(home, 0)],
    ///     |(cell, parity), next| next.step((cell, 1 - parity), FOUR_WAY),
    ///     |state| state == (home, 1),
    /// );
    /// assert_eq!(steps, None);
    /// ```
    ///
    /// # Panics
    /// If there are more than 2³² states, or later if a move names a layer past the last.
    #[track_caller]
    pub fn with_layers(self, layers: usize) -> Bfs<(Cell, Layer)> {
        let Next { size, unseen, .. } = self.next;
        let most = Slot::MAX as usize / unseen.len();
        assert!(layers <= most, "too many layers: {}, and this board can have {}", layers, most);
        Bfs::new(size, layers, unseen.repeat(layers))
    }
}

impl<S: State> Bfs<S> {
    fn new(size: Size, layers: usize, unseen: Vec<bool>) -> Self {
        let (queue, state) = (Queue::default(), PhantomData);
        let next = Next { size, layers, unseen, queue, steps: 0, state };
        Bfs { next, free_moves: () }
    }

    /// Adds moves that cost no step, which makes the search a 0-1 BFS.
    ///
    /// Call it after any [`with_layers`](Bfs::with_layers). A route then has more states than steps.
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Size, FOUR_WAY};
    /// // A current carries you to the right.
    /// let board = Size::new(2, 3);
    /// let steps = Bfs::on_board(board)
    ///     .with_free_moves(|cell, next| next.step(cell, [(0, 1)]))
    ///     .distances([board.cell(0, 1)], |cell, next| next.step(cell, FOUR_WAY), -1);
    /// assert!(steps.rows().eq([[1, 0, 0], [2, 1, 1]]));
    /// ```
    pub fn with_free_moves<F: FnMut(S, &mut Next<S>)>(self, moves: F) -> Bfs<S, FreeMoves<F>> {
        Bfs { next: self.next, free_moves: FreeMoves(moves) }
    }
}
