use bevy::prelude::*;
use chainfall_rules::{mino::VISIBLE_HEIGHT, ruleset::MinoRules};

use crate::layout::{CEILING, ROOF};

/// Which parts of a board are drawn. A screen that changes it puts the default back when it closes.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chrome {
    /// The round's clock and margin time.
    pub clock: bool,
    /// Who plays each seat, and their wins.
    pub names: bool,
    /// The list of keys, if the player has not turned it off.
    pub keys: bool,
    /// Pieces a second and the like, and the readouts of modes.
    pub readouts: bool,
    /// The next and held pieces.
    pub previews: bool,
    /// The countdown and the result.
    pub banners: bool,
    /// Puyo row 13 and mino rows 21 to 23, over the tray. Off by default.
    pub hidden_rows: bool,
}

impl Default for Chrome {
    fn default() -> Self {
        Self {
            clock: true,
            names: true,
            keys: true,
            readouts: true,
            previews: true,
            banners: true,
            hidden_rows: false,
        }
    }
}

impl Chrome {
    /// The height above which cells are cut off.
    pub(crate) fn ceiling(&self) -> f32 {
        if self.hidden_rows { ROOF } else { CEILING }
    }

    /// The same on a mino board, whose rules may have play go on over the tray.
    pub(crate) fn mino_ceiling(&self, rules: &MinoRules) -> f32 {
        if plays_over_tray(rules) { ROOF } else { self.ceiling() }
    }
}

pub(crate) fn plays_over_tray(rules: &MinoRules) -> bool {
    rules.spawn_row as usize > VISIBLE_HEIGHT || !rules.lock_out
}
