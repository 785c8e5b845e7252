//! The two ways of running a bot's searches.

mod patient;
mod punctual;
#[cfg(test)]
mod tests;
mod timetable;

use std::time::Duration;

use chainfall_bot::{Bystander, Sight};
use chainfall_rules::Buttons;
pub(crate) use patient::Patient;
pub(crate) use punctual::Punctual;

use crate::Thinking;

const JOB_NAME: &str = "cpu";

/// A bot with its searches. Each tick calls either [`buttons`](Self::buttons) or [`wait`](Self::wait).
pub(crate) trait Thinker: Send + Sync {
    fn buttons(&mut self, sight: &Sight, others: &[Bystander], thinking: Thinking) -> Buttons;

    /// A tick in which the bot's pace does not let it start on its piece.
    fn wait(&mut self, _sight: &Sight, _thinking: Thinking) {}

    /// The processor time of the searches that have ended since the last call.
    fn take_time(&mut self) -> Duration;

    fn forfeit(&self) -> Option<String>;
}
