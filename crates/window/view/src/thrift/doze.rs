//! How soon the next frame comes, and how much of this one is drawn.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use super::presence::{Play, Presence};
use crate::{
    FrameRequest,
    redraw::{PictureChanged, Redraw},
};

/// How long the picture has to be still, and the player too.
const DROWSY_AFTER: Duration = Duration::from_secs(2);
/// Between the frames of a dozing window. A key or the pointer wakes it at once.
const NAP: Duration = Duration::from_millis(200);
/// A pad does not, and has to be asked.
const NAP_WITH_A_PAD: Duration = Duration::from_millis(50);
/// For a hidden window whose game or room goes on.
const TICK: Duration = Duration::from_micros(1_000_000 / chainfall_rules::TICKS_PER_SECOND as u64);
/// With no compositor, a window that was partly covered stays spoilt until it is shown again.
const SHOWN_EVERY: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().init_resource::<WinitSettings>().add_systems(Last, pace_frames);
}

#[derive(Default)]
struct Stillness {
    since_change: Duration,
    since_shown: Duration,
    /// The settings that a nap has put aside.
    awake: Option<WinitSettings>,
}

fn pace_frames(
    (time, presence, play, changed): (Res<Time<Real>>, Res<Presence>, Play, Res<PictureChanged>),
    (mut requests, mut wishes): (MessageReader<FrameRequest>, MessageReader<RequestRedraw>),
    pads: Query<(), With<Gamepad>>,
    (mut redraw, mut winit): (ResMut<Redraw>, ResMut<WinitSettings>),
    mut still: Local<Stillness>,
) {
    let requests: Vec<_> = requests.read().collect();
    let is_busy = (wishes.read().count() > 0) | play.is_running() | !requests.is_empty();
    still.since_change = if changed.take() { Duration::ZERO } else { still.since_change + time.delta() };
    still.since_shown += time.delta();

    let is_drowsy = !is_busy && still.since_change.min(presence.idle_for) >= DROWSY_AFTER;
    let wait;
    (*redraw, wait) = match () {
        () if presence.is_hidden() => (Redraw::Nothing, Some(if is_busy { TICK } else { NAP })),
        () if requests.contains(&&FrameRequest::Whole) => (Redraw::Whole, None),
        () if !is_drowsy => (Redraw::Changes, None),
        () => (
            if still.since_shown < SHOWN_EVERY { Redraw::ChangesIfAny } else { Redraw::Changes },
            Some(if pads.is_empty() { NAP } else { NAP_WITH_A_PAD }),
        ),
    };
    if *redraw != Redraw::ChangesIfAny {
        still.since_shown = Duration::ZERO;
    }

    if let Some(mode) = wait.map(UpdateMode::reactive_low_power) {
        let usual =
            std::mem::replace(&mut *winit, WinitSettings { focused_mode: mode, unfocused_mode: mode });
        still.awake.get_or_insert(usual);
    } else if let Some(usual) = still.awake.take() {
        *winit = usual;
    }
}
