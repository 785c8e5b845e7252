//! The CPU players: search and evaluation, with no engine.
//!
//! A [`Bot`] is given a [`Sight`] of what a person would see, and answers with buttons. It searches
//! under a node budget, never a clock, so a game without a window repeats exactly.

#[doc(hidden)]
pub mod anytime;
mod dial;
mod habit;
mod level;
pub mod mino;
pub mod puyo;
mod sight;
mod skills;

use std::time::Duration;

use chainfall_rules::Buttons;
pub use chainfall_rules::sight::{BoardSight, MinoSight, Play, PuyoSight};
pub use dial::Dial;
pub use habit::Habit;
pub use level::{Level, Temper};
pub use sight::{Bystander, Sight};

/// Something that plays a board by looking at it and holding buttons.
///
/// Each tick its seat asks [`needs_thought`](Self::needs_thought), runs [`think`](Self::think) if so,
/// and then asks for [`buttons`](Self::buttons). In a window `think` runs on another thread, and ticks
/// pass with no buttons held until it returns, so the piece may have fallen or even locked by then.
/// The built-in bots and a [`Sight`] can be written by `serde`, which is how they reach a web worker.
pub trait Bot: Send + Sync {
    /// Whether the bot needs to search before it can go on. This must be quick.
    fn needs_thought(&mut self, sight: &Sight) -> bool;

    /// With three or four seats: shows it the boards that are not in its [`Sight`], first in each tick.
    fn glance(&mut self, _others: &[Bystander]) {}

    /// Searches.
    fn think(&mut self, sight: &Sight);

    /// The buttons to hold in the coming tick. This must be quick.
    fn buttons(&mut self, sight: &Sight) -> Buttons;

    /// Why the bot has given up the game, if it has.
    fn forfeit(&self) -> Option<String> {
        None
    }

    /// The processor time that another process has spent on its searches since the last call.
    fn take_outside_time(&mut self) -> Duration {
        Duration::ZERO
    }
}
