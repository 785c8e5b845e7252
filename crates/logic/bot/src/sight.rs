//! What a person sees of a game, and so all that a bot may know.

use std::sync::Arc;

use chainfall_rules::{Rules, Style, sight::BoardSight};
use serde::{Deserialize, Serialize};

/// The game from one seat, between two ticks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sight {
    /// The rules in force.
    pub rules: Arc<Rules>,
    /// The round's clock.
    pub ticks: u64,
    /// The bot's own board.
    pub own: BoardSight,
    /// The board that it is aiming at; `None` when it plays alone.
    pub opponent: Option<BoardSight>,
}

impl Sight {
    /// The style that the bot's attacks are reckoned against.
    pub fn target_style(&self) -> Style {
        self.opponent.as_ref().unwrap_or(&self.own).play.style()
    }
}

/// A board that is neither the bot's own nor the one that it is aiming at.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bystander {
    /// Whose it is, from 0.
    pub seat: usize,
    /// Whether that seat is on the bot's team.
    pub is_ally: bool,
    /// What is on it.
    pub board: BoardSight,
}

impl Bystander {
    /// The board in `seat`.
    pub const fn new(seat: usize, is_ally: bool, board: BoardSight) -> Self {
        Self { seat, is_ally, board }
    }
}
