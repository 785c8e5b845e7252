//! When the locks of a line happen, and what has arrived in the tray by then.

use chainfall_rules::{
    ruleset::MinoRules,
    tray::{Incoming, Readiness},
};

/// A guess at the ticks from one lock to the next, and to the first.
const PIECE_TICKS: u32 = 30;
const FIRST_TICKS: u32 = 20;
/// A guess at the ticks that are left of a chain.
const CHAIN_TICKS: u32 = FIRST_TICKS + 3 * PIECE_TICKS;
/// The presses of a piece, soft drop aside.
const PRESS_TICKS: u32 = 5;
/// No delay counts for more. Slow rules would otherwise make every clear look worse than losing.
const MOST_DELAY: u32 = 60;
/// Arrivals are told apart in so many steps of so many ticks.
const STEPS: usize = 64;
const STEP_TICKS: u32 = 5;

/// How a search keeps time.
#[derive(Clone, Copy)]
pub(super) enum Tempo {
    /// Every piece takes as long as any other, though its delays are charged for.
    Even,
    /// A piece takes its presses and delays, and at least so many ticks.
    Beat(u32),
}

/// The ticks of one piece, from its start.
pub(super) struct Timing {
    /// When garbage would rise.
    pub(super) settles: u32,
    /// When the next piece starts.
    pub(super) ends: u32,
    /// How many its clear and its soft drop have cost.
    pub(super) lost: u32,
}

impl Tempo {
    /// For a piece that clears so many `lines` after `soft_rows` of soft drop.
    #[inline(always)]
    pub(super) fn timing(self, lines: u8, soft_rows: u32, rules: &MinoRules) -> Timing {
        let clearing = rules.clear_ticks.get(usize::from(lines).wrapping_sub(1)).copied().unwrap_or(0);
        let dropping = match soft_rows {
            0 => 0,
            _ => (soft_rows * rules.fall_ticks).checked_div(rules.soft_drop_factor).unwrap_or(0),
        };
        let (clearing, dropping) = (clearing.min(MOST_DELAY), dropping.min(MOST_DELAY));
        let Self::Beat(beat) = self else {
            let lost = clearing + dropping;
            return Timing { settles: FIRST_TICKS, ends: PIECE_TICKS, lost };
        };
        let (locks, spawning) = (PRESS_TICKS + dropping, rules.spawn_ticks.min(MOST_DELAY));
        let ends = beat.max(locks + clearing + spawning);
        Timing { settles: locks + clearing, ends, lost: ends - beat.max(PRESS_TICKS + spawning) }
    }
}

/// The lines of a tray, by when they are ready.
pub(super) struct Arrivals {
    ready: [u8; STEPS],
    pub(super) total: u8,
}

impl Arrivals {
    /// No field holds more.
    const MOST_LINES: u64 = 100;

    pub(super) fn of<'a>(attacks: impl IntoIterator<Item = &'a Incoming>) -> Self {
        let mut arrivals = Self { ready: [0; STEPS], total: 0 };
        for attack in attacks {
            let ticks = match attack.readiness {
                Readiness::AfterTicks(ticks) => ticks,
                Readiness::AfterChain => CHAIN_TICKS,
                _ => 0,
            };
            let later = arrivals.ready.iter_mut().skip(ticks.div_ceil(STEP_TICKS) as usize);
            for lines in later.chain([&mut arrivals.total]) {
                *lines = attack.amount.saturating_add((*lines).into()).min(Self::MOST_LINES) as u8;
            }
        }
        arrivals
    }

    /// The lines that may have landed after so many `ticks`.
    #[inline(always)]
    pub(super) fn by(&self, ticks: u32) -> u8 {
        self.ready[((ticks / STEP_TICKS) as usize).min(STEPS - 1)]
    }
}
