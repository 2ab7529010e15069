//! Which way?
//!
//! The search notes where it came from to each state, and a route is those links walked back.

use super::board::{Cell, Size, Slot};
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
        let (came_from, goal) = self.link(starts, moves, is_goal);
        Some(walk_back(&came_from, goal?.slot(size, layers), size))
    }

    /// A shortest route to every state, each from its nearest start.
    ///
    /// Takes five more bytes a state than [`distance`](Bfs::distance).
    ///
    /// ```
    /// # use grid_bfs::grid::{Bfs, Grid, FOUR_WAY};
    /// let maze = Grid::from_rows(vec![vec!['S', '.', '.', '#', '.']]);
    /// let cell = |col| maze.size().cell(0, col);
    /// let routes = Bfs::in_maze(&maze, '#').routes([cell(0)], |at, next| next.step(at, FOUR_WAY));
    /// assert_eq!(routes.before(cell(2)), Some(cell(1)));
    /// assert_eq!(routes.to(cell(2)), Some(vec![cell(0), cell(1), cell(2)]));
    /// assert_eq!(routes.to(cell(4)), None);
    /// ```
    #[track_caller]
    pub fn routes(
        mut self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S, &mut Next<S>),
    ) -> Routes<S> {
        let Next { size, layers, state, .. } = self.next;
        for start in starts {
            self.next.jump(start);
        }
        // The queue now holds the starts that are not on a wall.
        let mut is_start = vec![false; self.next.unseen.len()];
        for &slot in self.next.queue.waiting() {
            is_start[slot as usize] = true;
        }
        let (came_from, _) = self.link([], moves, |_| false);
        Routes { came_from, is_start, size, layers, state }
    }

    /// Searches, and gives `came_from` and the first goal.
    ///
    /// Ordinary and free moves both write links, and only one closure may hold a `&mut`.
    /// `std::cell::Cell`, which has nothing to do with a board's cells, lets them share the array.
    #[track_caller]
    fn link(
        self,
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(S, &mut Next<S>),
        is_goal: impl FnMut(S) -> bool,
    ) -> (Vec<Slot>, Option<S>) {
        let Bfs { mut next, mut free_moves } = self;
        let mut came_from = vec![NO_SLOT; next.unseen.len()];
        let links = cell::Cell::from_mut(&mut came_from[..]).as_slice_of_cells();
        let free = linking(|from, next| free_moves.make(from, next), links);
        let found = FreeMoves(free).search(&mut next, starts, linking(moves, links), is_goal);
        (came_from, found.map(|(goal, _)| goal))
    }
}

/// What [`Bfs::routes`] finds.
#[derive(Clone, Debug)]
pub struct Routes<S = Cell> {
    came_from: Vec<Slot>,
    is_start: Vec<bool>,
    size: Size,
    layers: usize,
    state: std::marker::PhantomData<S>,
}

impl<S: State> Routes<S> {
    /// The one before `state` on its route.
    ///
    /// It is `None` at a start, and where there is no way. Takes constant time.
    #[inline]
    #[track_caller]
    pub fn before(&self, state: S) -> Option<S> {
        match self.came_from[state.slot(self.size, self.layers) as usize] {
            NO_SLOT => None,
            slot => Some(S::at(slot, self.size)),
        }
    }

    /// The route from a start to `end`, both included, or `None` if there is no way.
    ///
    /// Time is linear in the route's length.
    #[track_caller]
    pub fn to(&self, end: S) -> Option<Vec<S>> {
        let slot = end.slot(self.size, self.layers);
        let is_reached = self.is_start[slot as usize] || self.came_from[slot as usize] != NO_SLOT;
        is_reached.then(|| walk_back(&self.came_from, slot, self.size))
    }
}

/// The route that ends in `slot`.
fn walk_back<S: State>(came_from: &[Slot], mut slot: Slot, size: Size) -> Vec<S> {
    let mut route = Vec::new();
    while slot != NO_SLOT {
        route.push(S::at(slot, size));
        slot = came_from[slot as usize];
    }
    route.reverse();
    route
}

/// Stands in `came_from` for "nowhere", as at a start.
///
/// Slot 0 is in the border, so no state has it.
const NO_SLOT: Slot = 0;

/// Wraps `moves`, to note where each new state came from.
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
