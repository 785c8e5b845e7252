//! A round as a spectator sees it: the host's confirmed ticks, a little late and never rolled back.

use std::{collections::VecDeque, time::Duration};

use bevy_ecs::world::World;
use chainfall_driver::publish_events;

use super::{
    Verdict,
    pace::{MAX_BACKLOG, is_hurried, ticks_due},
    verdict::decide,
};
use crate::{
    rollback::{Inputs, checkpoint, play},
    wire::{Body, Feed, Tempo},
};

pub(crate) struct Watch {
    pub verdict: Option<Verdict>,
    pub round: u32,
    received: u32,
    /// How many ticks the host was last known to have.
    confirmed: u32,
    backlog: VecDeque<Inputs>,
    is_cut_off: bool,
    owes_answer: bool,
    answered_at: Duration,
}

impl Watch {
    pub fn new(round: u32) -> Self {
        Self {
            verdict: None,
            round,
            received: 0,
            confirmed: 0,
            backlog: VecDeque::new(),
            is_cut_off: false,
            owes_answer: false,
            answered_at: Duration::ZERO,
        }
    }

    /// Takes what is new in a feed.
    pub fn hear(&mut self, feed: &Feed) {
        let known = self.received.checked_sub(feed.first).map_or(usize::MAX, |known| known as usize);
        for &inputs in feed.ticks.iter().skip(known).take(MAX_BACKLOG as usize - self.backlog.len()) {
            self.backlog.push_back(inputs);
            self.received = self.received.saturating_add(1);
        }
        self.confirmed = self.confirmed.max(feed.confirmed);
        self.owes_answer = true;
    }

    /// The acknowledgement, if one is due: at once if the host is waiting for it to send more.
    pub fn take_answer(&mut self, tempo: &Tempo, now: Duration) -> Option<Body> {
        let is_due = self.confirmed > self.received || now >= self.answered_at + tempo.answer;
        (self.owes_answer && is_due).then(|| {
            (self.owes_answer, self.answered_at) = (false, now);
            Body::Watched { round: self.round, ticks: self.received }
        })
    }

    pub fn cut_off(&mut self) {
        self.is_cut_off = true;
    }

    pub fn is_catching_up(&self) -> bool {
        is_hurried(self.confirmed.saturating_sub(self.received - self.backlog.len() as u32))
    }

    pub fn tick(&mut self, world: &mut World) {
        for _ in 0..ticks_due(self.backlog.len() as u32) {
            if self.verdict.is_some() {
                return;
            }
            let Some(inputs) = self.backlog.pop_front() else {
                self.verdict = self.is_cut_off.then_some(Verdict::Unseen);
                return;
            };
            let played = play(world, inputs);
            played.record(world, checkpoint(world));
            if !self.is_catching_up() {
                publish_events(world);
            }
            self.verdict = decide(world);
        }
    }
}
