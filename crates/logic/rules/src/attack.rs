//! What clears are worth in attack, and the exchange between the two styles' units.

use crate::{
    Rules, Style, entry_or_last,
    mino::{Clear, Spin},
    ruleset::CrossRules,
};

/// The lines that a mino clear is worth against a board of `target` style, before conversion.
pub fn lines_for_clear(clear: &Clear, target: Style, rules: &Rules) -> u32 {
    let table = match target {
        Style::Mino => &rules.mino_to_mino,
        Style::Puyo => &rules.mino_to_puyo,
    };
    let Some(index) = usize::from(clear.lines).checked_sub(1) else {
        return 0;
    };
    if clear.perfect {
        return table.perfect;
    }
    let base = match clear.spin {
        Spin::None => &table.lines,
        Spin::Mini => &table.mini,
        Spin::Full => &table.spin,
    };
    entry_or_last(base, index)
        + entry_or_last(&table.ren, clear.ren as usize)
        + if clear.back_to_back { table.back_to_back } else { 0 }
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
