//! What links and clears are worth in attack, and each step on its way: offset, store and gauge.

mod clear;
mod logarithm;

pub use clear::ClearAttack;

use crate::{
    Rules, Style, entry_or_last,
    jammer::{Conversion, convert},
    mino::Clear,
    ruleset::{CrossRules, PuyoRules},
};

/// The [total](ClearAttack::total) of a mino clear against a board of `target` style, early in a round.
#[inline]
pub fn lines_for_clear(clear: &Clear, target: Style, rules: &Rules) -> u32 {
    ClearAttack::new(clear, target, 0, rules).total()
}

/// The points that `units` of mino attack count as in a conversion.
pub fn unit_points(units: u64, rules: &Rules) -> u64 {
    units.saturating_mul(rules.jammer.rate.into())
}

/// Puyo to mino, once a link: the jammers that leave a store of `stored`, and the lines they send.
pub fn draw_from_store(stored: u64, rules: &CrossRules) -> (u64, u64) {
    let steps = rules.store_steps.iter().map(|&jammers| u64::from(jammers));
    steps.zip(1..).filter(|&(jammers, _)| jammers <= stored).max().unwrap_or((0, 0))
}

/// Mino to puyo: the jammers that a gauge of `lines` empties into, before conversion.
pub fn gauge_jammers(lines: u64, rules: &CrossRules) -> u64 {
    let index = lines.checked_sub(1).map(|index| usize::try_from(index).unwrap_or(usize::MAX));
    index.map_or(0, |index| entry_or_last(&rules.gauge_jammers, index).into())
}

/// What one link of a chain makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkAttack {
    /// Its points, converted.
    pub conversion: Conversion,
    /// What a waiting all clear added.
    pub bonus: u32,
}

impl LinkAttack {
    /// Converts a link's `points` after a `carried` rest, and uses up a waiting `all_clear`.
    #[inline]
    pub fn new(points: u64, carried: u32, rate: u32, all_clear: &mut bool, rules: &PuyoRules) -> Self {
        let bonus = if std::mem::take(all_clear) { rules.all_clear_jammers } else { 0 };
        Self { conversion: convert(points, carried, rate), bonus }
    }

    /// All its jammers, before they offset.
    #[inline]
    pub const fn jammers(self) -> u64 {
        self.conversion.jammers.saturating_add(self.bonus as u64)
    }
}

/// Converts `units` of mino attack, at the price that gives them handicaps and margin time.
pub fn convert_units(units: u64, carried: u32, rate: u32, rules: &Rules) -> Conversion {
    convert(unit_points(units, rules), carried, rate)
}

/// Lets `attack` cancel what is `waiting`. Both lose the amount that is returned.
#[inline]
pub fn offset<T: Copy + Ord + std::ops::SubAssign>(attack: &mut T, waiting: &mut T) -> T {
    let cancelled = (*attack).min(*waiting);
    *attack -= cancelled;
    *waiting -= cancelled;
    cancelled
}

/// Puyo to mino: a link's `surplus` joins the `store`, which is [drawn from](draw_from_store). Returns
/// the jammers that leave it, and the lines that they send.
pub fn pass_through_store(store: &mut u64, surplus: u64, rules: &CrossRules) -> (u64, u64) {
    *store = store.saturating_add(surplus);
    let (drawn, lines) = draw_from_store(*store, rules);
    *store -= drawn;
    (drawn, lines)
}

/// Mino to puyo: how many of a clear's `surplus` lines fit into a `gauge`. The rest are lost.
#[inline]
pub fn room_in_gauge(gauge: u64, surplus: u64, rules: &CrossRules) -> u64 {
    surplus.min(u64::from(rules.max_gauge).saturating_sub(gauge))
}

/// Mino to puyo: what the `lines` that are left in a gauge after offsetting empty into.
pub fn empty_gauge(lines: u64, carried: u32, rate: u32, rules: &Rules) -> Conversion {
    convert_units(gauge_jammers(lines, &rules.cross), carried, rate, rules)
}
