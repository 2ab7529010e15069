//! Makes random inputs that keep a format's promises.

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
pub mod shapes;
mod values;
mod worst_boards;

pub use caps::{MOST_CELLS, caps_in_words};
pub use extremes::{Extremes, Reachable};
pub use rounds::{Phase, RoundSize};

pub use edit::edited;
pub use random::{boards, check_can_be_made};
