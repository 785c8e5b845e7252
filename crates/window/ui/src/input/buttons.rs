//! Keys and gamepad buttons. These are fixed, so that no rebinding can lock a player out.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{Device, Gesture, Gestures, GuestInput, MenuInput, MenuLock};
use crate::{
    Screens,
    menu::{Pads, Shown},
    platform::Typing,
};

const REPEAT_DELAY: f32 = 0.35;
const REPEAT_INTERVAL: f32 = 0.07;
/// A stick must come well back before it counts again, or it would chatter at the threshold.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;

const DIRECTIONS: [(MenuInput, KeyCode, GamepadButton, Vec2); 4] = [
    (MenuInput::Up, KeyCode::ArrowUp, GamepadButton::DPadUp, Vec2::Y),
    (MenuInput::Down, KeyCode::ArrowDown, GamepadButton::DPadDown, Vec2::NEG_Y),
    (MenuInput::Left, KeyCode::ArrowLeft, GamepadButton::DPadLeft, Vec2::NEG_X),
    (MenuInput::Right, KeyCode::ArrowRight, GamepadButton::DPadRight, Vec2::X),
];

const BUTTONS: [(GamepadButton, Gesture); 4] = [
    (GamepadButton::South, Gesture::Press(MenuInput::Confirm)),
    (GamepadButton::East, Gesture::Press(MenuInput::Back)),
    (GamepadButton::LeftTrigger, Gesture::PageUp),
    (GamepadButton::RightTrigger, Gesture::PageDown),
];

/// The direction pressed last, and the seconds until it repeats.
#[derive(Resource, Default)]
pub(super) struct Held(pub(super) Option<(MenuInput, f32)>);

pub(super) fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut typing: Typing,
    mut gestures: ResMut<Gestures>,
    mut device: ResMut<Device>,
) {
    // A quick chord can be over within the frame.
    let down = |codes: [KeyCode; 2]| keys.any_pressed(codes) || keys.any_just_released(codes);
    let command = down([KeyCode::ControlLeft, KeyCode::ControlRight])
        || down([KeyCode::SuperLeft, KeyCode::SuperRight]);
    let alt = down([KeyCode::AltLeft, KeyCode::AltRight]);
    let shift = down([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for event in events.read().filter(|event| event.state.is_pressed()) {
        *device = Device::Keyboard;
        let repeat = event.repeat;
        let press = |input| (!repeat && !alt).then_some(Gesture::Press(input));
        let direction = DIRECTIONS.iter().find(|(_, key, ..)| *key == event.key_code);
        gestures.0.extend(match event.key_code {
            _ if direction.is_some() => direction.and_then(|&(input, ..)| press(input)),
            KeyCode::Enter | KeyCode::NumpadEnter => press(MenuInput::Confirm),
            KeyCode::Escape => press(MenuInput::Back),
            KeyCode::Tab => press(if shift { MenuInput::Up } else { MenuInput::Down }),
            KeyCode::PageUp => Some(Gesture::PageUp),
            KeyCode::PageDown => Some(Gesture::PageDown),
            KeyCode::Home => Some(Gesture::First),
            KeyCode::End => Some(Gesture::Last),
            KeyCode::Space => Some(Gesture::Space { repeat }),
            KeyCode::Backspace if !command => Some(Gesture::Erase { repeat }),
            KeyCode::Backspace | KeyCode::Delete => Some(Gesture::EraseAll),
            _ => typing.of_key(event, command, alt).map(Gesture::Type),
        });
    }
    gestures.0.extend(typing.arrived().into_iter().map(Gesture::Type));
}

pub(super) fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    (shown, lock): (Res<Shown>, Res<MenuLock>),
    mut tilts: Local<Vec<(Entity, MenuInput)>>,
    mut gestures: ResMut<Gestures>,
    mut guests: MessageWriter<GuestInput>,
    mut device: ResMut<Device>,
) {
    let former = std::mem::take(&mut *tilts);
    let mut meant = Vec::new();
    for (entity, pad) in pads {
        let mut pressed = Vec::new();
        for (input, _, button, axis) in DIRECTIONS {
            let was_tilted = former.contains(&(entity, input));
            let tilted = is_tilted(pad, axis, if was_tilted { STICK_RELEASE } else { STICK_PRESS });
            tilts.extend(tilted.then_some((entity, input)));
            pressed.extend(
                (pad.just_pressed(button) || (tilted && !was_tilted)).then_some(Gesture::Press(input)),
            );
        }
        pressed.extend(BUTTONS.into_iter().filter(|(button, _)| pad.just_pressed(*button)).map(|(_, it)| it));
        let heard = shown.menu.as_ref().map_or(Pads::All, |menu| menu.pads);
        let is_guest = ![Pads::All, Pads::Only(Some(entity))].contains(&heard);
        for gesture in pressed {
            match gesture {
                // Some systems list one pad twice.
                _ if !is_guest => meant.extend((!meant.contains(&gesture)).then_some(gesture)),
                Gesture::Press(input) if !lock.is_held() => {
                    _ = guests.write(GuestInput { pad: entity, input })
                }
                _ => {}
            }
        }
    }
    if !meant.is_empty() {
        *device = Device::Gamepad;
    }
    gestures.0.append(&mut meant);
}

fn is_tilted(pad: &Gamepad, axis: Vec2, threshold: f32) -> bool {
    let stick = pad.left_stick();
    stick.dot(axis) > threshold.max(stick.perp_dot(axis).abs())
}

pub(super) fn repeat_held(
    time: Res<Time<Real>>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    screens: Res<Screens>,
    mut visit: Local<u64>,
    mut held: ResMut<Held>,
    mut gestures: ResMut<Gestures>,
) {
    let is_down = |wanted| {
        DIRECTIONS.iter().any(|&(input, key, button, axis)| {
            input == wanted
                && (keys.pressed(key)
                    || pads.iter().any(|pad| pad.pressed(button) || is_tilted(pad, axis, STICK_RELEASE)))
        })
    };
    // A direction held from the game must not run through the pause menu.
    let shown = screens.visit().map_or(0, |visit| visit.number);
    let same_screen = std::mem::replace(&mut *visit, shown) == shown;
    held.0 = held.0.filter(|&(input, _)| same_screen && is_down(input));
    let newest = gestures.0.iter().rev().find_map(|gesture| match gesture {
        Gesture::Press(input) if is_down(*input) => Some(*input),
        _ => None,
    });
    if let Some(input) = newest {
        held.0 = Some((input, REPEAT_DELAY));
    } else if let Some((input, wait)) = &mut held.0 {
        // A stall is not a long press.
        *wait -= time.delta_secs().min(REPEAT_INTERVAL);
        if *wait <= 0.0 {
            *wait += REPEAT_INTERVAL;
            gestures.0.push(Gesture::Repeat(*input));
        }
    }
}
