//! A held direction repeats.

use serde::{Deserialize, Serialize};

use super::handling::TICK;
use crate::{Button, Buttons, mino};

const TO_THE_WALL: u32 = mino::WIDTH as u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct AutoShift {
    direction: i8,
    charge: u32,
    /// By how much the last charge overshot the delay. The next starts from there, so that a delay
    /// between two ticks is met on average.
    overshoot: u32,
}

/// What the directions ask for in one tick: columns, negative to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shift {
    None,
    Tapped(i8),
    /// The delay has just run out.
    Charged(i8),
    Repeated(i8),
}

impl AutoShift {
    /// The newer direction wins; when it is released, the older one charges again and resumes.
    pub(super) fn tick(&mut self, pressed: Buttons, held: Buttons, (delay, repeat): (u32, u32)) -> Shift {
        let button = |direction| if direction < 0 { Button::Left } else { Button::Right };
        if let Some(direction) = [1, -1].into_iter().find(|&way| pressed.contains(button(way))) {
            (self.direction, self.charge) = (direction, self.overshoot);
            return Shift::Tapped(direction);
        }
        if self.direction == 0 {
            return Shift::None;
        }
        if !held.contains(button(self.direction)) {
            let other = -self.direction;
            self.direction = if held.contains(button(other)) { other } else { 0 };
            self.charge = self.overshoot;
            return Shift::None;
        }

        let was_charged = self.charge >= delay;
        if was_charged {
            // Repeats that are already counted, or that an edit of the handling would make up, are dropped.
            self.charge = delay + (self.charge - delay).checked_rem(repeat).unwrap_or(0);
        }
        self.charge = self.charge.saturating_add(TICK);
        let Some(past) = self.charge.checked_sub(delay) else { return Shift::None };
        let repeats = past.checked_div(repeat).unwrap_or(TO_THE_WALL);

        let columns = |count: u32| self.direction * count.min(TO_THE_WALL) as i8;
        if was_charged {
            Shift::Repeated(columns(repeats))
        } else {
            self.overshoot = past % TICK;
            Shift::Charged(columns(repeats + 1))
        }
    }
}
