//! The game's pictures as UI nodes.

mod diagram;
mod images;

pub(crate) use diagram::Diagram;
pub use diagram::emblem;
pub use images::seat_colour;
pub(crate) use images::{lettering, plugin, seat_rgb, tile};
