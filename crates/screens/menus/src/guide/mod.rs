//! How to play. Every figure and diagram is worked out by the rules, so none can go stale.

mod attack;
mod clears;
mod pages;
mod party;
mod step;

pub(crate) use pages::plugin;
