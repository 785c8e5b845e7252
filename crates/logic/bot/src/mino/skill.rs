//! What sets the five levels apart.

use chainfall_rules::Rules;

use super::{Position, upcoming::HORIZON};
use crate::Level;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Locks that it looks ahead.
    pub(super) depth: usize,
    /// Nodes that it keeps after each. With the depth, this is its node budget.
    pub(super) width: usize,
    /// How far, in percent, it just wants a low, flat field. The network's ambitions take foresight.
    pub(super) naivety: i32,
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
            width: 150,
            naivety: 0,
            slips: 0,
            nimble: true,
            hesitation: 0,
            tap_gap: 0,
        };
        match level.number() {
            1 => Self {
                depth: 1,
                width: 4,
                naivety: 100,
                slips: 6,
                nimble: false,
                hesitation: 60,
                tap_gap: 10,
            },
            2 => Self { depth: 2, width: 4, naivety: 55, slips: 5, hesitation: 36, tap_gap: 7, ..best },
            3 => Self { depth: 3, width: 2, naivety: 22, slips: 3, hesitation: 22, tap_gap: 4, ..best },
            4 => Self { depth: 4, width: 10, naivety: 10, hesitation: 12, tap_gap: 2, ..best },
            _ => best,
        }
    }

    /// Its naivety in `position`. Rules that show few pieces leave any level without foresight.
    pub(super) fn naivety_in(&self, position: &Position, rules: &Rules) -> i32 {
        let known = position.pieces.len() + usize::from(rules.mino.hold);
        self.naivety.max([100, 80, 50, 25, 10].get(known).copied().unwrap_or(0))
    }
}
