//! From held buttons to actions: edges, auto-shift and buffering.

use serde::{Deserialize, Serialize};

use crate::{Button, Buttons, Rules, Style, mino};

/// How one player's controls feel. It is part of a match's set-up, so replays keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// Ticks before auto-shift starts, at least 1; `None` takes the rules' value.
    pub shift_delay: Option<u8>,
    /// Ticks between auto-shifts, where 0 goes straight to the wall; `None` takes the rules' value.
    pub shift_repeat: Option<u8>,
    /// Soft drop as a multiple of the rules' fall speed, where 0 is instant; `None` takes the
    /// rules' soft drop.
    pub soft_drop_factor: Option<u8>,
    /// Mino: a turn or hold pressed while waiting for a piece applies as it spawns.
    pub buffer: bool,
    /// After a piece has locked by itself, the next ignores hard drop for this many ticks.
    pub drop_guard_ticks: u8,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            shift_delay: None,
            shift_repeat: None,
            soft_drop_factor: None,
            buffer: true,
            drop_guard_ticks: 0,
        }
    }
}

impl Handling {
    /// The auto-shift delay and repeat in force, in ticks.
    pub fn auto_shift(&self, style: Style, rules: &Rules) -> (u32, u32) {
        let (delay, repeat) = match style {
            Style::Puyo => (rules.puyo.shift_delay, rules.puyo.shift_repeat),
            Style::Mino => (rules.mino.shift_delay, rules.mino.shift_repeat),
        };
        (self.shift_delay.map_or(delay, u32::from).max(1), self.shift_repeat.map_or(repeat, u32::from))
    }
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Turn {
    /// To the right, as seen on screen.
    Clockwise,
    /// To the left.
    Anticlockwise,
}

impl Turn {
    /// How many clockwise quarters this turn amounts to.
    pub const fn quarters(self) -> usize {
        match self {
            Self::Clockwise => 1,
            Self::Anticlockwise => 3,
        }
    }
}

/// What a piece is asked to do in one tick, in the order in which it does it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actions {
    /// Swap with the held piece.
    pub hold: bool,
    /// Turn.
    pub turn: Option<Turn>,
    /// Columns to move, negative to the left.
    pub shift: i8,
    /// Soft drop is held.
    pub soft_drop: bool,
    /// Soft drop went down in this tick, which moves a row at once.
    pub soft_drop_pressed: bool,
    /// Drop and lock.
    pub hard_drop: bool,
}

/// Remembers enough of earlier ticks to turn held [`Buttons`] into [`Actions`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controller {
    held: Buttons,
    direction: i8,
    charge: u32,
    buffered_turn: Option<Turn>,
    buffered_hold: bool,
    drop_guard: u8,
}

impl Controller {
    /// The buttons of the last tick.
    pub const fn held(&self) -> Buttons {
        self.held
    }

    /// Reads one tick. Call it with no piece in play too: auto-shift charges and presses buffer.
    pub fn read(
        &mut self,
        buttons: Buttons,
        has_piece: bool,
        style: Style,
        handling: &Handling,
        rules: &Rules,
    ) -> Actions {
        let pressed = buttons.without(self.held);
        self.held = buttons;
        let shift = self.auto_shift(pressed, handling.auto_shift(style, rules));
        let hold = pressed.contains(Button::Hold) || self.buffered_hold;
        let turn = if pressed.contains(Button::Clockwise) {
            Some(Turn::Clockwise)
        } else if pressed.contains(Button::Anticlockwise) {
            Some(Turn::Anticlockwise)
        } else {
            self.buffered_turn
        };

        let buffering = !has_piece && handling.buffer && style == Style::Mino;
        self.buffered_hold = hold && buffering;
        self.buffered_turn = turn.filter(|_| buffering);
        if !has_piece {
            return Actions::default();
        }

        let guarded = self.drop_guard > 0;
        self.drop_guard = self.drop_guard.saturating_sub(1);
        Actions {
            hold,
            turn,
            shift,
            soft_drop: buttons.contains(Button::SoftDrop),
            soft_drop_pressed: pressed.contains(Button::SoftDrop),
            hard_drop: pressed.contains(Button::HardDrop) && !guarded,
        }
    }

    /// Notes that a piece locked by itself, so a late hard drop does not throw the next one away.
    pub const fn guard_next_drop(&mut self, handling: &Handling) {
        self.drop_guard = handling.drop_guard_ticks;
    }

    /// The newer direction wins; when it is released, the older one charges again and resumes.
    fn auto_shift(&mut self, pressed: Buttons, (delay, repeat): (u32, u32)) -> i8 {
        let button = |direction| if direction < 0 { Button::Left } else { Button::Right };
        if let Some(direction) = [1, -1].into_iter().find(|&way| pressed.contains(button(way))) {
            (self.direction, self.charge) = (direction, 0);
            return direction;
        }
        if self.direction == 0 {
            return 0;
        }
        if !self.held.contains(button(self.direction)) {
            let other = -self.direction;
            self.direction = if self.held.contains(button(other)) { other } else { 0 };
            self.charge = 0;
            return 0;
        }
        self.charge += 1;
        if self.charge < delay {
            0
        } else if repeat == 0 {
            self.charge = delay;
            self.direction * mino::WIDTH as i8
        } else {
            self.charge = delay + (self.charge - delay) % repeat;
            if self.charge == delay { self.direction } else { 0 }
        }
    }
}
