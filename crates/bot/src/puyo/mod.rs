//! The puyo CPU.

use chainfall_rules::Buttons;

use crate::{Bot, Sight, Temper};

/// Plays a puyo board.
pub struct PuyoBot;

impl PuyoBot {
    /// A CPU for one game.
    pub fn new(_temper: Temper) -> Self {
        Self
    }
}

impl Bot for PuyoBot {
    fn needs_thought(&mut self, _: &Sight) -> bool {
        false
    }

    fn think(&mut self, _: &Sight) {}

    fn buttons(&mut self, _: &Sight) -> Buttons {
        Buttons::NONE
    }
}
