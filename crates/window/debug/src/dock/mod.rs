//! The dock under the boards: the tools, the log, and mods' sections.

mod edits;
mod events;
mod transport;

pub(crate) use edits::draw_edits;
pub(crate) use events::{draw_log_and_sections, draw_narrow_log, draw_sections};
pub(crate) use transport::{draw_narrow_transport, draw_transport};
