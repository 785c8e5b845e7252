//! What sets the five levels apart.

use super::Budget;
use crate::Level;

/// How well and how fast one level plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub budget: Budget,
    /// The points of the chain that it builds towards.
    pub ambition: u32,
    /// Ticks from a pair's appearance to the first tap.
    pub reaction_ticks: u32,
    /// Ticks from one tap to the next.
    pub tap_ticks: u32,
    /// Whether it uses hard drop, and turns while it shifts.
    pub deft: bool,
    /// How often it plays a lesser move, in percent.
    pub slips: u32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        let skill = |budget, ambition, reaction_ticks, tap_ticks, deft, slips| Self {
            budget,
            ambition,
            reaction_ticks,
            tap_ticks,
            deft,
            slips,
        };
        match level.number() {
            1 => skill(Budget::new(1, 1, 1), 40, 50, 16, false, 35),
            2 => skill(Budget::new(1, 4, 2), 1000, 30, 10, false, 15),
            3 => skill(Budget::new(1, 6, 3), 4800, 24, 7, true, 5),
            4 => skill(Budget::new(1, 8, 4), 17_000, 14, 4, true, 0),
            _ => skill(Budget::new(2, 8, 6), 40_000, 6, 2, true, 0),
        }
    }
}
