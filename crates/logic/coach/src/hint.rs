//! The CPU's ranking of the placements of one piece.

use std::cmp::Reverse;

use chainfall_bot::{mino, puyo};
use chainfall_rules::{
    Rules, Style,
    mino::{Clear, Streak},
    puyo::WIDTH,
    tray::Tray,
};

use crate::{Layout, MinoLayout, Move, PuyoLayout};

/// With this many jammers on their way, a chain that is still to be built would be buried.
const BURYING: u64 = 3 * WIDTH as u64;

/// A board as a piece comes into play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Situation {
    /// The field and the pieces. The CPU looks only at those that the rules show.
    pub layout: Layout,
    /// What is coming to the board.
    pub tray: Tray,
    /// A mino board's REN and back-to-back.
    pub streak: Streak,
    /// The style of the opponent, if there is one.
    pub opponent: Option<Style>,
}

/// One placement, as the CPU sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The placement.
    pub step: Move,
    /// The attack to be expected after it, in thousandths of a jammer or of a line. For a mino
    /// board, only the differences within one ranking mean anything.
    pub value: i64,
    /// What it leads to.
    pub prospect: Prospect,
}

/// What a placement leads to. Each count of pieces includes the one in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Prospect {
    /// A chain that the pairs in sight can fire.
    Chain { links: u32, pairs: u32 },
    /// A chain that takes more pairs than are in sight, with middling luck.
    LikelyChain { links: u32, pairs: u32 },
    /// The strongest clear on the planned line.
    Clear { clear: Clear, pieces: u32 },
    /// Nothing within sight.
    Builds,
    /// The board tops out.
    Loses,
}

/// How long the CPU thinks.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Glance,
    Study,
}

impl Situation {
    /// A board that plays alone, with nothing coming.
    pub fn new(layout: Layout) -> Self {
        Self { layout, tray: Tray::default(), streak: Streak::default(), opponent: None }
    }

    /// The CPU's `count` best placements that differ in the cells that they fill, best first.
    pub fn hints(&self, count: usize, rules: &Rules) -> Vec<Hint> {
        let mut hints: Vec<Hint> = Vec::new();
        for hint in self.rank(Effort::Study, rules) {
            if hints.len() < count
                && !hints.iter().any(|better| self.layout.look_alike(better.step, hint.step))
            {
                hints.push(hint);
            }
        }
        hints
    }

    /// Every placement, best first.
    pub(crate) fn rank(&self, effort: Effort, rules: &Rules) -> Vec<Hint> {
        match &self.layout {
            Layout::Puyo(layout) => self.rank_pairs(layout, effort, rules),
            Layout::Mino(layout) => self.rank_pieces(layout, effort, rules),
        }
    }

    fn rank_pairs(&self, layout: &PuyoLayout, effort: Effort, rules: &Rules) -> Vec<Hint> {
        let budget = match effort {
            Effort::Glance => puyo::Budget::QUICK,
            Effort::Study => puyo::Budget::NORMAL,
        };
        let shown: Vec<_> = layout.queue.iter().copied().take(1 + rules.puyo.next as usize).collect();
        let must_answer = self.tray.total() >= BURYING;
        let describe = |advice: puyo::Advice| {
            let fired = (advice.fires.links > 0)
                .then_some((advice.fires.points, Prospect::Chain { links: advice.fires.links, pairs: 1 }));
            let sure =
                advice.sure.map(|it| (it.points, Prospect::Chain { links: it.links, pairs: it.pairs }));
            let likely = advice
                .likely
                .map(|it| (it.points, Prospect::LikelyChain { links: it.links, pairs: it.pairs }));
            let in_time =
                [likely.filter(|_| !must_answer), sure.filter(|_| self.tray.ready() < BURYING), fired];
            let best = in_time.into_iter().flatten().max_by_key(|&(points, _)| points);
            let (points, prospect) = best.unwrap_or((0, Prospect::Builds));
            let (points, prospect) = match advice.loses {
                true => (-i64::from(rules.jammer.rate), Prospect::Loses),
                false => (i64::from(if must_answer { points } else { advice.value }), prospect),
            };
            Hint {
                step: Move::Puyo(advice.position),
                value: points * 1000 / i64::from(rules.jammer.rate),
                prospect,
            }
        };
        let mut ranking: Vec<_> =
            puyo::advise(&layout.field, &shown, rules, budget).into_iter().map(describe).collect();
        ranking.sort_by_key(|hint| Reverse(hint.value));
        ranking
    }

    fn rank_pieces(&self, layout: &MinoLayout, effort: Effort, rules: &Rules) -> Vec<Hint> {
        let budget = match effort {
            Effort::Glance => mino::Budget::Quick,
            Effort::Study => mino::Budget::Normal,
        };
        if layout.queue.is_empty() {
            return Vec::new();
        }
        let shown = layout.queue.iter().copied().take(1 + rules.mino.next as usize).collect();
        let mut position = mino::Position::new(*layout.field.stack(), shown);
        position.held = layout.held;
        position.can_hold = rules.mino.hold && !layout.hold_used;
        position.streak = self.streak;
        position.opponent = self.opponent;
        position.incoming = self.tray.iter().copied().collect();
        let describe = |advice: mino::Advice| {
            let prospect = match advice.best_clear() {
                _ if advice.loses => Prospect::Loses,
                Some((before, step)) => Prospect::Clear { clear: step.clear, pieces: before as u32 + 1 },
                None => Prospect::Builds,
            };
            Hint { step: Move::Mino(advice.step.landing), value: advice.value.into(), prospect }
        };
        mino::advise(&position, rules, budget).into_iter().map(describe).collect()
    }
}
