//! One tick of a piece's movement.

use serde::{Deserialize, Serialize};

use super::{Direction, DropSet, Field, HEIGHT, Pair, Piece, Position, Shape};
use crate::{Actions, FallSpeed, Handling, Motion, Turn, fall::FallTimer, ruleset::PuyoRules};

/// The pair in play, or whatever shape a drop set has given it.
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
    /// How its puyos lie. Unless that is as a pair, ask its [`piece`](Self::piece) for its cells.
    pub shape: Shape,
    /// The shapes that follow it, on a board that has a drop set.
    pub drop_set: Option<DropSet>,
    fall: FallTimer,
}

impl MovingPair {
    /// A new pair, or `None` if there is no room and the board has lost.
    pub fn spawn(pair: Pair, field: &Field) -> Option<Self> {
        Self::deal(pair, None, field)
    }

    /// As [`spawn`](Self::spawn), in the next shape of the board's drop set if it has one.
    pub fn deal(pair: Pair, mut drop_set: Option<&mut DropSet>, field: &Field) -> Option<Self> {
        let Piece { shape, pair } = drop_set.as_mut().map_or(pair.into(), |set| set.deal(pair));
        (!field.has_lost(drop_set.is_some())).then_some(Self {
            pair,
            shape,
            drop_set: drop_set.copied(),
            position: Position::SPAWN,
            rest_ticks: 0,
            lifts: 0,
            swap_armed: false,
            fall: FallTimer::default(),
        })
    }

    /// Its shape and its colours as they now are.
    pub const fn piece(&self) -> Piece {
        Piece::new(self.shape, self.pair)
    }

    /// Turns, with the kicks and the swap, and tells whether anything changed.
    pub fn turn(&mut self, turn: Turn, field: &Field) -> bool {
        match self.shape {
            Shape::Pair => return self.turn_pair(turn, field),
            Shape::UprightThree | Shape::LevelThree => return self.turn_three(turn, field),
            Shape::Four => self.position.direction = self.position.direction.turned(turn),
            Shape::Big => {
                let colour = self.drop_set.map_or(self.pair.pivot, |set| set.step(self.pair.pivot, turn));
                self.pair = Pair { pivot: colour, child: colour };
            }
        }
        true
    }

    fn turn_three(&mut self, turn: Turn, field: &Field) -> bool {
        let turned = Position { direction: self.position.direction.turned(turn), ..self.position };
        // One arm takes the other's cell, so only the one that leads can be blocked.
        let leading = if turn == Turn::Clockwise { turned.direction.turned(turn) } else { turned.direction };
        let to =
            if self.piece().fits(turned, field) { Some(turned) } else { self.kick(turned, leading, field) };
        to.map(|to| self.position = to).is_some()
    }

    fn turn_pair(&mut self, turn: Turn, field: &Field) -> bool {
        let from = self.position;
        let turned = Position { direction: from.direction.turned(turn), ..from };
        let to = match turned.direction {
            _ if turned.fits(field) => Some(turned),
            Direction::Up | Direction::Down => self.kick(turned, turned.direction, field),
            Direction::Left | Direction::Right => self.kick(turned, turned.direction, field).or_else(|| {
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

    /// Pushes a turned piece away from a wall or lifts it off a floor, which is on the side `blocked`.
    fn kick(&mut self, turned: Position, blocked: Direction, field: &Field) -> Option<Position> {
        let (dx, dy) = blocked.offset();
        let to = Position { x: turned.x - dx, y: turned.y - dy, ..turned };
        let allowed = match blocked {
            Direction::Up => false,
            Direction::Down => to.y < HEIGHT as i8,
            Direction::Left | Direction::Right => true,
        };
        let kicked = allowed && self.piece().fits(to, field);
        self.lifts += u32::from(kicked && blocked == Direction::Down);
        kicked.then_some(to)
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
        } else if gravity.is_some() && self.moved(0, -1, field).is_none() {
            self.fall = FallTimer::default();
            self.rest_ticks += u32::from(fallen == 0);
            motion.locked = actions.soft_drop || self.rest_ticks >= rules.lock_ticks;
        }
        motion
    }

    #[inline]
    fn moved(&self, dx: i8, dy: i8, field: &Field) -> Option<Position> {
        let to = Position { x: self.position.x + dx, y: self.position.y + dy, ..self.position };
        self.piece().fits(to, field).then_some(to)
    }

    fn step(&mut self, dx: i8, dy: i8, field: &Field) -> bool {
        self.moved(dx, dy, field).map(|moved| self.position = moved).is_some()
    }

    fn descend(&mut self, most: u32, field: &Field) -> u32 {
        let mut rows = 0;
        while rows < most && self.step(0, -1, field) {
            (rows, self.rest_ticks) = (rows + 1, 0);
        }
        rows
    }
}
