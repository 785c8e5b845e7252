//! How long ticks and frames take. Nothing in the simulation reads this.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use chainfall_core::TickSystems;
use chainfall_platform::clock::Stopwatch;

const KEPT: usize = 120;

/// The latest durations of something.
#[derive(Default)]
pub(crate) struct Durations(VecDeque<Duration>);

impl Durations {
    fn push(&mut self, duration: Duration) {
        self.0.truncate(KEPT - 1);
        self.0.push_front(duration);
    }

    pub(crate) fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>() / self.0.len().max(1) as u32
    }

    pub(crate) fn worst(&self) -> Duration {
        self.0.iter().max().copied().unwrap_or_default()
    }
}

#[derive(Resource, Default)]
pub(crate) struct Timing {
    pub ticks: Durations,
    pub frames: Durations,
    tick_began: Option<Stopwatch>,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Timing>()
        .add_systems(FixedUpdate, (start_tick.before(TickSystems::Begin), end_tick.after(TickSystems::Hud)))
        .add_systems(Last, end_frame);
}

fn start_tick(mut timing: ResMut<Timing>) {
    timing.tick_began = Some(Stopwatch::start());
}

fn end_tick(mut timing: ResMut<Timing>) {
    if let Some(began) = timing.tick_began.take() {
        timing.ticks.push(began.elapsed());
    }
}

fn end_frame(time: Res<Time<Real>>, mut timing: ResMut<Timing>) {
    timing.frames.push(time.delta());
}
