//! Which way?
//!
//! The search notes where it came from to each state, and a route is those links walked back.

use super::board::Slot;
use super::free_moves::{FreeMoves, MaybeFree};
use super::{Bfs, Next, Offset, State};
use std::cell;

impl<S: State, Free: MaybeFree<S>> Bfs<S, Free> {
    /// A shortest route from a start to a goal, both included, or `None` if there is no way.
    ///
    /// Takes four more bytes a state than [`distance`](Bfs::distance).
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Grid, Size, FOUR_WAY};
    /// let size = Size::new(2, 2);
    /// let mut maze = Grid::new(size, '.');
    /// maze[size.cell(0, 1)] = '#';
    /// let route = Bfs::in_maze(&maze, '#').route(
    ///     [size.cell(0, 0)],
    ///     |cell, next| next.step(cell, FOUR_WAY),
    ///     |cell| cell == size.cell(1, 1),
    /// );
    /// assert_eq!(route, Some(vec![size.cell(0, 0), size.cell(1, 0), size.cell(1, 1)]));
    /// ```
    #[track_caller]
    pub fn route(
        self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S, &mut Next<S>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Vec<S>> {
        let Next { size, layers, .. } = self.next;
        let mut came_from = vec![NO_SLOT; self.next.unseen.len()];
        // Ordinary and free moves both write to it, and only one closure may hold a `&mut`.
        // `std::cell::Cell`, which has nothing to do with a board's cells, lets them share it.
        let links = cell::Cell::from_mut(&mut came_from[..]).as_slice_of_cells();
        let Bfs { mut next, mut free_moves } = self;
        let mut free_moves = FreeMoves(linking(|from, next| free_moves.make(from, next), links));
        let (goal, _) = free_moves.search(&mut next, starts, linking(moves, links), is_goal)?;

        // Walk back from the goal to a start.
        let mut route = Vec::new();
        let mut slot = goal.slot(size, layers);
        while slot != NO_SLOT {
            route.push(S::at(slot, size));
            slot = links[slot as usize].get();
        }
        route.reverse();
        Some(route)
    }
}

/// Stands in `came_from` for "nowhere", as at a start.
///
/// Slot 0 is in the border, so no state has it.
const NO_SLOT: Slot = 0;

/// Wraps `moves`, so that each state it pushes is noted in `came_from` with the state before it.
fn linking<'a, S: State + 'a>(
    mut moves: impl FnMut(S, &mut Next<S>) + 'a,
    came_from: &'a [cell::Cell<Slot>],
) -> impl FnMut(S, &mut Next<S>) + 'a {
    move |from, next| {
        let earlier = next.queue.waiting().len();
        moves(from, next);
        for &to in &next.queue.waiting()[earlier..] {
            came_from[to as usize].set(from.slot(next.size, next.layers));
        }
    }
}

/// A route as one letter a move. `letters` has the letter for each of `offsets`, in order.
///
/// ```
/// # use grid_bfs::grid::{route_letters, Size, FOUR_WAY};
/// let size = Size::new(2, 2);
/// let route = [size.cell(0, 0), size.cell(1, 0), size.cell(1, 1)];
/// assert_eq!(route_letters(&route, FOUR_WAY, "ULRD"), "DR");
/// ```
///
/// # Panics
/// If the route makes a move that has no letter.
#[track_caller]
pub fn route_letters<S: State>(
    route: &[S],
    offsets: impl IntoIterator<Item = Offset>,
    letters: &str,
) -> String {
    let known: Vec<(Offset, char)> = offsets.into_iter().zip(letters.chars()).collect();
    let mut text = String::new();
    for pair in route.windows(2) {
        let offset = S::cell_of(pair[0]).offset_to(S::cell_of(pair[1]));
        match known.iter().find(|known| known.0 == offset) {
            Some(&(_, letter)) => text.push(letter),
            None => panic!("the route moves by {:?}, which has no letter", offset),
        }
    }
    text
}
