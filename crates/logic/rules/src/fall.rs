//! The part of moving a piece that both styles share.

use serde::{Deserialize, Serialize};

use crate::{Actions, Handling, Rules, Style, Turn, ruleset::PuyoRules};

const MILLITICKS: u32 = 1000;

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
    /// Columns moved, negative to the left.
    pub shifted: i8,
    /// Rows moved while soft drop was held.
    pub soft_rows: u32,
    /// Rows moved by a hard drop, if there was one.
    pub hard_rows: Option<u32>,
    /// The piece must now be written into the field.
    pub locked: bool,
}

/// Time saved up towards the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FallTimer(u32);

impl FallTimer {
    /// Runs for one tick and returns the rows that are due.
    pub(crate) fn tick(
        &mut self,
        actions: &Actions,
        gravity: Option<FallSpeed>,
        soft_drop: FallSpeed,
    ) -> u32 {
        let speeds = gravity.into_iter().chain(actions.soft_drop.then_some(soft_drop));
        let Some(FallSpeed(per_row)) = speeds.min() else {
            return 0;
        };
        // Time saved at a slower speed is worth one row at most, and a press is always worth one.
        let almost_due = per_row.saturating_sub(MILLITICKS);
        if actions.soft_drop_pressed || self.0 >= per_row {
            self.0 = almost_due;
        }
        self.0 = self.0.saturating_add(MILLITICKS);
        let rows = self.0 / per_row;
        self.0 %= per_row;
        rows
    }
}
