//! The links of the puyo simulators.

mod content;
pub(crate) mod ips;
pub(crate) mod nexus;
mod packed;
pub(crate) mod puyop;

pub use content::{PuyoLink, PuyoMove};
