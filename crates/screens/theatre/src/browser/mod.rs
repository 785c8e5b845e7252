//! The list of replays, and a page for each.

mod card;
mod filter;
mod list;
mod page;
mod sharing;
mod shelf;

pub(crate) use list::plugin;
#[cfg(test)]
pub(crate) use shelf::Shelf;
