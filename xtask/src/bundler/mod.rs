//! Source in, one file out.

mod assemble;
pub mod compile;
mod definitions;
mod edit;
mod imports;
mod layout;
mod load;
mod mentions;
mod paths;
mod prune;
mod stand_ins;

pub use assemble::{Contents, assemble, files_of};
pub use load::SyntaxError;

/// A crate on its way to becoming a module.
#[derive(Clone)]
struct Crate {
    name: String,
    text: String,
}
