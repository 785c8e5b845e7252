//! The jammer rate: margin time, and converting points with a carry.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Rules, Style, TICKS_PER_SECOND, entry_or_last, ruleset::JammerRules};

/// The share of the initial rate that is in force, in 256ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Multiplier(pub u32);

impl Multiplier {
    /// Before margin time.
    pub const ONE: Self = Self(256);

    /// The rate in force for a board with this initial rate, never below 1.
    pub fn apply(self, initial_rate: u32) -> u32 {
        let rate = u64::from(initial_rate) * u64::from(self.0) / u64::from(Self::ONE.0);
        u32::try_from(rate).unwrap_or(u32::MAX).max(1)
    }
}

/// As a fraction in its lowest terms.
impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let halvings = (self.0 | Self::ONE.0).trailing_zeros();
        match (self.0 >> halvings, Self::ONE.0 >> halvings) {
            (whole, 1) => write!(f, "{whole}"),
            (above, below) => write!(f, "{above}/{below}"),
        }
    }
}

/// Where a round stands in margin time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Margin {
    /// What initial rates are multiplied by.
    pub multiplier: Multiplier,
    /// Ticks until the multiplier next changes; `None` if it never will.
    pub ticks_to_next_step: Option<u64>,
    /// Its counterpart between mino boards: see [`lateness`](crate::ruleset::MinoAttackRules::lateness).
    #[serde(default)]
    pub lateness: u32,
}

impl Margin {
    /// For boards that margin time leaves alone.
    pub const NEVER: Self = Self { multiplier: Multiplier::ONE, ticks_to_next_step: None, lateness: 0 };

    /// The state `ticks` into a round whose margin is `margin_seconds`.
    pub fn at(ticks: u64, margin_seconds: u32, rules: &JammerRules) -> Self {
        let in_ticks = |seconds: u32| u64::from(seconds) * u64::from(TICKS_PER_SECOND);
        let (margin, step_length) = (in_ticks(margin_seconds), in_ticks(rules.step_seconds.max(1)));
        let Some(past) = ticks.checked_sub(margin) else {
            return Self { ticks_to_next_step: Some(margin - ticks), ..Self::NEVER };
        };
        let step = usize::try_from(past / step_length).unwrap_or(usize::MAX);
        let more_to_come = step < rules.multipliers.len().saturating_sub(1);
        Self {
            multiplier: Multiplier(entry_or_last(&rules.multipliers, step)),
            ticks_to_next_step: more_to_come.then(|| step_length - past % step_length),
            lateness: 0,
        }
    }

    /// Whether margin time affects a board of `style` that attacks one of `target`.
    pub fn applies(style: Style, target: Style, rules: &Rules) -> bool {
        style == Style::Puyo || target == Style::Puyo || rules.jammer.margin_between_minos
    }
}

/// The arithmetic of one conversion: `points + carried = jammers * rate + rest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conversion {
    /// The points that went in.
    pub points: u64,
    /// The carry from the conversion before.
    pub carried: u32,
    /// Points for one jammer.
    pub rate: u32,
    /// What came out.
    pub jammers: u64,
    /// The carry for the next conversion.
    pub rest: u32,
}

/// Turns points into jammers, keeping what is left over for next time.
pub fn convert(points: u64, carried: u32, rate: u32) -> Conversion {
    let rate = rate.max(1);
    let total = points.saturating_add(carried.into());
    Conversion {
        points,
        carried,
        rate,
        jammers: total / u64::from(rate),
        rest: (total % u64::from(rate)) as u32,
    }
}

impl fmt::Display for Conversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { points, carried, rate, jammers, rest } = self;
        write!(f, "({points} + {carried}) / {rate} = {jammers}, carry {rest}")
    }
}
