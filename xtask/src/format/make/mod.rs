//! Makes random inputs that keep a format's promises.
//!
//! Read `random`, which makes a board of the size that `rounds` wants, in four steps: `numbers`,
//! `ground`, `places` and `values`. `extremes` and `edit` make the other kinds of input.

mod caps;
mod edit;
mod extremes;
mod free_tiles;
mod ground;
mod implied;
mod numbers;
mod places;
mod products;
mod random;
mod rounds;
mod shapes;
mod values;
mod worst_boards;

pub use caps::{MOST_CELLS, caps_in_words};
pub use edit::edited;
pub use extremes::{Extremes, Reachable};
pub use random::{boards, check_can_be_made};
pub use rounds::{Phase, RoundSize};
pub use shapes::is_corridor_wall;
