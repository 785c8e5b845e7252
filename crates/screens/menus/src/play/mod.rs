//! Around a local game: pause, retry and the way to the results.

mod flow;
mod pause;

pub(crate) use flow::{PlaySystems, begin, leave, next_game, plugin};
pub(crate) use pause::hotkeys;
