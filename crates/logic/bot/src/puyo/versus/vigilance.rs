//! Whether the opponent parries small attacks.

use chainfall_rules::puyo::Cell;
use serde::{Deserialize, Serialize};

use crate::{BoardSight, Play};

/// Harassing pays only against a player who lets it land, so the CPU notes what became of its last attack.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Vigilance {
    /// The opponent's tray and the jammers in its field, as last seen.
    last: (u64, u32),
    pub parries: bool,
}

impl Vigilance {
    pub(super) fn watch(&mut self, opponent: &BoardSight) {
        if let Play::Puyo(puyo) = &opponent.play {
            let now = (opponent.tray.total(), puyo.field.cells_of(Cell::Jammer).count());
            if now.0 < self.last.0 && now.0 == 0 {
                // The last of the tray has gone: by an offset, or into the field.
                self.parries = now.1 <= self.last.1;
            }
            self.last = now;
        }
    }
}
