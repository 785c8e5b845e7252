//! The screen after a round.

mod card;
mod graph;
mod screen;
mod summary;

pub use screen::results_menu;
pub(crate) use screen::{SCREEN, next_game, plugin};
