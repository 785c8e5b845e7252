//! The screen after a round.

mod card;
mod graph;
mod screen;
mod summary;

pub(crate) use screen::{frame, plugin};
pub(crate) use summary::Summary;
