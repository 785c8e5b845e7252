//! The game's pictures as UI nodes.

mod diagram;
mod images;

pub(crate) use diagram::{Diagram, emblem};
pub(crate) use images::{lettering, plugin, seat_colour, seat_rgb, tile};
