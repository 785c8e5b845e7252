//! A player's copy of the host's tapes, and their own input on its way there.

use std::time::Duration;

use super::pace::MAX_BACKLOG;
use crate::{
    rollback::{Input, Run, Tape, Tapes},
    wire::{Body, RESEND},
};

pub(crate) const HOST_SEAT: usize = 0;

pub(crate) struct Reel {
    /// A guest's own input counts only once it has come back in these, since the host may close its tape
    /// at any length that it has not passed on.
    pub tapes: Tapes,
    pub(super) own: Tape,
    seat: usize,
    /// How long `own` was when it was last sent, and when that was.
    sent: (u32, Duration),
    owes_answer: bool,
}

impl Reel {
    pub(super) fn new(seat: usize, seats: usize) -> Self {
        let (tapes, own) = (Tapes::new(seats), Tape::default());
        Self { tapes, own, seat, sent: (0, Duration::ZERO), owes_answer: false }
    }

    pub(super) fn give(&mut self, input: Input) {
        self.own.push(input);
        if self.seat == HOST_SEAT {
            self.tapes[HOST_SEAT].push(input);
        }
    }

    /// Takes the host's runs, on a guest that has confirmed this many frames.
    pub(super) fn copy(&mut self, runs: &[Run], frames: u32) {
        self.tapes.copy(runs, frames.saturating_add(MAX_BACKLOG));
        self.owes_answer = true;
    }

    /// What a guest has to tell the host, if anything. One that `is_done` asks for no more.
    pub(super) fn take_due(&mut self, round: u32, is_done: bool, now: Duration) -> Option<Body> {
        let taken = &self.tapes[self.seat];
        let run = if taken.is_open() && !is_done { self.own.run_from(taken.len()) } else { Run::default() };
        let is_repeat_due = (self.owes_answer || !run.inputs.is_empty()) && now >= self.sent.1 + RESEND;
        (self.own.len() > self.sent.0 || is_repeat_due).then(|| {
            (self.sent, self.owes_answer) = ((self.own.len(), now), false);
            Body::Buttons {
                round,
                run,
                held: self.tapes.lengths().map(|it| if is_done { u32::MAX } else { it }),
            }
        })
    }
}
