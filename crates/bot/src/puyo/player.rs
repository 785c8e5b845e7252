//! The CPU at the controls.

use std::cmp::Reverse;

use chainfall_rules::{
    Button, Buttons, Rng,
    puyo::{Field, MovingPair},
};

use super::{
    beam::{Beam, merit},
    goal::Goal,
    hands::Hands,
    skill::Skill,
    spot::{Spot, heights},
};
use crate::{Bot, Play, PuyoSight, Sight, Temper};

/// Plays a puyo board.
pub struct PuyoBot {
    temper: Temper,
    skill: Skill,
    rng: Rng,
    /// The pair in play and its field, as last seen. A change calls for a new plan.
    facing: Option<(u32, Field)>,
    target: Option<Spot>,
    /// The tick of the next tap.
    next_tap: u64,
    dropping: bool,
}

impl PuyoBot {
    /// A CPU for one game.
    pub fn new(temper: Temper) -> Self {
        let mut skill = Skill::of(temper.level);
        if temper.paced {
            (skill.reaction_ticks, skill.tap_ticks, skill.deft) = (0, 2, true);
        }
        let rng = Rng::new(temper.seed, "puyo cpu");
        Self { temper, skill, rng, facing: None, target: None, next_tap: 0, dropping: false }
    }

    /// Notices a new pair, and returns the board if there is one in play.
    fn observe<'a>(&mut self, sight: &'a Sight) -> Option<(&'a PuyoSight, MovingPair)> {
        let Play::Puyo(board) = &sight.own.play else {
            return None;
        };
        let moving = board.moving?;
        let facing = Some((sight.own.pieces, board.field));
        if self.facing != facing {
            (self.facing, self.target, self.dropping) = (facing, None, false);
            // Even a slow player hurries when the pair has little room to fall.
            let cramped = heights(&board.field).into_iter().any(|height| height >= 9);
            self.next_tap =
                sight.ticks + u64::from(self.skill.reaction_ticks.min(if cramped { 12 } else { 600 }));
        }
        Some((board, moving))
    }

    fn hands<'a>(&self, sight: &'a Sight, field: &'a Field) -> Hands<'a> {
        Hands {
            field,
            rules: &sight.rules,
            gravity: sight.own.gravity,
            handling: sight.own.handling,
            tap_ticks: self.skill.tap_ticks,
            chords: self.skill.deft,
        }
    }
}

impl Bot for PuyoBot {
    fn needs_thought(&mut self, sight: &Sight) -> bool {
        self.observe(sight).is_some() && self.target.is_none()
    }

    fn think(&mut self, sight: &Sight) {
        let Some((board, moving)) = self.observe(sight) else {
            return;
        };
        let hands = self.hands(sight, &board.field);
        let mut start = moving;
        if hands.press(&mut start, Buttons::NONE, self.next_tap.saturating_sub(sight.ticks) as u32) {
            (start, self.next_tap) = (moving, sight.ticks);
        }
        let spots: Vec<_> = hands.routes(start).iter().map(|route| Spot::of(route.position)).collect();

        let mut budget = self.skill.budget;
        let left = self.temper.piece_limit.map_or(u32::MAX, |limit| limit.saturating_sub(sight.own.pieces));
        let urgent = sight.own.hurried || left <= 3 || self.temper.versus && sight.own.tray.total() > 6;
        budget.depth = budget.depth.min(if urgent { left.clamp(1, 2) } else { left });
        let least = if urgent || board.field.filled().count() > 56 { 1 } else { self.skill.ambition };
        let goal = Goal { least, haste: if urgent { 300 } else { 6 }, ..Goal::BUILD };
        let next = &board.next[..board.next.len().min(budget.depth as usize - 1)];
        let futures = budget.guess_futures(1 + next.len(), sight.rules.puyo.colours, &mut self.rng);
        let mut beam = Beam::open(&board.field, moving.pair, &spots, &sight.rules.puyo, goal, budget.width);
        beam.advance(next);
        let mut ranked: Vec<_> = beam.explore(&futures).iter().map(|all| merit(all)).zip(spots).collect();
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));
        let place = if self.rng.chance(self.skill.slips) { self.rng.below(6) as usize } else { 0 };
        self.target = ranked.get(place).or(ranked.first()).map(|&(_, spot)| spot);
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        let (Some((board, moving)), Some(target)) = (self.observe(sight), self.target) else {
            return Buttons::NONE;
        };
        if sight.ticks < self.next_tap {
            return Buttons::NONE;
        }
        if !self.dropping {
            let routes = self.hands(sight, &board.field).routes(moving);
            let Some(route) = routes.iter().find(|route| Spot::of(route.position) == target) else {
                self.target = None;
                return Buttons::NONE;
            };
            if route.taps > 0 {
                self.next_tap = sight.ticks + u64::from(self.skill.tap_ticks);
                return route.first_tap;
            }
            self.dropping = true;
        }
        if sight.own.gravity.is_none() || self.skill.deft && sight.rules.puyo.hard_drop {
            // Pressed again and again, in case the drop guard swallows a press.
            self.next_tap = sight.ticks + 2;
            return Button::HardDrop.into();
        }
        Button::SoftDrop.into()
    }
}
