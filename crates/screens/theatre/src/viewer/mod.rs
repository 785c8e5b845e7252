//! Watching a replay.

mod bar;
mod control;
mod input;
mod screen;
mod timeline;

pub(crate) use screen::plugin;
pub use screen::{show, watch};
