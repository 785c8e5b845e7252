//! Where the boards go in the window.

mod arrange;
mod edges;
mod place;
mod screen;

pub(crate) use arrange::{Arrangement, plugin};
pub use edges::{Edge, ReservedEdges};
pub use place::BoardPlace;
pub(crate) use place::{CEILING, CORNER_PANEL, FIELD, LEFT_COLUMN, PANEL_TOP, RIGHT_COLUMN, ROOF};
pub(crate) use screen::Screen;
