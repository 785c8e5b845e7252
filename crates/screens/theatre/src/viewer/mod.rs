//! Watching a replay.

mod bar;
mod buttons;
pub(crate) mod control;
mod input;
mod screen;
pub(crate) mod timeline;

pub(crate) use screen::plugin;
pub use screen::{show, watch};
