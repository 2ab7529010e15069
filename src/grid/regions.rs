//! Which region?
//!
//! Each cell that no search has reached yet starts a new one, and all that it reaches is a region.

use super::bfs::search;
use super::board::{Cell, Grid, Slot};
use super::{Bfs, Next};

impl Bfs {
    /// The parts of the board that `moves` join.
    ///
    /// Every move must go both ways. With a one-way move, what counts as a region would depend on
    /// which cell comes first. Time is linear in the board and the moves tried, however many regions
    /// there are, and it takes four more bytes a cell than [`distance`](Bfs::distance).
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Grid, FOUR_WAY};
    /// let map = Grid::from_rows(vec![vec!['a', '#', 'a'], vec!['b', '#', 'a']]);
    /// let regions = Bfs::in_maze(&map, '#').regions(|cell, next| next.step(cell, FOUR_WAY));
    /// assert_eq!(regions.count(), 2);
    /// assert_eq!(regions.of(map.size().cell(1, 2)), Some(1));
    ///
    /// // With `step_if`, each region has one colour.
    /// let patches = Bfs::in_maze(&map, '#')
    ///     .regions(|cell, next| next.step_if(cell, FOUR_WAY, |to| map[to] == map[cell]));
    /// assert_eq!(patches.sizes(), [1, 2, 1]);
    /// ```
    #[track_caller]
    pub fn regions(self, mut moves: impl FnMut(Cell, &mut Next)) -> Regions {
        let mut next = self.next;
        let board = next.size;
        let (mut labels, mut sizes) = (Grid::new(board, 0), Vec::new());
        for slot in 0..board.slot_count() {
            if !next.unseen[slot] {
                continue;
            }
            let (label, mut cell_count) = (sizes.len() as u32 + 1, 0);
            let label_then_move = |cell, next: &mut Next| {
                labels[cell] = label;
                cell_count += 1;
                moves(cell, next);
            };
            search(&mut next, [board.cell_in(slot as Slot)], label_then_move, |_| false);
            sizes.push(cell_count);
        }
        Regions { labels, sizes }
    }
}

/// What [`Bfs::regions`] finds.
///
/// Regions count from 0, in the order of their first cells, row by row. Each method takes constant
/// time.
#[derive(Clone, Debug)]
pub struct Regions {
    /// Each cell's region plus 1, or 0 for a wall, since an array of zeros is the quickest to make.
    labels: Grid<u32>,
    sizes: Vec<usize>,
}

impl Regions {
    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The region that `cell` is in, or `None` for a wall.
    #[inline]
    #[track_caller]
    pub fn of(&self, cell: Cell) -> Option<usize> {
        (self.labels[cell] as usize).checked_sub(1)
    }

    /// How many cells each region has.
    #[inline]
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }
}
