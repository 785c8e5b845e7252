//! The CPU's ranking of the placements of one piece.

use std::cmp::Reverse;

use chainfall_bot::{mino, puyo};
use chainfall_rules::{
    Rules, Style,
    mino::{Clear, Streak},
    sight::{BoardSight, Play},
    tray::Tray,
};
use serde::{Deserialize, Serialize};

use crate::{Layout, MinoLayout, Move, PuyoLayout, appraisal::Appraisal};

/// A board as a piece comes into play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Puyo: an all clear is waiting to add to the next chain.
    pub(crate) all_clear_ready: bool,
    /// A mino board's gauge against a puyo board.
    gauge: u32,
    /// The rate in force; the rules' if `None`.
    pub(crate) rate: Option<u32>,
    /// How far the late multiplier of a mino board has risen.
    #[serde(default)]
    lateness: u32,
    /// Pieces locked so far.
    #[serde(default)]
    locks: u32,
}

/// One placement, as the CPU sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        let (tray, streak) = Default::default();
        Self {
            layout,
            tray,
            streak,
            opponent: None,
            all_clear_ready: false,
            gauge: 0,
            rate: None,
            lateness: 0,
            locks: 0,
        }
    }

    /// A board of a game, with its tray, its rate and all that it has banked.
    pub fn of(board: BoardSight, opponent: Option<Style>, rules: &Rules) -> Self {
        let alone = Self::new(Layout::of(&board.play, rules));
        let mut situation = Self { tray: board.tray, opponent, rate: Some(board.rate), ..alone };
        match board.play {
            Play::Puyo(play) => situation.all_clear_ready = play.all_clear,
            Play::Mino(play) => {
                situation.streak = play.streak;
                (situation.lateness, situation.locks) = (board.margin.lateness, board.pieces);
                situation.gauge = board.stored.min(rules.cross.max_gauge.into()) as u32;
            }
        }
        situation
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
        let appraisal = Appraisal::new(self, &shown, budget, rules);
        let mut ranking: Vec<_> =
            puyo::advise(&layout.field, &shown, rules, budget).iter().map(|it| appraisal.hint(it)).collect();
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
        position.gauge = self.gauge;
        position.garbage_rows = layout.field.garbage_rows();
        (position.lateness, position.locks) = (self.lateness, self.locks);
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
