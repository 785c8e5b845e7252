//! The curves that animations share.

use bevy::prelude::*;
use chainfall_core::{Clock, Phase};
use chainfall_driver::Pace;
use chainfall_rules::TICKS_PER_SECOND;

pub(crate) fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// How far through its stage a board is, from 0 to 1.
pub(crate) fn progress(phase: &Phase) -> f32 {
    SinceTick::default().progress(phase)
}

/// The part of a tick that has passed since the latest, so that what ticks time moves in every frame of
/// a fast display. It stops at a whole tick if the next is late.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct SinceTick(f32);

impl SinceTick {
    /// The seconds since something that was so many `ticks` old at the latest tick.
    pub(crate) fn seconds(self, ticks: u32) -> f32 {
        seconds(ticks) + self.0 * seconds(1)
    }

    pub(crate) fn progress(self, phase: &Phase) -> f32 {
        ((phase.elapsed as f32 + self.0) / phase.duration.max(1) as f32).min(1.0)
    }
}

pub(crate) fn time_since_tick(
    (frame, fixed): (Res<Time>, Res<Time<Fixed>>),
    (clock, pace): (Res<Clock>, Res<Pace>),
    mut since: ResMut<SinceTick>,
    mut latest_tick: Local<u64>,
) {
    let speed = if pace.is_running() { pace.percent as f32 / 100.0 } else { 0.0 };
    let ticks = match std::mem::replace(&mut *latest_tick, clock.tick) == clock.tick {
        true => since.0 + speed * frame.delta().div_duration_f32(fixed.timestep()),
        false => speed * fixed.overstep_fraction(),
    };
    since.0 = ticks.min(1.0);
}

/// 0 at `from` and 1 at `to`.
pub(crate) fn between(from: f32, to: f32, at: f32) -> f32 {
    f32::inverse_lerp(from, to, at).clamp(0.0, 1.0)
}

/// Fast at first, then slowing to 1.
pub(crate) fn ease_out(share: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(share)
}

/// The scale of something that appeared `age` seconds ago: it overshoots a little and settles at 1.
pub(crate) fn pop_in(age: f32) -> f32 {
    0.4 + 0.6 * EaseFunction::BackOut.sample_clamped(age / 0.2)
}
