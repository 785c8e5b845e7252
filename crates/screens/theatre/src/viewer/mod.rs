//! Watching a replay.

mod bar;
mod control;
mod input;
mod screen;
mod timeline;

pub(crate) use screen::{SCREEN, plugin, with_file};
pub use screen::{show, watch};
