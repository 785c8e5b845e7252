//! The links of the puyo simulators.

mod content;
pub(crate) mod ips;
pub(crate) mod nexus;
mod packed;
pub(crate) mod pndsng;
pub(crate) mod puyop;

pub use content::{Omission, PuyoLink, PuyoMove};

/// The data of a link, without the parameters or the fragment that follow it.
pub(crate) fn before_parameters(data: &str) -> &str {
    data.split(['&', '#']).next().unwrap_or(data)
}
