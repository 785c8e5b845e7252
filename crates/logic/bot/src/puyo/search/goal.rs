//! What a search is after.

use crate::puyo::Weights;

/// The points of about five links. A chain of that size takes most of what has been built.
const MAIN_CHAIN: u32 = 5000;

/// A few points less than the smallest chain of two links.
pub(in crate::puyo) const TWO_LINKS: u32 = 300;

/// The time that [`Goal::haste`] takes a pair to last.
pub(super) const PAIR_TICKS: u32 = 30;

/// What a line of play is worth, in points.
#[derive(Clone, Debug)]
pub(in crate::puyo) struct Goal {
    /// Chains of fewer points only tidy up or harass.
    pub least: u32,
    /// A chain of this many points ends a line: what it leaves is not worth searching on from.
    pub main: u32,
    /// Points beyond these add nothing, so the quickest such chain is the best.
    pub enough: u32,
    /// What a chain loses for each pair that it is put off, in 1024ths.
    pub haste: u32,
    pub duel: Option<Duel>,
}

/// The state of a versus game. Ticks count from now.
#[derive(Clone, Debug, Default)]
pub(in crate::puyo) struct Duel {
    /// Ticks from one lock to the next, splits and chains aside.
    pub pace: u32,
    /// Points for one jammer.
    pub rate: u32,
    /// When margin time next lowers the rate, and to what.
    pub next_rate: (u32, u32),
    /// Points carried over to the next chain.
    pub rest: u32,
    pub all_clear: bool,
    /// Jammers that land after the next lock.
    pub ready: u32,
    /// Jammers that are certain to follow, and when they will be ready.
    pub coming: (u32, u32),
    /// For how many pairs the opponent's field is known well enough to aim small attacks at it.
    pub harass_pairs: u32,
    /// What the opponent could cancel of an attack, in jammers, by when that attack is ready: one entry
    /// for each [`Duel::ANSWER_STEP`] ticks. Later than that it could cancel anything.
    pub answers: Vec<u32>,
    /// The jammers beyond its answer that would finish it.
    pub room: u32,
    /// The small attacks that it is expected to make: their jammers, and the ticks between them.
    pub drizzle: (u32, u32),
    /// Against a mino board, the lines that a chain of each length sends.
    pub lines: Vec<u32>,
}

impl Goal {
    /// The plain aim of these weights, with no eye on an opponent.
    pub(in crate::puyo) fn of(weights: &Weights) -> Self {
        let [least, enough] = weights.aim_points.map(|hundreds| 100 * hundreds.max(1) as u32);
        Self {
            least,
            main: MAIN_CHAIN.max(least),
            enough,
            haste: weights.aim_haste.max(0) as u32,
            duel: None,
        }
    }

    pub(super) fn ends_line(&self, points: u32) -> bool {
        points >= self.main.min(self.enough)
    }

    /// What `points` are worth after waiting `ticks` for them.
    pub(super) fn put_off(&self, points: i64, ticks: u32) -> i32 {
        let kept =
            1024 * 1024 / (1024 + u64::from(self.haste) * u64::from(ticks) / u64::from(PAIR_TICKS)) as i64;
        (points * kept / 1024).clamp(1, i32::MAX.into()) as i32
    }
}

impl Duel {
    pub(in crate::puyo) const ANSWER_STEP: u32 = 16;

    /// All the jammers on their way.
    pub(in crate::puyo) fn threat(&self) -> u32 {
        self.ready.saturating_add(self.coming.0)
    }

    pub(super) fn rate_at(&self, ticks: u32) -> u32 {
        (if ticks >= self.next_rate.0 { self.next_rate.1 } else { self.rate }).max(1)
    }

    pub(super) fn answer_by(&self, ticks: u32) -> u32 {
        self.answers.get((ticks / Self::ANSWER_STEP) as usize).copied().unwrap_or(u32::MAX)
    }
}
