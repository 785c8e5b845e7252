//! REN, back-to-back and the points of a lock.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Movement, Spin};
use crate::{Motion, entry_or_last, ruleset::MinoRules};

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clear {
    /// Lines cleared, perhaps none.
    pub lines: u8,
    /// The spin, if it was one.
    pub spin: Spin,
    /// Clearing locks in a row before this one; 0 if this one clears nothing.
    pub ren: u32,
    /// Both this clear and the last were difficult.
    pub back_to_back: bool,
    /// It left the field empty.
    pub perfect: bool,
    /// Back-to-back clears in a row, this one included: the count that is shown.
    #[serde(default)]
    pub back_to_backs: u32,
    /// The count that it put an end to, by not being difficult.
    #[serde(default)]
    pub back_to_backs_ended: u32,
    /// How many of its lines held garbage. Whoever knows the field fills it in.
    #[serde(default)]
    pub garbage_lines: u8,
}

impl Clear {
    /// Whether it was four lines or a spin.
    pub const fn is_four_lines_or_spin(&self) -> bool {
        self.lines >= 4 || !matches!(self.spin, Spin::None)
    }
}

/// What a board's earlier locks mean for its next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Streak {
    /// The latest locks in a row that cleared lines, which is the REN of the next clear.
    pub clears: u32,
    /// The last clear was difficult: four lines, a spin, or where the rules say so a perfect clear.
    pub difficult: bool,
    /// How many difficult clears in a row came before that one.
    #[serde(default)]
    pub back_to_backs: u32,
}

impl Streak {
    /// [`record_by`](Self::record_by) under the `classic` rules.
    pub const fn record(&mut self, lines: u8, spin: Spin, perfect: bool) -> Clear {
        self.count(lines, spin, perfect, false)
    }

    /// How the next piece moves.
    #[inline]
    pub fn movement(&self, rules: &MinoRules) -> Movement {
        rules.movement(self.clears > 0)
    }

    /// Counts one lock and classifies it.
    #[inline]
    pub const fn record_by(&mut self, lines: u8, spin: Spin, perfect: bool, rules: &MinoRules) -> Clear {
        self.count(lines, spin, perfect, rules.perfect_is_difficult)
    }

    #[inline]
    const fn count(&mut self, lines: u8, spin: Spin, perfect: bool, perfect_is_difficult: bool) -> Clear {
        let mut clear = Clear {
            lines,
            spin,
            ren: 0,
            back_to_back: false,
            perfect,
            back_to_backs: 0,
            back_to_backs_ended: 0,
            garbage_lines: 0,
        };
        if lines == 0 {
            self.clears = 0;
            return clear;
        }
        let difficult = clear.is_four_lines_or_spin() || perfect && perfect_is_difficult;
        (clear.ren, clear.back_to_back) = (self.clears, difficult && self.difficult);
        if clear.back_to_back {
            clear.back_to_backs = self.back_to_backs.saturating_add(1);
        } else if self.difficult {
            clear.back_to_backs_ended = self.back_to_backs;
        }
        *self = Self { clears: self.clears.saturating_add(1), difficult, back_to_backs: clear.back_to_backs };
        clear
    }
}

/// The points of one lock, with the terms that they came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClearScore {
    /// What is being scored.
    pub clear: Clear,
    /// The points for its lines and spin.
    pub base: u32,
    /// The points for its REN.
    pub ren_points: u32,
    /// The back-to-back multiplier, or 100.
    pub percent: u32,
    /// Whether that multiplier covers the REN points too.
    pub multiplies_ren: bool,
    /// The points for a mini and for a perfect clear.
    pub extras: u32,
    /// The result.
    pub points: u32,
}

impl ClearScore {
    /// Scores one lock, leaving out its drop points.
    pub fn new(clear: Clear, rules: &MinoRules) -> Self {
        let lines = usize::from(clear.lines);
        let (table, mut extras) = match clear.spin {
            Spin::None => (&rules.line_points, 0),
            Spin::Mini if lines >= rules.mini_points.len() => (&rules.line_points, rules.mini_extra),
            Spin::Mini => (&rules.mini_points, rules.mini_extra),
            Spin::Full => (&rules.spin_points, 0),
        };
        if clear.perfect {
            extras += entry_or_last(&rules.perfect_points, lines.saturating_sub(1));
        }
        let base = entry_or_last(table, lines);
        let ren_points = rules.ren_points.saturating_mul(clear.ren).min(rules.max_ren_points);
        let percent = if clear.back_to_back { rules.back_to_back_percent } else { 100 };
        let multiplies_ren = rules.back_to_back_multiplies_ren;
        let (multiplied, plain) =
            if multiplies_ren { (base + ren_points, extras) } else { (base, ren_points + extras) };
        let points = u64::from(multiplied) * u64::from(percent) / 100 + u64::from(plain);
        let points = u32::try_from(points).unwrap_or(u32::MAX);
        Self { clear, base, ren_points, percent, multiplies_ren, extras, points }
    }
}

/// The formula with its numbers filled in.
impl fmt::Display for ClearScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { base, ren_points, extras, points, .. } = self;
        let times = f64::from(self.percent) / 100.0;
        if self.multiplies_ren {
            write!(f, "({base} + {ren_points}) × {times} + {extras} = {points}")
        } else {
            write!(f, "{base} × {times} + {ren_points} + {extras} = {points}")
        }
    }
}

/// The points for the rows that a piece was dropped in one tick.
pub fn drop_points(motion: &Motion, rules: &MinoRules) -> u32 {
    let hard_rows = motion.hard_rows.map_or(0, |rows| rows + rules.hard_drop_extra_rows);
    motion.soft_rows * rules.soft_drop_points + hard_rows * rules.hard_drop_points
}
