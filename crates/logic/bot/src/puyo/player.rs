//! The CPU at the controls.

use chainfall_rules::{
    Button, Buttons,
    puyo::{DropSet, Field, MovingPair},
};
use serde::{Deserialize, Serialize};

use super::{
    foresight::foresee,
    hands::Hands,
    mind::Mind,
    spot::{Spot, heights},
};
use crate::{
    Bot, Play, PuyoSight, Sight, Temper,
    anytime::{Anytime, Effort},
};

/// Plays a puyo board.
#[derive(Serialize, Deserialize)]
pub struct PuyoBot {
    pub(super) mind: Mind,
    /// The pair in play and its field, as last seen. A change calls for a new plan.
    facing: Option<(u32, Field)>,
    /// As that pair left it.
    drop_set: Option<DropSet>,
    target: Option<Spot>,
    /// The tick of the next tap.
    next_tap: u64,
    dropping: bool,
}

impl PuyoBot {
    /// A CPU for one game.
    pub fn new(temper: Temper) -> Self {
        let mind = Mind::new(temper);
        Self { mind, facing: None, drop_set: None, target: None, next_tap: 0, dropping: false }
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
            self.drop_set = moving.drop_set;
            self.mind.draw_skill();
            // Even a slow player hurries when the pair has little room to fall.
            let cramped = heights(&board.field).into_iter().any(|height| height >= 9);
            self.next_tap =
                sight.ticks + u64::from(self.mind.skill.reaction_ticks / if cramped { 2 } else { 1 });
        }
        Some((board, moving))
    }

    /// The spots that its taps reach once it has reacted. If the pair would lock first, it reacts at once.
    fn spots_in_reach(&mut self, sight: &Sight, field: &Field, moving: MovingPair) -> Vec<Spot> {
        let (hands, mut start) = (self.hands(sight, field), moving);
        if hands.press(&mut start, Buttons::NONE, self.patience(sight) as u32) {
            (start, self.next_tap) = (moving, sight.ticks);
        }
        hands.routes(start).iter().map(|route| route.spot).collect()
    }

    fn hands<'a>(&self, sight: &'a Sight, field: &'a Field) -> Hands<'a> {
        Hands {
            field,
            rules: &sight.rules,
            gravity: sight.own.gravity,
            handling: sight.own.handling,
            tap_ticks: self.mind.skill.tap_ticks,
            chords: self.mind.skill.deft,
        }
    }
}

impl Bot for PuyoBot {
    fn needs_thought(&mut self, sight: &Sight) -> bool {
        self.mind.lookout.watch(sight);
        self.observe(sight).is_some() && self.target.is_none()
    }

    fn think(&mut self, sight: &Sight) {
        let Some((board, moving)) = self.observe(sight) else {
            return;
        };
        let spots = self.spots_in_reach(sight, &board.field, moving);
        self.target = self.mind.choose(sight, board, &moving, &spots);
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
            let Some(route) = routes.iter().find(|route| route.spot == target) else {
                self.target = None;
                return Buttons::NONE;
            };
            if route.taps > 0 {
                // The drop is another finger's job, so it follows the last tap sooner.
                self.next_tap =
                    sight.ticks + u64::from(self.mind.skill.tap_ticks / if route.taps == 1 { 2 } else { 1 });
                return route.first_tap;
            }
            self.dropping = true;
        }
        if sight.own.gravity.is_none() || self.mind.skill.deft && sight.rules.puyo.hard_drop {
            // Pressed again and again, in case the drop guard swallows a press.
            self.next_tap = sight.ticks + 2;
            return Button::HardDrop.into();
        }
        Button::SoftDrop.into()
    }
}

impl Anytime for PuyoBot {
    fn twin(&self, effort: Effort) -> Self {
        let mut mind = self.mind.clone();
        mind.effort = effort;
        Self { mind, target: None, ..*self }
    }

    fn is_brief(&self) -> bool {
        self.mind.skill.budget.within(Effort::LEAST) == self.mind.skill.budget
    }

    fn patience(&self, sight: &Sight) -> u64 {
        self.next_tap.saturating_sub(sight.ticks)
    }

    fn foresee(&self, sight: &Sight) -> Option<Sight> {
        let is_of_this_pair = self.facing.is_some_and(|(pieces, _)| pieces == sight.own.pieces);
        foresee(sight, self.target.filter(|_| is_of_this_pair), self.drop_set)
    }

    fn follow(&mut self, twin: Self, sight: &Sight) -> bool {
        let Some((board, moving)) = self.observe(sight) else { return false };
        let spots = self.spots_in_reach(sight, &board.field, moving);
        (self.target, self.mind.rng) = (twin.target.filter(|spot| spots.contains(spot)), twin.mind.rng);
        self.target.is_some()
    }
}
