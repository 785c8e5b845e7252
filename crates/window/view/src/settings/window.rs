use bevy::{
    ecs::system::NonSendMarker,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::{PresentMode, PrimaryWindow, WindowMode},
    winit::WINIT_WINDOWS,
};
use chainfall_platform::IN_BROWSER;

use super::VideoSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ButtonInput<KeyCode>>().add_message::<KeyboardInput>().add_systems(
        Update,
        (
            toggle_full_screen.run_if(|| !IN_BROWSER),
            follow_browser.run_if(|| IN_BROWSER),
            apply_to_window.run_if(resource_changed::<VideoSettings>),
        )
            .chain(),
    );
}

/// macOS keeps F11 for itself, and its programs use Control+Command+F.
fn toggle_full_screen(
    mut events: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<VideoSettings>,
) {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    // A slow frame can hold the whole chord, releases and all.
    let down = |pair: [KeyCode; 2]| keys.any_pressed(pair) || keys.any_just_released(pair);
    let chord = down([ControlLeft, ControlRight]) && down([SuperLeft, SuperRight]);
    let is_f = |event: &KeyboardInput| match &event.logical_key {
        Key::Character(letter) if letter.is_ascii() => letter.eq_ignore_ascii_case("f"),
        _ => event.key_code == KeyCode::KeyF,
    };
    let presses = events.read().filter(|event| event.state.is_pressed() && !event.repeat);
    if presses.filter(|event| chord && is_f(event)).count() > 0 || keys.just_pressed(KeyCode::F11) {
        settings.full_screen ^= true;
    }
}

/// A page starts outside full screen, and the browser can take it out again without asking.
fn follow_browser(
    _: NonSendMarker,
    window: Single<Entity, With<PrimaryWindow>>,
    mut was_full: Local<Option<bool>>,
    settings: ResMut<VideoSettings>,
) {
    let is_full = WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(*window).is_some_and(|window| window.fullscreen().is_some())
    });
    if was_full.replace(is_full) != Some(is_full) {
        settings.map_unchanged(|settings| &mut settings.full_screen).set_if_neq(is_full);
    }
}

fn apply_to_window(settings: Res<VideoSettings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    window.present_mode =
        if settings.vsync || IN_BROWSER { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}

#[cfg(test)]
mod tests {
    use bevy::input::{ButtonState, InputPlugin};

    use super::*;

    /// Whether the game is in full screen after these keys go down and up within one frame.
    fn toggles(keys: &[(KeyCode, Key)]) -> bool {
        let mut app = App::new();
        app.init_resource::<VideoSettings>().add_plugins((InputPlugin, plugin));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            app.world_mut().write_message_batch(keys.iter().cloned().map(|(key_code, logical_key)| {
                KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                }
            }));
        }
        app.update();
        app.world().resource::<VideoSettings>().full_screen
    }

    #[test]
    fn f11_or_the_macs_chord_switches_full_screen() {
        let (control, command) = ((KeyCode::ControlLeft, Key::Control), (KeyCode::SuperRight, Key::Super));
        let dvorak_f = (KeyCode::KeyY, Key::Character("f".into()));
        assert!(toggles(&[(KeyCode::F11, Key::F11)]));
        assert!(toggles(&[control.clone(), command.clone(), dvorak_f.clone()]));
        assert!(!toggles(&[control, dvorak_f.clone()]) && !toggles(&[command, dvorak_f]));
    }
}
