//! What a pair's placement is worth: the CPU's advice, and the attack that the advice leaves out.

use std::cell::OnceCell;

use chainfall_bot::puyo::{Advice, Budget, advise};
use chainfall_rules::{
    Rules,
    puyo::{Field, Pair, WIDTH},
};

use crate::{
    Hint, Move, Prospect, Situation,
    all_clear::{AllClear, MOST_PAIRS},
};

/// With this many jammers on their way, a chain that is still to be built would be buried.
const BURYING: u64 = 3 * WIDTH as u64;
/// One jammer, in a hint's value.
const JAMMER: i64 = 1000;

pub(crate) struct Appraisal<'a> {
    situation: &'a Situation,
    /// The pair in play, then those in sight.
    shown: &'a [Pair],
    budget: Budget,
    rules: &'a Rules,
    afresh: [OnceCell<u32>; MOST_PAIRS],
}

impl<'a> Appraisal<'a> {
    pub(crate) fn new(situation: &'a Situation, shown: &'a [Pair], budget: Budget, rules: &'a Rules) -> Self {
        Self { situation, shown, budget, rules, afresh: Default::default() }
    }

    pub(crate) fn hint(&self, advice: &Advice) -> Hint {
        let step = Move::Puyo(advice.position);
        if advice.loses {
            return Hint { step, value: -JAMMER, prospect: Prospect::Loses };
        }
        let (mut value, mut prospect) = self.by_chains(advice);
        if let Some(emptying) = self.by_all_clear(advice)
            && (advice.field.is_empty() || emptying.0 > value)
        {
            (value, prospect) = emptying;
        }
        // A waiting bonus keeps, unless the board is buried before it can fire.
        if self.situation.all_clear_ready && !(self.must_answer() && prospect == Prospect::Builds) {
            value += self.bonus();
        }
        Hint { step, value, prospect }
    }

    fn by_chains(&self, advice: &Advice) -> (i64, Prospect) {
        let Advice { fires, sure, likely, .. } = *advice;
        let now = Prospect::Chain { links: fires.links, pairs: 1 };
        let sure = sure.map(|it| (it.points, it.pairs, Prospect::Chain { links: it.links, pairs: it.pairs }));
        let likely = likely
            .map(|it| (it.points, it.pairs, Prospect::LikelyChain { links: it.links, pairs: it.pairs }));
        let in_time = [
            likely.filter(|_| !self.must_answer()),
            sure.filter(|_| self.can_wait()),
            (fires.links > 0).then_some((fires.points, 1, now)),
        ];
        let best = in_time.into_iter().flatten().max_by_key(|&(points, ..)| points);
        let (points, pairs, prospect) = best.unwrap_or((0, 0, Prospect::Builds));
        let expected = if self.must_answer() { points } else { advice.value };
        // The advice counts only a line's best chain, but a later one comes on top of what fires now.
        let earned = if pairs > 1 { fires.points } else { 0 };
        (self.worth(expected.saturating_add(earned)), prospect)
    }

    fn by_all_clear(&self, advice: &Advice) -> Option<(i64, Prospect)> {
        let next = if self.can_wait() { &self.shown[1..] } else { &[] };
        let AllClear { pairs, links, points } =
            AllClear::after(advice.fires, advice.field, next, self.rules)?;
        let afresh = if self.must_answer() { 0 } else { self.points_afresh(pairs) };
        Some((self.worth(points.saturating_add(afresh)) + self.bonus(), Prospect::Chain { links, pairs }))
    }

    /// The points to be expected from an empty field, in what `used` pairs leave of the search's depth.
    fn points_afresh(&self, used: u32) -> u32 {
        *self.afresh[used as usize - 1].get_or_init(|| {
            // With none left in sight, any pair stands for the next.
            let rest = &self.shown[(used as usize).min(self.shown.len() - 1)..];
            let Budget { futures, width, depth, .. } = self.budget;
            let budget = Budget::new(futures, width, depth.saturating_sub(used));
            advise(&Field::default(), rest, self.rules, budget).first().map_or(0, |best| best.value)
        })
    }

    fn must_answer(&self) -> bool {
        self.situation.tray.total() >= BURYING
    }

    fn can_wait(&self) -> bool {
        self.situation.tray.ready() < BURYING
    }

    fn worth(&self, points: u32) -> i64 {
        i64::from(points) * JAMMER / i64::from(self.situation.rate.unwrap_or(self.rules.jammer.rate).max(1))
    }

    fn bonus(&self) -> i64 {
        i64::from(self.rules.puyo.all_clear_jammers) * JAMMER
    }
}
