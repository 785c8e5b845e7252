//! How long things take, for plans that race the clock.

use chainfall_rules::ruleset::PuyoRules;

/// The ticks of a free fall of `rows`.
#[inline]
pub(super) fn fall_ticks(rows: u32, rules: &PuyoRules) -> u32 {
    if rows == 0 { 0 } else { rows * rules.free_fall_ticks + rules.settle_ticks }
}

/// About how long a chain takes: each pop but the last drops something two rows.
#[inline]
pub(super) fn chain_ticks(links: u32, rules: &PuyoRules) -> u32 {
    links * rules.pop_ticks + links.saturating_sub(1) * fall_ticks(2, rules)
}
