//! For the tuners and the benchmarks. The weights' names may change from one release to the next.

mod climb;
mod retune;

pub use climb::Climb;
pub use retune::retuned;

pub use super::{search::chains_by_pair, weights::Weights};
