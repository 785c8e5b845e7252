//! The skins on offer, bundled or from the player's folder, and the one in use.

mod active;
mod pack;

#[cfg(test)]
mod tests;

pub use active::{ActiveSkin, seat_colour};
pub(crate) use active::{Skins, colour, plugin, rescan_skins};
