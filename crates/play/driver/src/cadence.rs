//! Frames of even length.
//!
//! A display shows frames evenly, but their measured times jitter. Left alone, a tick that falls due near
//! the edge of a frame lands now on one side of it and now on the other: no tick, then two.

use std::time::Duration;

use bevy_app::{App, First, Plugin};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimeSystems, Virtual};

/// The display's rate is averaged over about so many frames.
const MEMORY: f64 = 64.0;
/// A rate within this share of a whole multiple of the ticks', or of a half or a third, is taken to be it.
const LOCKING_RANGE: f64 = 0.04;
/// How far, in ticks, the game may be from the real time before a frame makes up for it.
const MOST_DRIFT: f64 = 0.9;
/// The share of the drift that each frame makes up for at any other rate.
const EASING: f64 = 0.02;

/// A frame of more ticks than this is a stall or a dozing window's, and says nothing of the display.
const LONGEST_FRAME: f64 = 2.5;

/// Evens out `Time<Virtual>`, which never strays from the real time by more than a tick.
pub struct CadencePlugin;

impl Plugin for CadencePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(First, even_out_time.after(TimeSystems));
    }
}

/// All in ticks.
#[derive(Default)]
struct Cadence {
    frames: f64,
    usual_frame: f64,
    /// The real time less the game's.
    drift: f64,
}

impl Cadence {
    fn step(&mut self, measured: f64) -> f64 {
        if measured > LONGEST_FRAME {
            return measured;
        }
        self.frames = (self.frames + 1.0).min(MEMORY);
        let usual = if self.frames == 1.0 { measured } else { self.usual_frame };
        // One long frame says little about the display.
        self.usual_frame = usual + (measured.min(2.0 * usual) - usual) / self.frames;

        let usual = self.usual_frame;
        let nearest = if usual > 1.0 { usual.round() } else { usual.recip().round().recip() };
        let is_locked = (usual / nearest - 1.0).abs() < LOCKING_RANGE;
        let mut step = if is_locked { nearest } else { usual + EASING * self.drift };
        let behind = self.drift + measured - step;
        if behind.abs() > MOST_DRIFT {
            step += if is_locked { behind.round() } else { behind };
        }
        step = step.max(0.0);
        self.drift += measured - step;
        step
    }
}

fn even_out_time(
    mut cadence: Local<Cadence>,
    fixed: Res<Time<Fixed>>,
    mut frame: ResMut<Time<Virtual>>,
    mut time: ResMut<Time>,
) {
    if frame.delta() == Duration::ZERO {
        return;
    }
    let step = cadence.step(frame.delta().div_duration_f64(fixed.timestep()));
    let mut even = Time::new_with(*frame.context());
    even.set_wrap_period(frame.wrap_period());
    even.advance_to(frame.elapsed() - frame.delta());
    even.advance_by(fixed.timestep().mul_f64(step));
    (*frame, *time) = (even, even.as_generic());
}
