//! The screen after a round.

mod card;
mod figures;
mod graph;
mod race;
mod screen;
mod splits;
mod standings;
mod summary;

pub(crate) use screen::{frame, plugin};
pub(crate) use summary::Summary;
