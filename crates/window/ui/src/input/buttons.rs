//! Keys and gamepad buttons. These are fixed, so that no rebinding can lock a player out.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{Device, Gesture, Gestures, MenuInput};
use crate::{Screens, platform::Typing};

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
    pads: Query<&Gamepad>,
    mut tilted: Local<[bool; 4]>,
    mut gestures: ResMut<Gestures>,
    mut device: ResMut<Device>,
) {
    let pressed = |button| pads.iter().any(|pad| pad.just_pressed(button));
    let before = gestures.0.len();
    for ((input, _, button, axis), tilted) in DIRECTIONS.into_iter().zip(&mut *tilted) {
        let was_tilted = *tilted;
        *tilted = is_tilted(&pads, axis, if was_tilted { STICK_RELEASE } else { STICK_PRESS });
        if pressed(button) || (*tilted && !was_tilted) {
            gestures.0.push(Gesture::Press(input));
        }
    }
    let others = [
        (GamepadButton::South, Gesture::Press(MenuInput::Confirm)),
        (GamepadButton::East, Gesture::Press(MenuInput::Back)),
        (GamepadButton::LeftTrigger, Gesture::PageUp),
        (GamepadButton::RightTrigger, Gesture::PageDown),
    ];
    gestures.0.extend(others.into_iter().filter(|(button, _)| pressed(*button)).map(|(_, gesture)| gesture));
    if gestures.0.len() > before {
        *device = Device::Gamepad;
    }
}

fn is_tilted(pads: &Query<&Gamepad>, axis: Vec2, threshold: f32) -> bool {
    let along = |stick: Vec2| stick.dot(axis) > threshold.max(stick.perp_dot(axis).abs());
    pads.iter().any(|pad| along(pad.left_stick()))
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
                    || pads.iter().any(|pad| pad.pressed(button))
                    || is_tilted(&pads, axis, STICK_RELEASE))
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
