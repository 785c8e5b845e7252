//! A player's copy of the host's tapes, and their own input on its way there.

use std::time::Duration;

use super::{DuelPlan, pace::MAX_BACKLOG};
use crate::{
    rollback::{Foresight, Input, Run, Tape, Tapes},
    wire::{Body, Flow},
};

pub(crate) const HOST_SEAT: usize = 0;

pub(crate) struct Reel {
    /// A guest's own input counts only once it has come back in these, since the host may close its tape
    /// at any length that it has not passed on.
    pub tapes: Tapes,
    pub(super) own: Tape,
    seat: usize,
    is_hosts: bool,
    flow: Flow,
    sent_at: Duration,
    owes_answer: bool,
    has_said_done: bool,
}

impl Reel {
    pub(super) fn new(plan: &DuelPlan) -> Self {
        let (tapes, own) = (Tapes::new(plan.seats), Tape::default());
        Self {
            tapes,
            own,
            seat: plan.seat,
            is_hosts: plan.seat == HOST_SEAT && !plan.is_rated,
            flow: Flow::default(),
            sent_at: Duration::ZERO,
            owes_answer: false,
            has_said_done: false,
        }
    }

    pub(super) fn give(&mut self, input: Input) {
        self.own.push(input);
        if self.is_hosts {
            self.tapes[HOST_SEAT].push(input);
        }
    }

    /// Takes the host's runs, on a guest that has confirmed this many frames.
    pub(super) fn copy(&mut self, runs: &[Run], frames: u32) {
        self.tapes.copy(runs, frames.saturating_add(MAX_BACKLOG));
        self.owes_answer = true;
    }

    /// What a guest has to tell the host, if anything. One that `is_done` asks for no more.
    ///
    /// A change of buttons goes at once. The others predict the rest rightly, so that can wait.
    pub(super) fn take_due(&mut self, plan: &DuelPlan, is_done: bool, now: Duration) -> Option<Body> {
        let (taken, rhythm) = (&self.tapes[self.seat], plan.tempo.inputs);
        let taken = if taken.is_open() && !is_done { taken.len() } else { u32::MAX };
        let first = self.flow.start(taken, rhythm, now);
        let run = self.own.run_from(first);
        let end = first + run.inputs.len() as u32;
        let fresh = self.flow.fresh(end);
        let is_urgent =
            plan.foresight() == Foresight::Lockstep && !fresh.is_empty() || self.own.changes_in(fresh);
        let is_answer_due =
            self.owes_answer && now >= self.sent_at + plan.tempo.answer || is_done && !self.has_said_done;
        (is_urgent || is_answer_due || self.flow.is_due(end, rhythm, now)).then(|| {
            self.flow.note_sent(end, rhythm, now);
            (self.sent_at, self.owes_answer, self.has_said_done) = (now, false, is_done);
            let held = self.tapes.lengths().map(|it| if is_done { u32::MAX } else { it });
            Body::Buttons { round: plan.round, run, held }
        })
    }
}
