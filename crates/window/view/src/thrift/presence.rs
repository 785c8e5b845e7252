//! Whether anything is going on, and whether the window can be seen.

use std::time::Duration;

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::WINIT_WINDOWS,
};
use chainfall_driver::{Game, GameKind, Pace};
use chainfall_platform::IN_BROWSER;

#[derive(Resource, Default)]
pub(super) struct Presence {
    /// Since the last input, or the last moment of a running game.
    pub(super) idle_for: Duration,
    is_covered: bool,
    is_minimised: bool,
}

impl Presence {
    /// A browser stops a hidden page's frames by itself.
    pub(super) const fn is_hidden(&self) -> bool {
        !IN_BROWSER && (self.is_covered || self.is_minimised)
    }
}

#[derive(SystemParam)]
pub(super) struct Play<'w> {
    game: Option<Res<'w, Game>>,
    pace: Option<Res<'w, Pace>>,
}

impl Play<'_> {
    /// The lab's ticks pass too, but it waits for the player.
    pub(super) fn is_running(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.outcome.is_none() && game.kind != GameKind::Lab)
            && self.pace.as_ref().is_some_and(|pace| pace.is_running())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_message::<GamepadEvent>()
        .init_resource::<Presence>()
        .add_systems(PreUpdate, (follow_input, ask_if_minimised).after(bevy::input::InputSystems));
}

fn follow_input(
    (time, play): (Res<Time<Real>>, Play),
    (mut window, mut pads): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    mut presence: ResMut<Presence>,
) {
    presence.idle_for += time.delta();
    let mut is_active = play.is_running() | (pads.read().count() > 0);
    for event in window.read() {
        if let WindowEvent::WindowOccluded(change) = event {
            presence.is_covered = change.occluded;
        }
        // The mouse's own motion is reported wherever its pointer is.
        is_active |= !matches!(event, WindowEvent::MouseMotion(_));
    }
    if is_active {
        presence.idle_for = Duration::ZERO;
    }
}

/// No system reports it as an event.
fn ask_if_minimised(
    _: NonSendMarker,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut presence: ResMut<Presence>,
) {
    let (entity, window) = *window;
    let ask = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    presence.is_minimised = !window.focused && ask() == Some(true);
}
