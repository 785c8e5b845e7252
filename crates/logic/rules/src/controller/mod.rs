//! From held buttons to actions: edges, auto-shift and buffering.

mod auto_shift;
mod handling;
mod taps;

use auto_shift::{AutoShift, Shift};
pub use handling::{Carry, Handling};
use handling::{MILLISECOND, TICK};
use serde::{Deserialize, Serialize};
pub use taps::Taps;

use crate::{Button, Buttons, Rules, Style};

/// Of several pressed in one tick, the first acts.
const TURNS: [Button; 3] = [Button::Clockwise, Button::Anticlockwise, Button::HalfTurn];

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

    pub(crate) const fn of(button: Button) -> Option<Self> {
        match button {
            Button::Clockwise => Some(Self::Clockwise),
            Button::Anticlockwise => Some(Self::Anticlockwise),
            _ => None,
        }
    }
}

/// What a piece is asked to do in one tick, in the order in which it does it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actions {
    /// Swap with the held piece.
    pub hold: bool,
    /// Mino: shifts and turns from the buffer.
    pub earlier: Taps,
    /// Turn.
    pub turn: Option<Turn>,
    /// Mino: turn by 180 degrees.
    pub half_turn: bool,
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
    auto_shift: AutoShift,
    /// What is left of auto-shift's pause.
    cut: u32,
    buffered_taps: Taps,
    buffered_hold: bool,
    is_new_piece: bool,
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
        mut buttons: Buttons,
        has_piece: bool,
        style: Style,
        handling: &Handling,
        rules: &Rules,
    ) -> Actions {
        if style == Style::Puyo || !rules.mino.half_turn {
            buttons.set(Button::HalfTurn, false);
        }
        let pressed = buttons.without(self.held);
        self.held = buttons;
        let shift = self.auto_shift.tick(pressed, buttons, handling.shift_times(style, rules));
        let is_buffering = handling.buffer && style == Style::Mino;
        if !has_piece {
            match is_buffering {
                true => self.buffer(pressed, shift, handling),
                false => (self.buffered_taps, self.buffered_hold) = Default::default(),
            }
            return Actions::default();
        }

        let is_carrying = std::mem::take(&mut self.is_new_piece) && is_buffering;
        let counted = |carry| if is_carrying && carry == Carry::Held { buttons } else { pressed };
        let mut earlier = std::mem::take(&mut self.buffered_taps);
        let turn = first_turn(pressed)
            .or_else(|| first_turn(counted(handling.turn_carry)))
            .or_else(|| earlier.pop_if(|tap| TURNS.contains(&tap)));
        let guarded = self.drop_guard > 0;
        self.drop_guard = self.drop_guard.saturating_sub(1);
        Actions {
            hold: std::mem::take(&mut self.buffered_hold)
                || counted(handling.hold_carry).contains(Button::Hold),
            earlier: if handling.buffers_every_tap { earlier } else { Taps::default() },
            turn: turn.and_then(Turn::of),
            half_turn: turn == Some(Button::HalfTurn),
            shift: self.after_cut(shift),
            soft_drop: buttons.contains(Button::SoftDrop),
            soft_drop_pressed: pressed.contains(Button::SoftDrop),
            hard_drop: pressed.contains(Button::HardDrop) && !guarded,
        }
    }

    /// Notes that a piece locked by itself, so a late hard drop does not throw the next one away.
    pub const fn guard_next_drop(&mut self, handling: &Handling) {
        self.drop_guard = handling.drop_guard_ticks;
    }

    /// Notes that the next [`read`](Self::read) is the first of a piece from the queue.
    pub const fn begin_piece(&mut self, handling: &Handling) {
        self.is_new_piece = true;
        self.cut_auto_shift(handling);
    }

    /// Pauses auto-shift, as after a turn or a hold.
    pub const fn cut_auto_shift(&mut self, handling: &Handling) {
        self.cut = handling.shift_cut_ms as u32 * MILLISECOND;
    }

    fn after_cut(&mut self, shift: Shift) -> i8 {
        // To the nearest tick, so that 17 ms is one tick and not two.
        let is_cut = self.cut >= TICK / 2;
        self.cut = self.cut.saturating_sub(TICK);
        match shift {
            Shift::Tapped(columns) => columns,
            Shift::Charged(columns) | Shift::Repeated(columns) if !is_cut => columns,
            _ => 0,
        }
    }

    fn buffer(&mut self, pressed: Buttons, shift: Shift, handling: &Handling) {
        self.buffered_hold |= pressed.contains(Button::Hold) && handling.hold_carry == Carry::Tapped;
        if let Some(turn) = first_turn(pressed).filter(|_| handling.turn_carry == Carry::Tapped) {
            if !handling.buffers_every_tap {
                self.buffered_taps = Taps::default();
            }
            self.buffered_taps.push(turn);
        }
        let button = |columns: i8| if columns < 0 { Button::Left } else { Button::Right };
        match shift {
            Shift::Tapped(way) if handling.buffers_every_tap => self.buffered_taps.push(button(way)),
            // That press was the start of a charge, and no tap.
            Shift::Charged(columns) => self.buffered_taps.forget_last(button(columns)),
            _ => {}
        }
    }
}

fn first_turn(buttons: Buttons) -> Option<Button> {
    TURNS.into_iter().find(|&turn| buttons.contains(turn))
}
