//! The mino CPU.

use chainfall_rules::Buttons;

use crate::{Bot, Sight, Temper};

/// Plays a mino board.
pub struct MinoBot;

impl MinoBot {
    /// A CPU for one game.
    pub fn new(_temper: Temper) -> Self {
        Self
    }
}

impl Bot for MinoBot {
    fn needs_thought(&mut self, _: &Sight) -> bool {
        false
    }

    fn think(&mut self, _: &Sight) {}

    fn buttons(&mut self, _: &Sight) -> Buttons {
        Buttons::NONE
    }
}
