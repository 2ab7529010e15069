//! A route written as its moves.

use super::{Offset, State};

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
