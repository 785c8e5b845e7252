//! A round as a spectator sees it: the host's confirmed ticks, a little late and never rolled back.

use std::collections::VecDeque;

use bevy_ecs::world::World;
use chainfall_driver::publish_events;

use super::{
    Verdict,
    pace::{MAX_BACKLOG, is_hurried, ticks_due},
    verdict::decide,
};
use crate::{
    rollback::{Inputs, checkpoint, play},
    wire::{Body, Feed},
};

pub(crate) struct Watch {
    pub verdict: Option<Verdict>,
    pub round: u32,
    received: u32,
    /// How many ticks the host was last known to have.
    confirmed: u32,
    backlog: VecDeque<Inputs>,
    is_cut_off: bool,
}

impl Watch {
    pub fn new(round: u32) -> Self {
        Self { verdict: None, round, received: 0, confirmed: 0, backlog: VecDeque::new(), is_cut_off: false }
    }

    /// Takes what is new in a feed, and gives the acknowledgement.
    pub fn hear(&mut self, feed: &Feed) -> Body {
        let known = self.received.checked_sub(feed.first).map_or(usize::MAX, |known| known as usize);
        for &inputs in feed.ticks.iter().skip(known).take(MAX_BACKLOG as usize - self.backlog.len()) {
            self.backlog.push_back(inputs);
            self.received = self.received.saturating_add(1);
        }
        self.confirmed = self.confirmed.max(feed.confirmed);
        Body::Watched { round: self.round, ticks: self.received }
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
