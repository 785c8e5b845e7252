//! How long things take, for plans that race the clock.

use chainfall_rules::ruleset::PuyoRules;

/// About how long a chain takes: each pop but the last drops something two rows.
#[inline]
pub(super) fn chain_ticks(links: u32, rules: &PuyoRules) -> u32 {
    links * rules.pop_ticks + links.saturating_sub(1) * rules.free_fall(2)
}
