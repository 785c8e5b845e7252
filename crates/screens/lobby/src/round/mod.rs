//! The screens of a round: the game itself, its menu and its results.

mod flow;
mod results;
mod status;

pub(crate) use flow::plugin;
