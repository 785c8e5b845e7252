//! One tick of a piece's movement.

use serde::{Deserialize, Serialize};

use super::{Piece, Placement, Spin, Stack};
use crate::{Actions, FallSpeed, Handling, Motion, Turn, fall::FallTimer, ruleset::MinoRules};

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
    fall: FallTimer,
}

impl MovingPiece {
    /// A new piece, or `None` if there is no room and the board has lost.
    pub fn spawn(piece: Piece, stack: &Stack) -> Option<Self> {
        Placement::spawn(piece, stack).map(|placement| Self {
            placement,
            spin: Spin::None,
            rest_ticks: 0,
            resets: 0,
            lowest_row: placement.lowest_row(),
            fall: FallTimer::default(),
        })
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
        let mut motion =
            Motion { turned: actions.turn.filter(|&turn| self.turn(turn, stack)), ..Motion::default() };
        let way = actions.shift.signum();
        while motion.shifted != actions.shift && self.step(way, 0, stack) {
            motion.shifted += way;
        }
        let moved = motion.turned.is_some() || motion.shifted != 0;
        let restarted = moved && self.rest_ticks > 0 && self.resets < rules.lock_resets;
        if restarted {
            (self.rest_ticks, self.resets) = (0, self.resets + 1);
        }

        let by_rule =
            gravity.unwrap_or(FallSpeed::ticks_per_row(rules.fall_ticks)).times(rules.soft_drop_factor);
        let due = self.fall.tick(actions, gravity, FallSpeed::soft_drop(rules.fall_ticks, by_rule, handling));
        let fallen = self.descend(due, stack);
        motion.soft_rows = if actions.soft_drop { fallen } else { 0 };

        if actions.hard_drop {
            motion.hard_rows = Some(self.descend(u32::MAX, stack));
            motion.locked = true;
        } else if gravity.is_some() && self.placement.moved(0, -1, stack).is_none() {
            self.fall = FallTimer::default();
            // The tick of landing or restarting starts the timer; it then runs its full length.
            motion.locked = self.rest_ticks >= rules.lock_ticks;
            self.rest_ticks += 1;
        }
        motion
    }

    fn turn(&mut self, turn: Turn, stack: &Stack) -> bool {
        self.placement.turned(turn, stack).map(|(turned, spin)| self.go_to(turned, spin)).is_some()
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
