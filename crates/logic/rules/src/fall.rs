//! The part of moving a piece that both styles share.

use serde::{Deserialize, Serialize};

use crate::{Actions, Handling, Rules, Style, Turn, ruleset::PuyoRules};

const MILLITICKS: u32 = 1000;
/// Gravity that quickens is counted in this many parts of a row.
const ROW_PARTS: u32 = 120_000;

/// How long a piece takes to fall one row, in thousandths of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FallSpeed(u32);

impl FallSpeed {
    /// The gravity with which a board of this style starts.
    pub const fn by_rule(style: Style, rules: &Rules) -> Self {
        Self::ticks_per_row(match style {
            Style::Puyo => rules.puyo.fall_ticks,
            Style::Mino => rules.mino.fall_ticks,
        })
    }

    /// One row every `ticks`.
    pub const fn ticks_per_row(ticks: u32) -> Self {
        Self::milliticks_per_row(ticks.saturating_mul(MILLITICKS))
    }

    /// One row every `milliticks` thousandths of a tick; 0 crosses the field at once.
    pub const fn milliticks_per_row(milliticks: u32) -> Self {
        Self(if milliticks == 0 { 1 } else { milliticks })
    }

    /// Thousandths of a tick for one row.
    pub const fn milliticks(self) -> u32 {
        self.0
    }

    /// `factor` times as fast; 0 stands for instant.
    #[must_use]
    pub fn times(self, factor: u32) -> Self {
        Self::milliticks_per_row(self.0.checked_div(factor).unwrap_or(0))
    }

    /// The soft drop that a player has chosen, or else the rules' own.
    pub(crate) fn soft_drop(fall_ticks: u32, by_rule: Self, handling: &Handling) -> Self {
        handling
            .soft_drop_factor
            .map_or(by_rule, |factor| Self::ticks_per_row(fall_ticks).times(factor.into()))
    }
}

impl PuyoRules {
    /// The ticks until puyos that fall so many `rows` have settled; 0 if they do not fall.
    #[inline]
    pub const fn free_fall(&self, rows: u32) -> u32 {
        if rows == 0 { 0 } else { rows * self.free_fall_ticks + self.settle_ticks }
    }
}

/// What one tick did to a moving piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// The turn that succeeded.
    pub turned: Option<Turn>,
    /// A half turn succeeded.
    pub half_turned: bool,
    /// Columns moved, negative to the left.
    pub shifted: i8,
    /// Rows moved while soft drop was held.
    pub soft_rows: u32,
    /// Rows moved by a hard drop, if there was one.
    pub hard_rows: Option<u32>,
    /// The piece must now be written into the field.
    pub locked: bool,
}

/// A speed as a fraction of a row, in units of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FallRate {
    per_tick: u32,
    per_row: u32,
}

impl From<FallSpeed> for FallRate {
    fn from(speed: FallSpeed) -> Self {
        Self { per_tick: MILLITICKS, per_row: speed.0 }
    }
}

impl FallRate {
    /// `speed` and so many more parts of a row in each tick.
    pub(crate) fn quickened(speed: FallSpeed, parts: u32) -> Self {
        let per_tick = (ROW_PARTS * MILLITICKS / speed.0.max(1)).saturating_add(parts);
        Self { per_tick: per_tick.min(ROW_PARTS * crate::mino::HEIGHT as u32), per_row: ROW_PARTS }
    }

    fn faster(self, other: Self) -> Self {
        let scaled = |one: Self, by: Self| u64::from(one.per_tick) * u64::from(by.per_row);
        if scaled(other, self) > scaled(self, other) { other } else { self }
    }
}

/// Time saved up towards the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FallTimer(u32);

impl FallTimer {
    /// A timer that has already run this share of a row.
    pub(crate) fn part_way(rate: FallRate, percent: u32) -> Self {
        Self((u64::from(rate.per_row) * u64::from(percent) / 100) as u32)
    }

    /// Runs for one tick and returns the rows that are due.
    pub(crate) fn tick(
        &mut self,
        actions: &Actions,
        gravity: Option<impl Into<FallRate>>,
        soft_drop: FallSpeed,
    ) -> u32 {
        let rates = gravity.map(Into::into).into_iter().chain(actions.soft_drop.then_some(soft_drop.into()));
        let Some(FallRate { per_tick, per_row }) = rates.reduce(FallRate::faster) else {
            return 0;
        };
        // Time saved at a slower speed is worth one row at most, and a press is always worth one.
        if actions.soft_drop_pressed || self.0 >= per_row {
            self.0 = per_row.saturating_sub(per_tick);
        }
        self.0 = self.0.saturating_add(per_tick);
        let rows = self.0 / per_row;
        self.0 %= per_row;
        rows
    }
}
