//! Where the boards go in the window.

mod arrange;
mod edges;
mod form;
mod glide;
mod party;
#[cfg(test)]
mod party_tests;
mod place;
mod plan;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use arrange::plugin;
pub use edges::{Edge, ReservedEdges};
pub(crate) use form::{Form, Header, OVER_NEXT, SHELF, STRIP_FIGURES, STRIP_PAUSE, STRIP_WINS};
pub(crate) use glide::Glide;
pub use place::BoardPlace;
pub(crate) use place::{CEILING, FIELD, LEFT_COLUMN, PANEL_TOP, RIGHT_COLUMN, ROOF};
pub(crate) use plan::{Arrangement, KeysPlace};
pub(crate) use screen::Screen;
