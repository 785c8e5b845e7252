//! What sets the five levels apart.

use super::upcoming::HORIZON;
use crate::Level;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Locks that it looks ahead.
    pub(super) depth: usize,
    /// Nodes that it keeps after each. With the depth, this is its node budget.
    pub(super) width: usize,
    /// How much it prefers a low, clean field to the network's ambitions, which take foresight.
    pub(super) caution: i32,
    /// How often in 100 it overlooks the best few moves.
    pub(super) slips: u32,
    /// Whether it holds, tucks and spins.
    pub(super) nimble: bool,
    /// Ticks that it looks at a new piece before it moves, when it sets its own pace.
    pub(super) hesitation: u64,
    /// Ticks between two presses, likewise.
    pub(super) tap_gap: u32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        let best = Self {
            depth: HORIZON,
            width: 200,
            caution: 0,
            slips: 0,
            nimble: true,
            hesitation: 0,
            tap_gap: 0,
        };
        match level.number() {
            1 => Self {
                depth: 1,
                width: 4,
                caution: 300,
                slips: 15,
                nimble: false,
                hesitation: 70,
                tap_gap: 12,
            },
            2 => {
                Self { depth: 2, width: 4, caution: 150, slips: 8, nimble: false, hesitation: 36, tap_gap: 7 }
            }
            3 => Self { depth: 2, width: 6, caution: 60, slips: 3, hesitation: 22, tap_gap: 4, ..best },
            4 => Self { depth: 4, width: 8, hesitation: 10, tap_gap: 2, ..best },
            _ => best,
        }
    }
}
