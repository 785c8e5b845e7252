//! Ticks in frames, under a simulated clock.

use std::time::Duration;

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy, Virtual};
use chainfall_driver::CadencePlugin;
use chainfall_rules::Rng;

const WARM_UP: usize = 300;

#[derive(Resource, Default)]
struct Ticks(u32);

/// The ticks run in a frame, and its length in ticks as animations see it.
type Frame = (u32, f64);

/// A minute on a display whose frames are each timed up to `jitter_us` early or late.
fn minute(hertz: f64, jitter_us: u32, evened: bool, missed: impl Fn(usize) -> bool) -> Vec<Frame> {
    let mut app = App::new();
    app.add_plugins(TimePlugin).insert_resource(Time::<Fixed>::from_hz(60.0)).init_resource::<Ticks>();
    app.add_systems(FixedUpdate, |mut ticks: ResMut<Ticks>| ticks.0 += 1);
    if evened {
        app.add_plugins(CadencePlugin);
    }
    let (mut rng, mut before) = (Rng::new(1, "jitter"), -1.0 / hertz);
    let refreshes = (0..WARM_UP + (60.0 * hertz) as usize).filter(|&refresh| !missed(refresh));
    let frames = refreshes.map(|refresh| {
        let error = (f64::from(rng.below(2 * jitter_us + 1)) - f64::from(jitter_us)) / 1e6;
        let now = refresh as f64 / hertz + error;
        let measured = Duration::from_secs_f64(now - std::mem::replace(&mut before, now));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(measured)).update();
        let length = app.world().resource::<Time<Virtual>>().delta_secs_f64() * 60.0;
        (std::mem::take(&mut app.world_mut().resource_mut::<Ticks>().0), length)
    });
    frames.skip(WARM_UP).collect()
}

fn frames_with(ticks: u32, frames: &[Frame]) -> usize {
    frames.iter().filter(|frame| frame.0 == ticks).count()
}

#[test]
fn at_60_hz_every_frame_has_one_tick() {
    assert!(frames_with(0, &minute(60.0, 2000, false, |_| false)) > 100, "the jitter is too mild to matter");
    for jitter in [0, 500, 2000, 3000] {
        assert_eq!(frames_with(1, &minute(60.0, jitter, true, |_| false)), 3600, "{jitter} µs");
    }
}

#[test]
fn at_59_94_hz_only_real_drift_is_made_up() {
    for jitter in [0, 500, 2000, 3000] {
        let frames = minute(59.94, jitter, true, |_| false);
        // The display falls 3.6 frames behind in a minute.
        assert!((3..=4).contains(&frames_with(2, &frames)), "{jitter} µs");
        assert_eq!(frames_with(1, &frames) + frames_with(2, &frames), frames.len(), "{jitter} µs");
    }
}

#[test]
fn a_missed_refresh_costs_no_tick() {
    let frames = minute(60.0, 1000, true, |refresh| refresh > WARM_UP && refresh % 500 == 0);
    assert_eq!((frames_with(0, &frames), frames_with(2, &frames)), (0, 3600 - frames.len()));
}

#[test]
fn at_any_rate_frames_are_even_and_the_game_keeps_time() {
    for hertz in [30.0, 50.0, 75.0, 120.0, 144.0, 165.0, 240.0] {
        let frames = minute(hertz, 1000, true, |_| false);
        let ticks: u32 = frames.iter().map(|frame| frame.0).sum();
        assert!(ticks.abs_diff(3600) <= 1, "{ticks} ticks at {hertz} Hz");
        let worst = frames.iter().map(|frame| (frame.1 * hertz / 60.0 - 1.0).abs()).fold(0.0, f64::max);
        assert!(worst < 0.03, "a frame is {worst} off at {hertz} Hz");
    }
}
