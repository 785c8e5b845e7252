//! A round as a spectator sees it: the host's confirmed ticks, a little late and never rolled back.

use std::collections::VecDeque;

use bevy_ecs::world::World;
use chainfall_driver::publish_events;

use super::{Verdict, verdict::decide};
use crate::{
    rollback::{Inputs, checkpoint, play},
    wire::Body,
};

/// Ten seconds. The host sends the rest again once there is room.
const MAX_BACKLOG: usize = 600;

/// For every so many ticks of backlog, one more is played in each. Less than that absorbs jitter.
const CATCH_UP: usize = 16;

pub(crate) struct Watch {
    pub verdict: Option<Verdict>,
    pub round: u32,
    received: u32,
    backlog: VecDeque<Inputs>,
    is_cut_off: bool,
}

impl Watch {
    pub fn new(round: u32) -> Self {
        Self { verdict: None, round, received: 0, backlog: VecDeque::new(), is_cut_off: false }
    }

    /// Takes what is new among these ticks, and gives the acknowledgement.
    pub fn hear(&mut self, first: u32, ticks: &[Inputs]) -> Body {
        let known = self.received.checked_sub(first).map_or(usize::MAX, |known| known as usize);
        for &inputs in ticks.iter().skip(known).take(MAX_BACKLOG - self.backlog.len()) {
            self.backlog.push_back(inputs);
            self.received = self.received.saturating_add(1);
        }
        Body::Watched { round: self.round, ticks: self.received }
    }

    pub fn cut_off(&mut self) {
        self.is_cut_off = true;
    }

    pub fn tick(&mut self, world: &mut World) {
        for _ in 0..=self.backlog.len() / CATCH_UP {
            if self.verdict.is_some() {
                return;
            }
            let Some(inputs) = self.backlog.pop_front() else {
                self.verdict = self.is_cut_off.then_some(Verdict::Unseen);
                return;
            };
            let played = play(world, inputs);
            played.record(world, checkpoint(world));
            publish_events(world);
            self.verdict = decide(world);
        }
    }
}
