//! What sets the five levels apart.

use super::Budget;
use crate::Level;

/// How well and how fast one level plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub budget: Budget,
    /// It fires as soon as it has a chain of this many points. `None` builds for as long as it pays.
    pub ambition: Option<u32>,
    /// Whether it watches for jammers, to offset or counter them.
    pub defends: bool,
    /// Whether it studies the other field, to harass and to finish.
    pub attacks: bool,
    /// Ticks from a pair's appearance to the first tap.
    pub reaction_ticks: u32,
    /// Ticks from one tap to the next.
    pub tap_ticks: u32,
    /// Whether it uses hard drop, and turns while it shifts.
    pub deft: bool,
    /// How often it plays one of its next best moves instead, in percent.
    pub slips: u32,
    /// How many of the best moves a slip picks among.
    pub slip_range: usize,
}

impl Skill {
    const EXPERT: Self = Self {
        budget: Budget::new(8, 120, 14),
        ambition: None,
        defends: true,
        attacks: true,
        reaction_ticks: 4,
        tap_ticks: 2,
        deft: true,
        slips: 0,
        slip_range: 6,
    };
    const STRONG: Self = Self {
        budget: Budget::new(2, 12, 8),
        ambition: Some(26_000),
        reaction_ticks: 20,
        tap_ticks: 5,
        ..Self::EXPERT
    };
    const STEADY: Self = Self {
        budget: Budget::new(1, 6, 3),
        ambition: Some(4800),
        attacks: false,
        reaction_ticks: 34,
        tap_ticks: 8,
        slips: 5,
        ..Self::STRONG
    };
    const CASUAL: Self = Self {
        budget: Budget::new(1, 3, 2),
        ambition: Some(1000),
        defends: false,
        reaction_ticks: 40,
        tap_ticks: 12,
        deft: false,
        slips: 25,
        slip_range: 10,
        ..Self::STEADY
    };
    const NOVICE: Self = Self {
        budget: Budget::new(1, 1, 1),
        ambition: Some(40),
        reaction_ticks: 70,
        tap_ticks: 18,
        slips: 75,
        slip_range: 22,
        ..Self::CASUAL
    };

    pub(super) fn of(level: Level) -> Self {
        [Self::NOVICE, Self::CASUAL, Self::STEADY, Self::STRONG, Self::EXPERT]
            [usize::from(level.number() - 1)]
    }
}
