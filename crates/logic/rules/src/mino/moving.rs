//! One tick of a piece's movement.

use serde::{Deserialize, Serialize};

use super::{Movement, Piece, Placement, Spin, Stack};
use crate::{
    Actions, Button, FallSpeed, Handling, Motion, Turn,
    fall::{FallRate, FallTimer},
    ruleset::MinoRules,
    ticks_past,
};

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MovingPiece {
    /// What and where it is.
    pub placement: Placement,
    /// The spin that it would be if it locked here.
    pub spin: Spin,
    /// The lock timer.
    pub rest_ticks: u32,
    /// How often the lock timer has restarted since the piece reached its lowest row.
    pub resets: u32,
    lowest_row: i8,
    /// `None` until its first tick.
    fall: Option<FallTimer>,
    /// What `mino.speed_up` has added to its fall.
    haste: u32,
}

impl MovingPiece {
    /// [`spawn_by`](Self::spawn_by) under the `classic` rules.
    pub fn spawn(piece: Piece, stack: &Stack) -> Option<Self> {
        Self::spawn_by(piece, stack, Movement::CLASSIC)
    }

    /// A new piece, or `None` if there is no room and the board has lost.
    pub fn spawn_by(piece: Piece, stack: &Stack, movement: Movement) -> Option<Self> {
        movement.spawn(piece, stack).map(|placement| Self {
            placement,
            spin: Spin::None,
            rest_ticks: 0,
            resets: 0,
            lowest_row: placement.lowest_row(),
            fall: None,
            haste: 0,
        })
    }

    /// Tells the piece the round's clock, which under `mino.speed_up` quickens its fall.
    pub fn keep_time(&mut self, elapsed: u64, rules: &MinoRules) {
        self.haste = ticks_past(rules.speed_up_seconds, elapsed).saturating_mul(rules.speed_up);
    }

    /// Runs one tick: turn, shift, fall, drop. With no `gravity` the lock timer is off too.
    pub fn tick(
        &mut self,
        actions: &Actions,
        stack: &Stack,
        gravity: Option<FallSpeed>,
        handling: &Handling,
        rules: &MinoRules,
    ) -> Motion {
        let mut motion = self.steer(actions, stack, rules.movement(false));
        let moved = motion.turned.is_some() || motion.half_turned || motion.shifted != 0;
        let restarted = moved && self.rest_ticks > 0 && self.resets < rules.lock_resets;
        if restarted {
            (self.rest_ticks, self.resets) = (0, self.resets + 1);
        }

        let by_rule =
            gravity.unwrap_or(FallSpeed::ticks_per_row(rules.fall_ticks)).times(rules.soft_drop_factor);
        let rate = gravity.map(|speed| match rules.speed_up {
            0 => speed.into(),
            _ => FallRate::quickened(speed, self.haste),
        });
        let fall = self.fall.get_or_insert_with(|| {
            rate.map(|rate| FallTimer::part_way(rate, rules.spawn_fall_percent)).unwrap_or_default()
        });
        let due = fall.tick(actions, rate, FallSpeed::soft_drop(rules.fall_ticks, by_rule, handling));
        let fallen = self.descend(due, stack);
        motion.soft_rows = if actions.soft_drop { fallen } else { 0 };

        if actions.hard_drop {
            motion.hard_rows = Some(self.descend(u32::MAX, stack));
            motion.locked = true;
        } else if gravity.is_some() && self.placement.moved(0, -1, stack).is_none() {
            self.fall = Some(FallTimer::default());
            let is_spent = rules.lock_when_resets_spent && self.resets >= rules.lock_resets;
            // The tick of landing or restarting starts the timer; it then runs its full length.
            motion.locked = is_spent || self.rest_ticks >= rules.lock_ticks;
            self.rest_ticks += 1;
        }
        motion
    }

    fn steer(&mut self, actions: &Actions, stack: &Stack, movement: Movement) -> Motion {
        let mut motion = Motion::default();
        for tap in actions.earlier.iter() {
            self.turn(Turn::of(tap), tap == Button::HalfTurn, stack, movement, &mut motion);
            self.shift(i8::from(tap == Button::Right) - i8::from(tap == Button::Left), stack, &mut motion);
        }
        self.turn(actions.turn, actions.half_turn, stack, movement, &mut motion);
        self.shift(actions.shift, stack, &mut motion);
        motion
    }

    fn turn(
        &mut self,
        turn: Option<Turn>,
        half: bool,
        stack: &Stack,
        movement: Movement,
        motion: &mut Motion,
    ) {
        if let Some((to, spin)) = turn.and_then(|turn| movement.turned(self.placement, turn, stack)) {
            self.go_to(to, spin);
            motion.turned = turn;
        } else if half && let Some((to, spin)) = movement.half_turned(self.placement, stack) {
            self.go_to(to, spin);
            motion.half_turned = true;
        }
    }

    fn shift(&mut self, columns: i8, stack: &Stack, motion: &mut Motion) {
        let way = columns.signum();
        let steps = (0..columns.unsigned_abs()).take_while(|_| self.step(way, 0, stack)).count();
        motion.shifted += way * steps as i8;
    }

    fn step(&mut self, dx: i8, dy: i8, stack: &Stack) -> bool {
        self.placement.moved(dx, dy, stack).map(|moved| self.go_to(moved, Spin::None)).is_some()
    }

    fn descend(&mut self, most: u32, stack: &Stack) -> u32 {
        (0..most).take_while(|_| self.step(0, -1, stack)).count() as u32
    }

    fn go_to(&mut self, placement: Placement, spin: Spin) {
        (self.placement, self.spin) = (placement, spin);
        if placement.lowest_row() < self.lowest_row {
            (self.lowest_row, self.rest_ticks, self.resets) = (placement.lowest_row(), 0, 0);
        }
    }
}
