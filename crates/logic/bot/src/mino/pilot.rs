//! From a chosen landing to the buttons of each tick.

use chainfall_rules::{Button, Buttons, mino::Landing};
use serde::{Deserialize, Serialize};

use super::route::{Cue, Router, moves_in_time};
use crate::{MinoSight, Play, Sight};

/// Steers one piece after another with real buttons, under any handling and gravity.
///
/// It checks the piece against its route every tick, and finds a new route if the two have parted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pilot {
    /// The landing, and how many pieces the board had locked when it was chosen.
    goal: Option<(Landing, u32)>,
    /// The ticks to come, last first.
    script: Vec<Cue>,
    held: Buttons,
    tap_gap: u32,
    /// The ticks for which the hard drop is still to be put off.
    lingering: u32,
}

impl Pilot {
    /// A pilot that waits `tap_gap` ticks after each tap. The default does not wait.
    pub fn with_tap_gap(tap_gap: u32) -> Self {
        Self { tap_gap, ..Self::default() }
    }

    pub(super) const fn set_tap_gap(&mut self, tap_gap: u32) {
        self.tap_gap = tap_gap;
    }

    /// Lets the piece in play hang over its goal for so many ticks, unless it locks first.
    pub(super) const fn linger(&mut self, ticks: u32) {
        self.lingering = ticks;
    }

    /// Heads for `landing`. If that is of another piece than the one in play, hold is pressed first.
    pub fn aim(&mut self, sight: &Sight, landing: Landing) {
        self.goal = Some((landing, sight.own.pieces));
        self.script.clear();
    }

    /// As [`aim`](Self::aim), but if it is too late for `landing`, heads for the nearest that is left.
    pub fn aim_near(&mut self, sight: &Sight, landing: Landing) {
        let Play::Mino(own) = &sight.own.play else {
            return;
        };
        let distance = |other: &Landing| {
            let (own, other_place) = (landing.placement, other.placement);
            let apart = own.x.abs_diff(other_place.x) + own.y.abs_diff(other_place.y);
            (
                own.piece != other_place.piece,
                apart,
                own.facing != other_place.facing,
                landing.spin != other.spin,
            )
        };
        let nearest = moves_in_time(sight, own).into_iter().map(|option| option.landing).min_by_key(distance);
        self.aim(sight, nearest.unwrap_or(landing));
    }

    /// Whether a piece is in play with nowhere to go: it is new, or its goal is out of reach by now.
    pub fn needs_goal(&self, sight: &Sight) -> bool {
        let in_play = matches!(&sight.own.play, Play::Mino(own) if own.moving.is_some());
        in_play && self.goal_in(sight).is_none()
    }

    /// Where the piece in play is going.
    pub(super) fn goal_in(&self, sight: &Sight) -> Option<Landing> {
        self.goal.filter(|&(_, pieces)| pieces == sight.own.pieces).map(|(landing, _)| landing)
    }

    /// The buttons for the coming tick.
    pub fn buttons(&mut self, sight: &Sight) -> Buttons {
        self.held = match (&sight.own.play, self.goal) {
            (Play::Mino(own), Some((goal, pieces))) if pieces == sight.own.pieces && own.moving.is_some() => {
                self.steer(sight, own, goal).unwrap_or_else(|| {
                    self.goal = None;
                    Buttons::NONE
                })
            }
            _ => {
                // A goal outlives a tick with no piece only while hold brings the next one out.
                self.goal = self.goal.filter(|_| self.held.contains(Button::Hold));
                Buttons::NONE
            }
        };
        self.held
    }

    fn steer(&mut self, sight: &Sight, own: &MinoSight, goal: Landing) -> Option<Buttons> {
        let moving = own.moving?;
        if moving.placement.piece != goal.placement.piece {
            let helps = own.brought_by_hold(&sight.rules) == Some(goal.placement.piece);
            return helps.then(|| Buttons::from(Button::Hold).without(self.held));
        }
        if self.script.last().is_none_or(|(expected, _)| *expected != moving) {
            let route =
                |tap_gap| Router { sight, stack: own.field.stack(), tap_gap }.route(moving, self.held, goal);
            // When the piece falls too fast for leisure, hurry.
            self.script = route(self.tap_gap).or_else(|| route(0).filter(|_| self.tap_gap > 0))?;
        }
        let (_, buttons) = self.script.pop()?;
        if buttons.contains(Button::HardDrop) && self.lingering > 0 {
            self.lingering -= 1;
            return Some(Buttons::NONE);
        }
        Some(buttons)
    }
}
