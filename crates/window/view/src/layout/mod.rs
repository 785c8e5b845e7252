//! Where the boards go in the window.

mod arrange;
mod edges;
mod form;
mod place;
mod plan;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use arrange::plugin;
pub use edges::{Edge, ReservedEdges};
pub(crate) use form::{Form, SHELF, STRIP_FIGURES, STRIP_PAUSE, STRIP_WINS};
pub use place::BoardPlace;
pub(crate) use place::{CEILING, FIELD, LEFT_COLUMN, PANEL_TOP, RIGHT_COLUMN, ROOF};
pub(crate) use plan::Arrangement;
pub(crate) use screen::Screen;
