//! The best results, for each mode and rule set.

mod book;
mod category;
mod entry;
mod screens;
mod to_beat;

pub(crate) use book::Records;
pub(crate) use category::Category;
pub(crate) use entry::RecordKeeper;
pub(crate) use screens::{plugin, spawn_ranking};
