//! One tick of a pair's movement.

use serde::{Deserialize, Serialize};

use super::{Direction, Field, HEIGHT, Pair, Position};
use crate::{Actions, FallSpeed, Handling, Motion, Turn, fall::FallTimer, ruleset::PuyoRules};

/// The pair in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MovingPair {
    /// Its colours.
    pub pair: Pair,
    /// Where it is.
    pub position: Position,
    /// Ticks spent at rest since it last fell a row.
    pub rest_ticks: u32,
    /// How often a turn has lifted it.
    pub lifts: u32,
    /// A turn was blocked on both sides, so the next such turn swaps the two puyos.
    pub swap_armed: bool,
    fall: FallTimer,
}

impl MovingPair {
    /// A new pair, or `None` if there is no room and the board has lost.
    pub fn spawn(pair: Pair, field: &Field) -> Option<Self> {
        (!field.blocks_spawn()).then_some(Self {
            pair,
            position: Position::SPAWN,
            rest_ticks: 0,
            lifts: 0,
            swap_armed: false,
            fall: FallTimer::default(),
        })
    }

    /// Turns, with the kicks and the swap, and tells whether the pair moved.
    pub fn turn(&mut self, turn: Turn, field: &Field) -> bool {
        let from = self.position;
        let turned = Position { direction: from.direction.turned(turn), ..from };
        let (dx, dy) = turned.direction.offset();
        let to = match turned.direction {
            _ if turned.fits(field) => Some(turned),
            Direction::Up => None,
            Direction::Down => {
                let lifted = turned.moved(0, -dy, field).filter(|lifted| lifted.y < HEIGHT as i8);
                self.lifts += u32::from(lifted.is_some());
                lifted
            }
            Direction::Left | Direction::Right => turned.moved(-dx, 0, field).or_else(|| {
                let [_, (x, y)] = from.cells();
                let swapped = Position { x, y, direction: turned.direction.turned(turn) };
                std::mem::replace(&mut self.swap_armed, true).then_some(swapped)
            }),
        };
        if let Some(to) = to {
            (self.position, self.swap_armed) = (to, false);
        }
        to.is_some()
    }

    /// Runs one tick: turn, shift, fall, drop.
    ///
    /// With no `gravity` the lock timer is off too, and hard drop works whatever the rules say.
    pub fn tick(
        &mut self,
        actions: &Actions,
        field: &Field,
        gravity: Option<FallSpeed>,
        handling: &Handling,
        rules: &PuyoRules,
    ) -> Motion {
        let mut motion =
            Motion { turned: actions.turn.filter(|&turn| self.turn(turn, field)), ..Motion::default() };
        if self.lifts >= rules.max_lifts {
            motion.locked = true;
            return motion;
        }
        let way = actions.shift.signum();
        while motion.shifted != actions.shift && self.step(way, 0, field) {
            motion.shifted += way;
        }

        let by_rule = FallSpeed::ticks_per_row(rules.soft_drop_ticks);
        let due = self.fall.tick(actions, gravity, FallSpeed::soft_drop(rules.fall_ticks, by_rule, handling));
        let fallen = self.descend(due, field);
        motion.soft_rows = if actions.soft_drop { fallen } else { 0 };

        if actions.hard_drop && (rules.hard_drop || gravity.is_none()) {
            motion.hard_rows = Some(self.descend(u32::MAX, field));
            motion.locked = true;
        } else if gravity.is_some() && self.position.moved(0, -1, field).is_none() {
            self.fall = FallTimer::default();
            self.rest_ticks += u32::from(fallen == 0);
            motion.locked = actions.soft_drop || self.rest_ticks >= rules.lock_ticks;
        }
        motion
    }

    fn step(&mut self, dx: i8, dy: i8, field: &Field) -> bool {
        self.position.moved(dx, dy, field).map(|moved| self.position = moved).is_some()
    }

    fn descend(&mut self, most: u32, field: &Field) -> u32 {
        let mut rows = 0;
        while rows < most && self.step(0, -1, field) {
            (rows, self.rest_ticks) = (rows + 1, 0);
        }
        rows
    }
}
