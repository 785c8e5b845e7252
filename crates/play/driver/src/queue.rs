use std::collections::VecDeque;

use chainfall_rules::{Button, Buttons};

#[derive(Clone, Copy, Debug)]
struct Transition {
    tick: u64,
    button: Button,
    pressed: bool,
}

/// One person's presses and releases, in order, on their way from frames into ticks.
///
/// Sampling the keys once a tick would lose a quick tap and double a slow one. Instead each tick
/// takes transitions until the next would touch a button twice or act out of order.
#[derive(Clone, Debug, Default)]
pub struct InputQueue {
    pending: VecDeque<Transition>,
    held: Buttons,
    /// What will be held once the queue has drained.
    latest: Buttons,
    next_tick: u64,
    presses_taken: u64,
}

impl InputQueue {
    /// The number of the next tick to be taken, from 0 at the start of a game.
    pub const fn next_tick(&self) -> u64 {
        self.next_tick
    }

    /// How many presses have been queued in this game.
    pub fn presses_queued(&self) -> u64 {
        self.presses_taken + self.pending.iter().filter(|transition| transition.pressed).count() as u64
    }

    /// How many of those have reached a tick.
    pub const fn presses_taken(&self) -> u64 {
        self.presses_taken
    }

    /// Whether a press of `button` has yet to reach a tick.
    pub fn will_press(&self, button: Button) -> bool {
        self.pending.iter().any(|transition| transition.pressed && transition.button == button)
    }

    /// Queues a transition for no earlier than `tick`. One that changes nothing is dropped.
    pub fn push_at(&mut self, tick: u64, button: Button, pressed: bool) {
        if self.latest.contains(button) != pressed {
            self.latest.set(button, pressed);
            self.pending.push_back(Transition { tick, button, pressed });
        }
    }

    /// Queues a transition seen in a frame that is about to run `ticks_in_frame` ticks.
    ///
    /// When in a long frame it happened is unknown, so a press counts from the frame's last tick and
    /// a release from its first. A stall then never turns a tap into an auto-shift.
    pub fn push(&mut self, button: Button, pressed: bool, ticks_in_frame: u64) {
        let wait = if pressed { ticks_in_frame.saturating_sub(1) } else { 0 };
        self.push_at(self.next_tick + wait, button, pressed);
    }

    /// Queues the release of every button.
    pub fn release_all(&mut self) {
        self.latest.iter().for_each(|button| self.push(button, false, 0));
    }

    /// The buttons held in the next tick.
    pub fn take_tick(&mut self) -> Buttons {
        self.take_tick_with(u64::MAX)
    }

    /// The same with at most so many new presses, so that something else can happen between two.
    pub fn take_tick_with(&mut self, most_presses: u64) -> Buttons {
        let last_allowed = self.presses_taken.saturating_add(most_presses);
        let (mut touched, mut last_press) = (Buttons::NONE, None);
        while let Some(&Transition { tick, button, pressed }) = self.pending.front() {
            let place = Some(button.place_in_tick());
            let must_wait = pressed && (place <= last_press || self.presses_taken == last_allowed);
            if tick > self.next_tick || touched.contains(button) || must_wait {
                break;
            }
            self.pending.pop_front();
            self.held.set(button, pressed);
            touched.set(button, true);
            if pressed {
                last_press = place;
                self.presses_taken += 1;
            }
        }
        self.next_tick += 1;
        self.held
    }

    /// Forgets stale taps, but keeps a held direction so that it charges through the countdown.
    pub(crate) fn restart(&mut self) {
        let held =
            self.latest.iter().filter(|button| matches!(button, Button::Left | Button::Right)).collect();
        *self = Self { held, latest: held, ..Self::default() };
    }
}
