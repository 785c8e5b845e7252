//! From keys, pads, the mouse and fingers to [`Control`]s.

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use chainfall_replay::Playback;
use chainfall_ui::{NodeAreas, Pointer, Screen, prelude::*};

use super::{control::Control, timeline::Timeline};

/// Whether a pad was used last, and so which buttons the bar names.
#[derive(Resource, Default, PartialEq)]
pub(super) struct OnPad(pub bool);

/// Arrows, Enter and Escape and their like on a pad, with the menus' own repeating.
pub(super) fn read_menu_keys(
    mut commands: Commands,
    mut inputs: MessageReader<MenuInput>,
    screens: Res<Screens>,
    mut was_on_top: Local<bool>,
) {
    let on_top = screens.is_on(Screen::Viewer);
    // Otherwise the key is the one that closed a menu, or opened the viewer.
    let listening = std::mem::replace(&mut *was_on_top, on_top) && on_top;
    for input in inputs.read().filter(|_| listening) {
        commands.queue(match input {
            MenuInput::Confirm => Control::PlayOrPause,
            MenuInput::Left => Control::JumpBack,
            MenuInput::Right => Control::JumpOn,
            MenuInput::Up => Control::Faster,
            MenuInput::Down => Control::Slower,
            MenuInput::Back => Control::Leave,
            _ => continue,
        });
    }
}

pub(super) fn read_keys(
    mut commands: Commands,
    mut events: MessageReader<KeyboardInput>,
    (lock, screens): (Res<MenuLock>, Res<Screens>),
    mut on_pad: ResMut<OnPad>,
) {
    let listening = screens.is_on(Screen::Viewer) && !lock.is_held();
    for event in events.read().filter(|event| listening && event.state.is_pressed()) {
        on_pad.set_if_neq(OnPad(false));
        commands.queue(match event.key_code {
            KeyCode::Space if !event.repeat => Control::PlayOrPause,
            KeyCode::KeyT if !event.repeat => Control::TakeOver,
            KeyCode::Comma => Control::StepBack,
            KeyCode::Period => Control::StepOn,
            KeyCode::KeyB => Control::PreviousPiece,
            KeyCode::KeyN => Control::NextPiece,
            KeyCode::PageUp => Control::PreviousMark,
            KeyCode::PageDown => Control::NextMark,
            KeyCode::Home => Control::GoTo(0),
            KeyCode::End => Control::GoTo(u64::MAX),
            _ => continue,
        });
    }
}

pub(super) fn read_pads(mut commands: Commands, pads: Query<&Gamepad>, mut on_pad: ResMut<OnPad>) {
    for button in pads.iter().flat_map(Gamepad::get_just_pressed) {
        on_pad.set_if_neq(OnPad(true));
        commands.queue(match button {
            GamepadButton::Start => Control::PlayOrPause,
            GamepadButton::North => Control::TakeOver,
            GamepadButton::LeftTrigger2 => Control::StepBack,
            GamepadButton::RightTrigger2 => Control::StepOn,
            GamepadButton::LeftThumb => Control::PreviousPiece,
            GamepadButton::RightThumb => Control::NextPiece,
            GamepadButton::LeftTrigger => Control::PreviousMark,
            GamepadButton::RightTrigger => Control::NextMark,
            _ => continue,
        });
    }
}

/// The mouse acts as its button goes down, and a finger as it lifts.
pub(super) fn read_pointer(
    mut commands: Commands,
    (pointer, areas, playback): (Pointer, NodeAreas, Res<Playback>),
    controls: Query<(Entity, &Control)>,
    timeline: Single<Entity, With<Timeline>>,
    mut is_seeking: Local<bool>,
) {
    let pressed = pointer.origin().filter(|_| pointer.just_pressed());
    *is_seeking = match pressed {
        Some(origin) => areas.contains(*timeline, origin),
        None => *is_seeking && pointer.origin().is_some(),
    };
    let share = pointer.position().filter(|_| *is_seeking).and_then(|at| areas.share_across(*timeline, at));
    if let Some(share) = share {
        commands.queue(Control::GoTo((f64::from(share) * playback.end() as f64).round() as u64));
    }
    for &point in if pointer.is_finger() { pointer.taps() } else { pressed.as_slice() } {
        for (_, &control) in controls.iter().filter(|(entity, _)| areas.contains(*entity, point)) {
            commands.queue(control);
        }
    }
}
