//! Choosing where a pair goes.

use std::cmp::Reverse;

use chainfall_rules::{
    Rng,
    puyo::{DropSet, MovingPair},
};
use serde::{Deserialize, Serialize};

use super::{
    Budget, Weights,
    dealt::Dealt,
    search::{Beam, Duel, Goal, Prospect, Setting, TWO_LINKS, merit},
    skill::{Skill, bent},
    spot::Spot,
    versus::Lookout,
};
use crate::{PuyoSight, Sight, Temper, anytime::Effort};

/// With this many puyos in the field, a chain short of the level's ambition will have to do.
const CROWDED: u32 = 58;
/// From this many jammers on, any chain is better than none.
const DANGER: u32 = 18;
/// How far to look for the puyos that set off a ready-made chain.
const HURRIED_DEPTH: u32 = 6;

/// The thinking half of the CPU.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Mind {
    pub temper: Temper,
    pub skill: Skill,
    /// In place of the game's own.
    pub weights: Option<Weights>,
    /// In place of the skill's own.
    pub budget: Option<Budget>,
    pub effort: Effort,
    pub rng: Rng,
    skill_rng: Rng,
    pub lookout: Lookout,
}

impl Mind {
    pub(super) fn new(temper: Temper) -> Self {
        let (rng, mut skill_rng) = (Rng::new(temper.seed, "puyo cpu"), Rng::new(temper.seed, "puyo skill"));
        let skill = Skill::draw(&temper, &mut skill_rng);
        let (effort, lookout) = (Effort::FULL, Lookout::default());
        Self { temper, skill, weights: None, budget: None, effort, rng, skill_rng, lookout }
    }

    /// Settles how well the next pair is played.
    pub(super) fn draw_skill(&mut self) {
        self.skill = Skill::draw(&self.temper, &mut self.skill_rng);
        self.skill.budget = self.budget.unwrap_or(self.skill.budget);
    }

    /// Picks one of `spots` for the piece in play.
    pub(super) fn choose(
        &mut self,
        sight: &Sight,
        board: &PuyoSight,
        moving: &MovingPair,
        spots: &[Spot],
    ) -> Option<Spot> {
        if self.skill.blunders > 0 && self.rng.chance(self.skill.blunders) {
            // The first spot is the one that takes no tap.
            return spots.first().copied();
        }
        // In the skill, so that its study of the opponent shrinks too. A twin chooses only once.
        self.skill.budget = self.skill.budget.within(self.effort);
        let mut budget = self.skill.budget;
        let left = self.temper.piece_limit.map_or(u32::MAX, |limit| limit.saturating_sub(sight.own.pieces));
        let most = if sight.own.hurried { HURRIED_DEPTH } else { budget.depth };
        budget.depth = budget.depth.min(most).min(left).max(1);
        let opponent = sight.opponent.as_ref().map(|opponent| opponent.play.style());
        let weights = bent(self.weights.unwrap_or_else(|| Weights::against(opponent)), &self.temper);
        let weights = &if moving.drop_set.is_some() { weights.for_drop_sets() } else { weights };
        let goal = self.goal(sight, board, weights, left <= budget.depth);

        let next = &board.next[..board.next.len().min(budget.depth as usize - 1)];
        let drought = weights.aim_drought.max(0) as usize;
        let futures = budget.guess_futures(1 + next.len(), sight.rules.puyo.colours, drought, &mut self.rng);
        let setting = Setting { rules: &sight.rules, weights, goal: &goal };
        let prospects = if moving.drop_set.is_some() {
            let pieces = |guessed: &[_]| DropSet::pieces(moving.drop_set, [next, guessed].concat());
            let futures: Vec<Vec<_>> =
                futures.iter().map(|pairs| pieces(pairs).skip(next.len()).collect()).collect();
            let mut beam = Beam::open(&board.field, moving.piece(), spots, setting, budget.width);
            beam.advance(&Vec::from_iter(pieces(&[])));
            self.explore(&beam, &futures)
        } else {
            let mut beam = Beam::open(&board.field, moving.pair, spots, setting, budget.width);
            beam.advance(next);
            self.explore(&beam, &futures)
        };
        let mut ranked: Vec<_> = prospects.iter().map(|all| merit(all)).zip(spots).collect();
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));

        // A slip is a placement that looks nearly as good, never one that loses on the spot.
        let harmless =
            ranked.iter().take(self.skill.slip_range as usize).filter(|(merit, _)| merit.1 > 0).count()
                as u32;
        let place = if self.rng.chance(self.skill.slips) { self.rng.below(harmless) } else { 0 };
        ranked.get(place as usize).map(|&(_, &spot)| spot)
    }

    /// Only a player who slips needs more than the best placement.
    fn explore(&self, beam: &Beam, futures: &[Vec<impl Dealt>]) -> Vec<Vec<Prospect>> {
        if self.skill.slips == 0 { beam.explore_for_best(futures) } else { beam.explore(futures) }
    }

    fn goal(&mut self, sight: &Sight, board: &PuyoSight, weights: &Weights, last_pairs: bool) -> Goal {
        let opponent = sight.opponent.as_ref().filter(|_| self.temper.versus && self.skill.defends);
        let mut goal = Goal::of(weights);
        if let Some(ambition) = self.skill.ambition {
            goal.enough = goal.enough.min(ambition);
            // A short search sees no further than the first chain, so it must not settle for that.
            let settles = self.skill.budget.futures > 1 && !self.skill.insists;
            goal.least = if settles { goal.least } else { goal.enough };
            if self.skill.insists {
                goal.main = goal.enough;
            }
        }
        goal.duel = opponent
            .map(|opponent| self.lookout.duel(sight, (board, opponent), &self.skill, weights, &mut self.rng));
        if let Some(duel) = goal.duel.as_mut().filter(|duel| duel.threat() < self.skill.ignores) {
            (duel.ready, duel.coming.0) = (0, 0);
        }
        let threat = goal.duel.as_ref().map_or(0, Duel::threat);
        if self.skill.waits && opponent.is_some() {
            // Unprovoked it fires nothing, and provoked whatever it has.
            goal.least = if threat == 0 { u32::MAX } else { TWO_LINKS };
        }
        if threat >= DANGER {
            goal.enough = goal.enough.max(threat.saturating_mul(2).saturating_mul(sight.own.rate));
        }
        if threat >= DANGER || last_pairs || board.field.filled().count() >= CROWDED {
            goal.least = goal.least.min(TWO_LINKS);
        }
        if sight.own.hurried {
            // Any pop spends the ready-made chain.
            (goal.least, goal.main, goal.enough, goal.haste) = (1, 1, u32::MAX, 160);
        }
        goal
    }
}
