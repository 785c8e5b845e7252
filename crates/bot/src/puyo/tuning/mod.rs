//! For the tuners and the benchmarks. The weights' names may change from one release to the next.

mod climb;
mod trial;

pub use climb::Climb;
pub use trial::{chains_by_pair, retuned};

pub use super::weights::Weights;
