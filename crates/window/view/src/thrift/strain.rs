//! Lowering the effects on a machine that cannot keep up.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{Monitor, PrimaryWindow},
};
use chainfall_core::Clock;
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::Toast;

use super::presence::{Play, Presence};
use crate::{VideoSettings, layout::Screen};

/// A frame is slow if it takes this many ticks, or this many of the display's own frames.
const SLOW: f32 = 1.5;
/// The effects are lowered once slow frames have outlasted the others by so many seconds.
const PATIENCE: f32 = 3.0;

#[derive(Resource, Default)]
struct Strain {
    seconds: f32,
}

/// The effects that cost most to draw, as far as both the player and the machine allow them.
#[derive(SystemParam)]
pub(crate) struct Effects<'w> {
    settings: Res<'w, VideoSettings>,
    strain: Res<'w, Strain>,
}

impl Effects<'_> {
    pub(super) fn are_lowered(&self) -> bool {
        self.settings.auto_effects && self.strain.seconds >= PATIENCE
    }

    pub(crate) fn shake(&self) -> bool {
        self.settings.shake && !self.are_lowered()
    }

    pub(crate) fn particles(&self) -> bool {
        self.settings.particles && !self.are_lowered()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Strain>().add_systems(Last, follow_frames);
}

/// Lowered effects hide whether the machine could do better, so only another size or setting tries it again.
fn follow_frames(
    (time, clock, play): (Res<Time<Real>>, Option<Res<Clock>>, Play),
    (settings, screen, presence): (Res<VideoSettings>, Res<Screen>, Res<Presence>),
    _window: Single<(), With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    mut strain: ResMut<Strain>,
    mut toasts: MessageWriter<Toast>,
    (mut last_tick, mut has_told): (Local<u64>, Local<bool>),
) {
    let (tick, frame) = (clock.map_or(0, |clock| clock.tick), time.delta_secs());
    // Seeking and skipping make long frames on purpose.
    let is_hurried = tick.abs_diff(std::mem::replace(&mut *last_tick, tick)) as f32
        > frame * TICKS_PER_SECOND as f32 + 2.0;
    if settings.is_changed() || screen.is_changed() {
        strain.seconds = 0.0;
    }
    let is_telling = play.is_running() && !is_hurried && !presence.is_hidden();
    if !settings.auto_effects || !is_telling || strain.seconds >= PATIENCE {
        return;
    }
    let rates = monitors.iter().filter_map(|it| it.refresh_rate_millihertz).filter(|&rate| rate >= 20_000);
    let rate = rates.map(|rate| rate as f32 / 1000.0).fold(TICKS_PER_SECOND as f32, f32::min);
    // One stall says little.
    let weight = frame.min(0.25);
    strain.seconds = (strain.seconds + if frame * rate > SLOW { weight } else { -weight }).max(0.0);
    if strain.seconds >= PATIENCE && !std::mem::replace(&mut *has_told, true) {
        toasts.write(Toast::new("view-effects-lowered"));
    }
}
