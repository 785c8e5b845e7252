//! The one attack that is worth foreseeing on the opponent's board.

use chainfall_rules::{
    Rules, Style,
    tray::{Incoming, Readiness},
};

use super::{Position, judge::Judge, network::Network, sweep};

/// An attack is ready about this long before the piece after it starts.
const EARLY_TICKS: u32 = 40;
/// Any later, and a search could put it off past its last lock by never clearing.
const LATEST_TICKS: u32 = 120;

/// All that `rival` sends on its way to a perfect clear, if a beam of `width` finds one in its shown pieces.
/// Nothing else is so large, so sudden and so sure to be played.
pub(super) fn foresee(rival: &Position, rules: &Rules, network: &Network, width: usize) -> Option<Incoming> {
    let end = sweep::emptied(&Judge::new(rival, rules, network), width)?;
    let ready = Readiness::AfterTicks(u32::from(end.clock).saturating_sub(EARLY_TICKS).min(LATEST_TICKS));
    Some(Incoming::new(end.sent.into(), 0, Style::Mino, ready))
}
